"""A phone belongs to a person, whichever game is on."""

import json
import shutil

import pytest

from tests.web.client import refused
from tests.web.record_release import DATABASES
from tests.web.test_release import RELEASE
from tilework.store import Store
from tilework.table import Table
from tilework.web.rooms import store


def night(host, **more):
    body = {"settings": {"game": "scrabble"}} | more
    return host.enter(host.call("POST", "/api/night", body)["room"])


def gather(host, screen, *names):
    phones = [host.join(code=screen.catch_up().state["invite"]["code"]) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.ask("sit", name=name)
    return phones


def party(host, *names):
    screen = night(host)
    phones = gather(host, screen, *names)
    screen.ask("start")
    return screen, *(phone.catch_up() for phone in phones)


def reopen(host, game):
    return host.enter(host.call("POST", f"/api/games/{game['id']}/open")["room"])


def places(page):
    return [(chair["name"], chair["at"]) for chair in page.catch_up().state["room"]["chairs"]]


def sleep(phone, screen, seat):
    phone.socket.close()
    screen.until(lambda page: not page.state["room"]["chairs"][seat]["online"])


def test_the_night_outlasts_a_restart_and_rooms_made_by_scripts(start):
    host = start()
    screen = night(host)
    gather(host, screen, "Ann")
    assert host.room(phones=True).room != screen.room
    again = night(start())
    assert (again.room, places(again)) == (screen.room, [("Ann", "phone")])


def test_setting_up_with_phones_keeps_the_people_and_saves_their_game(host):
    screen, ann, _ = party(host, "Ann", "Bob")
    night(host, settings={"game": "scribble"}, computers=[{"level": "easy"}])
    assert places(screen) == [("Ann", "phone"), ("Bob", "phone"), ("Easy bot", "computer")]
    assert screen.state["room"]["settings"]["game"] == "scribble"
    left = ann.game
    reopen(host, left)
    assert ann.catch_up().game == left


@pytest.mark.parametrize("lobby_of", ["the night", "a script"])
def test_new_phones_under_the_same_names_get_their_saved_game(start, lobby_of):
    _, ann, bob = party(start(), "Ann", "Bob")
    host = start()
    screen = night(host, computers=[]) if lobby_of == "the night" else host.room(phones=True)
    new_bob, new_ann = gather(host, screen, "bob", "Ann")
    reopen(host, ann.game)
    assert new_ann.catch_up().game["rack"] == ann.game["rack"]
    assert new_bob.catch_up().game["rack"] == bob.game["rack"]
    assert host.enter(ann.room, ann.token).game["rack"] == []


def test_a_seat_waits_for_its_sleeping_phone_while_another_game_is_on(host):
    screen, ann, bob = party(host, "Ann", "Bob")
    first = ann.game
    screen.ask("lobby")
    screen.ask("remove", seat=0)
    (cy,) = gather(host, screen, "Cy")
    screen.ask("start")
    second = cy.catch_up().game
    ann.socket.close()
    assert places(reopen(host, first)) == [("Ann", "phone"), ("Bob", "phone")]
    assert (bob.catch_up().state["you"]["seats"], cy.catch_up().game["rack"]) == ([1], [])
    assert host.enter(ann.room, ann.token).game == first
    screen.ask("lobby")
    assert [name for name, _ in places(screen)] == ["Ann", "Bob", "Cy"]
    reopen(host, second)
    assert (cy.catch_up().game, bob.catch_up().state["you"]["seats"]) == (second, [0])


def test_a_game_played_at_the_screen_stays_there(host):
    together = host.room(players=["Ann", "Bob"])
    screen = night(host)
    gather(host, screen, "Ann", "Bob")
    assert places(reopen(host, together.game)) == [("Ann", "screen"), ("Bob", "screen")]
    assert screen.catch_up().game is None


def test_a_seat_brought_to_the_screen_stays_there_in_that_game_alone(host):
    screen, ann, _ = party(host, "Ann", "Bob")
    first = ann.game
    screen.ask("lobby")
    screen.ask("start")
    screen.ask("bring", seat=0)
    second = screen.game
    assert places(reopen(host, first))[0] == ("Ann", "phone")
    assert places(reopen(host, second))[0] == ("Ann", "screen")
    assert ann.catch_up().game["rack"] == []
    screen.ask("send", seat=0)
    assert len(ann.catch_up().game["rack"]) == 7


def test_a_terminal_game_goes_to_a_lobby_where_its_people_wait(host):
    with Store() as saves:
        table = Table.new("scrabble", ["Bob", "Ann"], store=saves)
    ann, _ = gather(host, night(host), "Ann", "Bob")
    reopen(host, {"id": table.id})
    assert ann.catch_up().game["rack"] == list(table.seat("Ann").view.rack)


def test_a_game_that_asks_for_a_phone_becomes_the_nights(host):
    _, ann, _ = party(host, "Ann", "Bob")
    together = host.room(players=["Bob", "Ann"])
    host.call("POST", f"/api/rooms/{together.room}/night")
    assert ann.farewell() == 1000
    back = host.enter(ann.room, ann.token)
    assert (back.game["id"], back.game["rack"]) == (together.game["id"], [])
    together.ask("send", seat=1)
    assert back.catch_up().state["you"]["seats"] == [1]
    assert night(host).room == together.room


def test_a_fresh_phone_gets_a_rack_in_mid_game_only_from_the_host(host):
    screen, ann, _ = party(host, "Ann", "Bob")
    sleep(ann, screen, 0)
    fresh, rival = (host.join(code=screen.state["invite"]["code"]) for _ in range(2))
    with refused("refused", "already started"):
        fresh.ask("sit", name="Ann")
    for allow in (False, True):
        fresh.ask("claim", seat=0)
        rival.ask("claim", seat=0)
        assert fresh.catch_up().game["rack"] == []
        (claim,) = fresh.state["claims"]
        screen.ask("bring", seat=1)  # moving another seat leaves the question open
        screen.ask("answer_claim", claim=claim["id"], allow=allow)
    assert (fresh.catch_up().game["rack"], rival.catch_up().game["rack"]) == (ann.game["rack"], [])
    assert screen.state["claims"] == []


def test_a_phone_that_gives_up_a_name_does_not_keep_its_saved_rack(host):
    screen, ann, _ = party(host, "Ann", "Bob")
    screen.ask("lobby")
    sleep(ann, screen, 0)
    (joker,) = gather(host, screen, "Ann")
    joker.ask("stand", seat=0)
    assert places(reopen(host, ann.game))[0] == ("Ann", "nobody")


@pytest.mark.usefixtures("only_a_glance")
def test_a_phone_keeps_its_review_and_is_sent_the_game_played_on_from_it(host):
    screen, ann, bob = party(host, "Ann", "Bob")
    ann.take_hint()
    bob.catch_up().act("resign")
    screen.ask("rematch")
    path, headers = f"/api/reviews/{ann.game['id']}", {"Authorization": f"Bearer {ann.token}"}
    assert host.http.get(path, headers=headers).status_code == 200
    assert host.http.get(f"/api/reviews/{screen.game['id']}", headers=headers).status_code == 403
    host.call("POST", f"{path}/play", {"turn": 1, "level": "easy"})
    assert places(ann) == [("Ann", "phone"), ("Easy bot", "computer")]
    assert len(ann.game["rack"]) == 7


def test_a_lent_seat_is_taken_back_in_mid_game(start):
    screen, ann, _ = party(start(pace=3600), "Ann", "Bob")
    rack = ann.game["rack"]
    screen.ask("computer", level="easy", seat=0)
    screen.ask("reclaim", seat=0)
    with refused("refused", "No computer"):
        screen.ask("reclaim", seat=0)
    ann = start().enter(ann.room, ann.token)
    assert ann.game["rack"] == rack
    assert [turn["text"] for turn in ann.game["history"]] == [
        "The host lent Ann's seat to a computer.",
        "The host gave Ann the seat back.",
    ]
    ann.take_hint()


@pytest.mark.parametrize(("takes_back", "place"), [(False, "computer"), (True, "phone")])
def test_a_lent_seat_is_taken_back_for_the_rematch(start, takes_back, place):
    screen, ann, bob = party(start(pace=3600), "Ann", "Bob")
    sleep(ann, screen, 0)
    screen.ask("computer", level="easy", seat=0)
    bob.catch_up().act("resign")
    if takes_back:
        screen.ask("reclaim", seat=0)
    screen.ask("rematch")
    assert places(screen)[0] == ("Ann", place)


def test_removing_twice_by_name_removes_one_person(host):
    screen = night(host)
    gather(host, screen, "Ann", "Bob")
    for _click in range(2):
        screen.ask("remove", seat=0, name="Ann")
    assert places(screen) == [("Bob", "phone")]


@pytest.mark.parametrize("first_step", ["game night", "continue"])
def test_the_releases_evenings_become_one_night(home, start, monkeypatch, first_step):
    monkeypatch.setattr(store, "_ROOM_LIFETIME", float("inf"))
    for name in DATABASES:
        shutil.copy(RELEASE / name, home)
    lines = (RELEASE / "pages.jsonl").read_text("utf-8").splitlines()
    pages = [json.loads(line) for line in lines]
    ann, anns_latest, di, host = pages[1], pages[5], pages[8], start()
    rack = ann["state"]["game"]["rack"]
    if first_step == "game night":
        assert night(host).room == di["room"]
        assert host.enter(ann["room"], ann["token"]).state["room"]["id"] == di["room"]
    assert reopen(host, ann["state"]["game"]).room == di["room"]
    # The release's next evening also had an Ann, and a person's latest phone is theirs.
    assert host.enter(anns_latest["room"], anns_latest["token"]).game["rack"] == rack
    assert host.enter(di["room"], di["token"]).game["id"] == ann["state"]["game"]["id"]
