"""Double taps, cut links, restarts, full disks and second programs lose and double nothing."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

from tests.web.client import Refusal, refused
from tilework.errors import Refused
from tilework.store import Store
from tilework.table import Table
from tilework.web.rooms import registry


def kinds(page):
    return [turn["kind"] for turn in page.catch_up().game["history"]]


def test_a_move_sent_again_plays_once_even_after_a_reply_and_a_restart(start):
    page = start().room(players=["Ann", "bot:easy"])
    tap = page.move("pass") | {"id": "tap"}
    page.send("act", **tap), page.send("act", **tap)
    assert [page.reply(), page.reply()] == [{}, {}]
    page.until(lambda page: page.game["turns"] == 2).ask("act", **tap)
    page = start().enter(page.room, page.token)
    page.ask("act", **tap)
    assert kinds(page) == ["pass", "play"]


def test_a_double_tap_on_a_shared_screen_does_not_play_the_next_turn(host):
    page = host.room("scribble", ["Ann", "Bob"])
    tap = page.move("shuffle")
    page.ask("act", **tap)
    with refused("stale", "Nothing was played"):
        page.ask("act", **tap)
    assert page.received[-2]["game"]["turns"] == 1  # the refusal comes with the present state


def test_one_phone_cannot_use_up_anothers_request_id(host):
    _, ann, bob = host.party()
    for page in (ann, bob):
        page.ask("act", **page.catch_up().move("pass"), id="same")
    assert kinds(ann) == ["pass", "pass"]


def test_a_move_made_before_an_undo_is_refused_after_it(host):
    page = host.room("scribble", ["Ann"])
    early = page.move("shuffle")
    page.act("take", letter=page.game["pool"][0])
    page.act("undo")
    with refused("stale"):
        page.ask("act", **early)


def test_a_link_cut_before_the_reply_loses_and_doubles_nothing(host):
    _, ann, _ = host.party()
    tap = ann.move("pass") | {"id": "tap"}
    ann.send("act", **tap)
    ann.socket.close_socket()
    woken = host.enter(ann.room, ann.token)
    woken.ask("act", **tap)
    assert (kinds(woken), woken.game["rack"]) == (["pass"], ann.game["rack"])


def test_a_restart_keeps_every_token_seat_and_rack(start):
    pages = start().party()
    pages[1].take_hint()
    before = [(page.catch_up().game, page.state["you"]) for page in pages]
    host = start()
    back = [host.enter(page.room, page.token) for page in pages]
    assert [(page.game, page.state["you"]) for page in back] == before
    assert host.call("POST", f"/api/games/{back[0].game['id']}/open") == {"room": back[0].room}
    back[2].take_hint()


def test_a_computer_that_was_to_move_does_so_after_a_restart(start):
    page = start(pace=3600).room(players=["bot:easy", "Ann"])
    start().enter(page.room).until(lambda page: page.game["turns"] == 1)


def test_clocks_stay_paused_through_a_reload_and_lose_nothing_to_a_restart(start):
    now = [0]
    host = start(now=lambda: now[0])
    screen, ann, _ = host.party(options={"clock": 5})
    now[0] += 10
    screen.ask("pause", paused=True)
    now[0] += 60
    stopped = {"ms": [290_000, 300_000], "running": None}
    assert host.enter(ann.room, ann.token).game["clocks"] == stopped
    screen.ask("pause", paused=False)
    now[0] += 10
    back = start(now=lambda: 86_400).enter(ann.room, ann.token)
    assert (back.game["clocks"], back.game["paused"]) == (
        stopped | {"ms": [280_000, 300_000]},
        True,
    )


def test_among_many_games_each_still_hears_from_the_terminal(start, monkeypatch):
    monkeypatch.setattr(registry, "_UNTIMED_ROOMS_PER_TICK", 1)
    host = start({"tick": 0.01})
    with Store() as store:
        for page in [host.room("scribble", ["Ann"]) for _ in range(3)]:
            Table.open(store, page.game["id"]).seat(0).act("")
            page.until(lambda page: page.game["turns"] == 1)


def test_the_server_calls_time_though_nobody_asks(start):
    now = [0]
    host = start({"tick": 0.01}, now=lambda: now[0])
    screen, *_ = host.party(options={"clock": 1, "overtime_limit": 0})
    for _ in range(5):
        now[0] += 10
        screen.catch_up()
    now[0] += 10
    ending = screen.until(lambda page: page.game["ending"]).game["ending"]
    assert (ending["reason"], ending["winners"]) == ("time", [1])


def test_opening_a_timed_game_that_is_in_play_does_not_pause_it(host):
    screen, *_ = host.party(preset="tournament")
    assert host.call("POST", f"/api/games/{screen.game['id']}/open") == {"room": screen.room}
    with Store() as store:
        assert not store.progress(screen.game["id"]).paused


def test_a_move_that_cannot_be_saved_is_refused_and_shown_to_nobody(host):
    screen, ann, _ = host.party()
    tap = ann.move(**ann.ask("hint")["action"]) | {"id": "tap"}
    database = host.server.services.games._database
    database.read("PRAGMA query_only = ON")
    with refused("not_saved", "Not saved"):
        ann.ask("act", **tap)
    assert kinds(screen) == []
    database.read("PRAGMA query_only = OFF")
    ann.ask("act", **tap)
    assert kinds(screen) == ["play"]


def test_a_game_passes_between_the_terminal_and_the_browser(host):
    with Store() as store:
        table = Table.new("scribble", ["Ann"], rules="listing", store=store)
        table.seat(0).act("")
        page = host.enter(host.call("POST", f"/api/games/{table.id}/open")["room"])
        page.act("take", letter=page.game["pool"][0])
        table.refresh()
        table.seat(0).act("")
        page.until(lambda page: page.game["turns"] == 3)
    assert kinds(page) == ["shuffle", "take", "shuffle"]


def test_the_terminal_and_the_server_racing_on_one_game_never_fork_it(host):
    page = host.room("scribble", ["Ann"], preset="listing", options={"idle_rounds": 1000})

    def wins(attempt):
        try:
            attempt()
        except (Refusal, Refused) as error:
            assert "changed" in str(error)
            return False
        return True

    with Store() as store, ThreadPoolExecutor(1) as terminal:
        table = Table.open(store, page.game["id"])
        for _ in range(50):
            revision = page.game["revision"]
            theirs = terminal.submit(wins, lambda at=revision: table.seat(0).act("", at))
            assert wins(lambda: page.act("shuffle")) != theirs.result()
            table.refresh()
            assert (page.game["revision"], page.game["pool"]) == (revision + 1, [*table.view.pool])


def test_a_room_saved_in_format_1_still_seats_its_phone(host):
    digest = hashlib.sha256(b"old-token").hexdigest()
    seating = {
        "id": "old",
        "settings": {
            "game": "scribble",
            "preset": "book",
            "options": {"target": "100"},
            "lexicon": "tilework",
            "draw": False,
        },
        "phones": True,
        "chairs": [
            {"player": {"name": "Ann", "level": None, "vocabulary": None}, "holder": digest}
        ],
        "guests": [digest],
        "game": None,
    }
    with host.server.services.rooms._database.transaction() as connection:
        connection.execute("INSERT INTO rooms VALUES ('old', NULL, ?, 0)", [json.dumps(seating)])
    assert host.enter("old", "old-token").state["you"]["seats"] == [0]


def test_an_old_room_is_not_given_a_new_game_that_has_the_same_id(start, home):
    _, ann, _ = start().party()
    start().server.services.games.close()
    (home / "games.sqlite3").unlink()
    with Store() as store:
        assert Table.new("scrabble", ["Cy", "Di"], store=store).id == ann.game["id"]
    assert start().enter(ann.room, ann.token).game is None
