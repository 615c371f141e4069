"""Who may use an analysis board, and what the page may ask of one."""

import threading
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.study.review.games import ONE_IN_THE_BAG, SHORT_GAME
from tests.study.test_analysis_board import CAT, ENDGAME, needs_compiled
from tests.waiting import eventually
from tests.web.client import Refusal, refused
from tests.web.test_review import ask, drop
from tilework.web.rooms.board_cache import MOST_BOARDS


class Board:
    def __init__(self, host, source="", **start):
        self.host, self.source = host, source
        self.first = host.call("POST", "/api/boards", start, source=source)
        self.path = f"/api/boards/{self.first['id']}"

    def get(self, rest="", **query):
        return self.host.call("GET", self.path + rest, source=self.source, **query)

    def change(self, kind, **fields):
        body = {"change": {"kind": kind} | fields}
        return self.host.call("POST", self.path, body, source=self.source)

    def run(self, text):
        return self.change("line", text=text)


def test_a_position_is_set_up_studied_and_stepped_through(host):
    board = Board(host)
    board.change("place", tiles=[[7, 6 + place, tile] for place, tile in enumerate("CATQ")])
    board.change("place", tiles=[[7, 9, ""]])
    board.change("rack", seat=1, text="adegins")
    status = board.change("turn", seat=1)
    assert (status["cgp"], status["bag"]) == (f"{CAT} ADEGINS/ 0/0 0", 83)
    assert (len(status["options"]), status["has_more"]) == (12, True)
    assert [column["key"] for column in status["columns"] if column["decides"]] == ["equity"]
    assert board.get(since=status["version"]) == {"version": status["version"]}

    status = board.change("add", move={"kind": "play", "tiles": [[7, 9, "S"]]})
    assert status["added"] == status["options"][-1]["move"] == "8G (CAT)S"
    status = board.change("choose", move=status["options"][0]["move"], chosen=False)
    assert [place for place, one in enumerate(status["options"]) if one["chosen"]] == [
        1,
        2,
        3,
        4,
        12,
    ]

    status = board.change("play", move=status["added"])
    assert (status["variation"], status["marked"]) == (["8G (CAT)S"], [[7, 9]])
    assert [seat["score"] for seat in status["seats"]] == [0, 6]
    assert not status["has_whole_rack"]
    assert len(board.change("go", depth=0)["options"]) == 13
    assert "Player 2: 0, to play" in board.get("/picture")["text"]


def test_a_list_says_when_it_has_every_move(host):
    board = Board(host, cgp=f"{CAT} S/ 0/0 0")
    assert not board.run("/moves 200")["has_more"]


def test_a_refused_change_names_its_cause_and_changes_nothing(host):
    board = Board(host, cgp=f"{CAT} ADEGINS/ 0/0 0")
    for cause, kind, fields in [
        ("2 Z tiles", "rack", {"seat": 1, "text": "ZZ"}),
        ("2 players", "turn", {"seat": -1}),
        ("board", "place", {"tiles": [[15, 0, "A"]]}),
        ("CATG", "add", {"move": "8G CATG"}),
        ("a play, an exchange or a pass", "play", {"move": {"kind": "resign"}}),
        ("end of the variation", "go", {"depth": 1}),
        ("up to 300", "line", {"text": "/simulate 301"}),
        ("bad value", "line", {"text": "x" * 5000}),
        ("no known request", "save", {}),
    ]:
        with pytest.raises(Refusal, match=cause):
            board.change(kind, **fields)
    assert board.get() == board.first
    with refused("bad_input", "no word list"):
        Board(host, lexicon="../games.sqlite3")


def test_a_turn_shows_the_other_rack_only_in_hindsight(host):
    source = drop(host, SHORT_GAME)["source"]
    plain, knowing = (Board(host, source, turn=2, hindsight=on).first for on in (False, True))
    assert [(seat["name"], seat["written"]) for seat in plain["seats"]] == [
        ("Bo", "DGOOQUZ"),
        ("Ann", ""),
    ]
    assert knowing["seats"][1]["written"] == "EEILNST"
    assert [one["move"] for one in plain["options"] if one["played"]] == ["9I GOD"]
    with refused("bad_input", "no turn 9"):
        Board(host, source, turn=9)


