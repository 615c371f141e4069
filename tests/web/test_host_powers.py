import pytest

from tests.web.client import refused
from tilework.web.rooms import invitations

HOST_REQUESTS = {
    "settings": {"settings": {"game": "scribble"}},
    "computer": {"level": "easy", "seat": 1},
    "remove": {"seat": 1},
    "bring": {"seat": 1},
    "send": {"seat": 1},
    "reclaim": {"seat": 1},
    "answer_claim": {"claim": "any", "allow": True},
    "start": {},
    "invite": {"seat": 1},
    "address": {"address": "127.0.0.1"},
    "pause": {"paused": True},
    "rematch": {},
    "lobby": {},
    "house": {"change": "allow", "words": ["ZZZQ"]},
}


def secret(screen):
    return screen.catch_up().state["invite"]["url"].partition("#join=")[2]


def test_a_phone_has_none_of_the_hosts_powers(host):
    _, ann, _ = host.party()
    assert ann.state["invite"] is None
    for kind, fields in HOST_REQUESTS.items():
        with refused("forbidden", "Only the host"):
            ann.ask(kind, **fields)


def test_a_seat_moves_to_another_phone_once_and_the_old_one_is_shut_out(host):
    screen, ann, _ = host.party()
    screen.ask("invite", seat=0)
    invitation, code = secret(screen), screen.state["invite"]["code"]
    assert host.join(invitation=invitation).game["rack"] == ann.game["rack"]
    for old in (ann.catch_up(), host.enter(ann.room, ann.token)):
        assert (old.game["rack"], old.state["you"]["seats"]) == ([], [])
        with refused("forbidden", "watching"):
            old.act("pass")
    for again in ({"invitation": invitation}, {"code": code}):
        with refused("forbidden"):
            host.join(**again)


def test_a_family_can_scan_one_code_together(host):
    screen = host.room(phones=True)
    invitation = secret(screen)
    assert len({host.join(invitation=invitation).token for _ in range(4)}) == 4
    assert secret(screen) != invitation


def test_a_scanned_code_is_no_use_later(start):
    host = start({"scan_grace": 0})
    invitation = secret(host.room(phones=True))
    host.join(invitation=invitation)
    with refused("forbidden", "has been used"):
        host.join(invitation=invitation)


def test_scanning_again_keeps_the_seat(host):
    screen, ann, _ = host.party()
    headers = {"Authorization": f"Bearer {ann.token}"}
    joined = host.http.post("/api/join", json={"invitation": secret(screen)}, headers=headers)
    assert joined.json() == {"room": ann.room, "token": ann.token}


def test_no_two_rooms_share_a_code(host, monkeypatch):
    codes = iter(["AAAA", "AAAA", "EEEE"])
    monkeypatch.setattr(invitations.tokens, "new_code", lambda: next(codes))
    shown = [host.room(phones=True).state["invite"]["code"] for _ in range(2)]
    assert shown == ["AAAA", "EEEE"]


def test_the_screen_offers_help_when_nobody_can_join(start):
    host = start({"join_help_wait": 0.05, "tick": 0.02})
    network = host.server.services.network
    network.refresh, network.lan, network.addresses = (
        lambda: False,
        True,
        ("192.0.2.1", "192.0.2.2"),
    )
    screen = host.room(phones=True)
    screen.until(lambda page: page.state["invite"]["help"])
    assert "firewall" in screen.state["invite"]["help"]
    screen.ask("address", address="192.0.2.2")
    assert screen.state["invite"]["url"].startswith(f"http://192.0.2.2:{host.port}/#join=")
    host.join(code=screen.state["invite"]["code"])
    assert screen.catch_up().state["invite"]["help"] is None


def test_a_seat_can_come_to_the_hosts_screen_under_a_cover(host):
    screen, ann, _ = host.party()
    rack = ann.game["rack"]
    screen.ask("bring", seat=0)
    assert (ann.catch_up().game["rack"], screen.game["rack"]) == ([], [])
    screen.ask("uncover", seat=0)
    assert screen.game["rack"] == rack


def test_a_computer_takes_over_and_the_phone_sees_its_rack_no_more(host):
    screen, ann, _ = host.party()
    screen.ask("computer", level="easy", seat=0)
    ann.until(lambda page: page.game["mover"] == 1)
    assert (ann.game["rack"], ann.game["players"][0]["level"]) == ([], "easy")


def test_a_pause_holds_every_phone(host):
    screen, ann, _ = host.party()
    screen.ask("pause", paused=True)
    with refused("refused", "paused"):
        ann.catch_up().act("pass")
    screen.ask("pause", paused=False)
    ann.act("pass")


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_a_rematch_keeps_the_seats_and_the_score(host, game):
    screen, ann, bob = host.party(game)
    with refused("refused", "wait for this game"):
        screen.ask("rematch")
    late = bob.move("resign")
    ann.act("resign")
    screen.ask("rematch", same_order=True)
    assert screen.game["scoreboard"] is None
    with refused("stale", "earlier game"):
        bob.ask("act", **late)
    ann.catch_up().act("resign")
    board = screen.catch_up().game["scoreboard"]
    assert ([row["winners"] for row in board["games"]], board["wins"]) == ([[1], [1]], [0, 2])


def test_the_other_game_needs_no_rejoining(host):
    screen, _, bob = host.party()
    screen.ask("lobby")
    screen.ask("settings", settings={"game": "scribble"})
    screen.ask("start")
    assert (bob.catch_up().game["game"], bob.state["you"]["seats"]) == ("scribble", [1])
    assert len(host.call("GET", "/api/games")["games"]) == 2


def test_a_game_left_for_the_lobby_is_continued_on_the_same_phones(host):
    screen, ann, _ = host.party()
    left = ann.game
    screen.ask("lobby")
    assert host.call("POST", f"/api/games/{left['id']}/open") == {"room": screen.room}
    assert ann.catch_up().game == left


def test_deleting_a_game_sends_its_phones_to_the_lobby_and_closes_a_lone_page(host):
    _, ann, _ = host.party()
    alone = host.room(players=["Cy"])
    for page in (ann, alone):
        host.call("DELETE", f"/api/games/{page.game['id']}")
    assert ann.catch_up().state["room"]["phase"] == "lobby"
    assert alone.farewell() == 4404
    assert host.call("GET", "/api/games") == {"games": [], "to_continue": []}