def test_a_game_is_analysed_only_once_it_is_over_and_then_only_by_its_table(host):
    _, ann, bob = host.party()
    _, stranger, _ = host.party()
    ann.take_hint()
    query = {"params": {"source": ann.game["id"]}}
    for token in (host.token, bob.token):
        response = ask(host, token, "POST", "/boards", json={"hindsight": True}, **query)
        assert (response.status_code, list(response.json())) == (403, ["error"])

    bob.catch_up().act("resign")
    path = f"/boards/{ask(host, bob.token, 'POST', '/boards', json={}, **query).json()['id']}"
    assert ask(host, bob.token, "GET", path, **query).json()["seats"][0]["name"] == "Ann"
    assert ask(host, stranger.token, "GET", path, **query).status_code == 401
    assert ask(host, bob.token, "POST", "/boards", json={}).status_code == 401
    hosts_own = Board(host).path.removeprefix("/api")
    assert ask(host, bob.token, "GET", hosts_own, **query).status_code == 404


def test_a_link_gives_a_phone_empty_boards_and_no_game_until_it_is_revoked(host):
    [token] = parse_qs(urlsplit(host.call("POST", "/api/boards-link")["url"]).fragment)["link"]
    assert ask(host, token, "POST", "/boards", json={}).json()["bag"] == 86
    source = drop(host, SHORT_GAME)["source"]
    for path in (f"/boards?source={source}", "/boards-link"):
        assert ask(host, token, "POST", path, json={}).status_code == 401
    host.call("DELETE", "/api/boards-link")
    assert ask(host, token, "POST", "/boards", json={}).status_code == 401


def test_the_board_used_longest_ago_is_closed_and_is_made_again_from_its_position(host):
    kept, closed = Board(host), Board(host, drop(host, SHORT_GAME)["source"], turn=2)
    last = closed.run("/play 1")
    kept.get()
    for _ in range(MOST_BOARDS - 1):
        Board(host)
    assert kept.get() == kept.first
    with refused("not_found", "no longer open"):
        closed.get()
    again = Board(host, "r0123", cgp=last["cgp"], names=["Bo", "Ann"], seat=1).first
    assert all(again[field] == last[field] for field in ("seats", "turn", "board", "unseen"))
    with refused("bad_input", "has 2 players"):
        Board(host, cgp=last["cgp"], seat=2)


def test_a_game_goes_on_while_the_boards_are_busy(host):
    _, ann, _ = host.party()
    release = threading.Event()
    busy = host.server.app.state.boards.pool.submit(release.wait, 60)
    ann.take_hint()
    assert (ann.catch_up().game["turns"], busy.done()) == (1, False)
    release.set()


@needs_compiled
def test_results_arrive_during_a_search_and_another_boards_search_stops_it(host):
    first, second = (Board(host, cgp=f"{CAT} ADEGINS/ 0/0 0") for _ in range(2))
    assert first.run("/simulate")["searching"]
    eventually(lambda: "win" in [column["key"] for column in first.get()["columns"]])
    assert first.get()["searching"]
    second.run("/best 300")
    eventually(lambda: not first.get()["searching"])
    assert "win" in [column["key"] for column in first.get()["columns"]]
    second.run("/stop")
    eventually(lambda: not second.get()["searching"])


@needs_compiled
def test_an_endgame_has_its_line_and_the_last_tile_has_its_draws(host):
    board = Board(host, cgp=ENDGAME, names=["Ann", "Bo"], seat=1)
    board.run("/solve")
    eventually(lambda: board.get()["options"][0]["line"])
    first, second, *_ = board.get()["options"][0]["line"]["steps"]
    assert (first["player"], second["player"]) == ("Bo", "Ann")

    board.run(ONE_IN_THE_BAG)
    board.run("/best")
    eventually(lambda: board.get()["options"][0]["draws"])
    assert "of 8" in board.get()["options"][0]["draws"]["groups"][0]["title"]
