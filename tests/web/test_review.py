"""Who may see a review, and what the page may ask of one."""

import pytest

from tests.study.review.games import SHORT_GAME
from tests.waiting import eventually
from tests.web.client import refused

pytestmark = pytest.mark.usefixtures("only_a_glance")

ASKS = [("GET", ""), ("GET", "/report"), ("GET", "/record")]
ASKS += [("POST", path) for path in ("/stop", "/deepen", "/try", "/play")]


def ask(host, token, method, path, **details):
    headers = {"Authorization": f"Bearer {token}"}
    return host.http.request(method, f"/api{path}", headers=headers, **details)


def drop(host, text):
    return ask(host, host.token, "POST", "/records?name=a.gcg", content=text).json()


def test_nobody_sees_the_review_of_a_game_until_it_is_over_and_then_only_its_table(host):
    screen, ann, bob = host.party()
    _, stranger, _ = host.party()
    ann.take_hint()
    path = f"/reviews/{ann.game['id']}"
    for method, rest in ASKS:
        for token in (host.token, bob.token):
            response = ask(host, token, method, path + rest, json={"turn": 1, "move": "-"})
            assert response.status_code in (401, 403)
            assert list(response.json()) == ["error"]

    bob.catch_up().act("resign")
    review = ask(host, bob.token, "GET", path).json()
    assert [turn["player"] for turn in review["turns"]] == ["Ann"]
    assert review["gentle"]
    assert ask(host, stranger.token, "GET", path).status_code == 401
    assert ask(host, bob.token, "POST", f"{path}/play", json={}).status_code == 401
    source = drop(host, SHORT_GAME)["source"]
    assert ask(host, bob.token, "GET", f"/reviews/{source}").status_code == 401

    host.call("DELETE", f"/api/games/{screen.game['id']}")
    with refused("not_found"):
        host.call("GET", f"/api{path}")


def test_a_dropped_record_is_reviewed_tried_and_played_on(host):
    path = f"/api/reviews/{drop(host, SHORT_GAME)['source']}"
    eventually(lambda: not host.call("GET", path)["running"])
    review = host.call("GET", path)
    assert host.call("GET", path, since=review["version"]) == {"version": review["version"]}
    assert (review["gentle"], review["turns"][0]["grade"]) == (False, "large")
    assert review["warnings"][-1].startswith("Line 8")

    tiles = [[7, 7, "A"], [7, 8, "T"]]
    tried = host.call("POST", f"{path}/try", {"turn": 1, "move": {"kind": "play", "tiles": tiles}})
    assert tried["heading"] == "Ann: 8H AT for 4"
    with refused("bad_input", "no turn 9"):
        host.call("POST", f"{path}/try", {"turn": 9, "move": "-"})
    with refused("bad_input", "no word list"):
        host.call("GET", path, lexicon="../games.sqlite3")
    with refused("bad_input", "no level"):
        host.call("POST", f"{path}/play", {"turn": 1, "level": "best"})

    room = host.call("POST", f"{path}/play", {"turn": 3, "level": "easy"})["room"]
    game = host.enter(room).game
    assert ("".join(game["rack"]), game["scores"], len(game["board"])) == ("EEILNST", [6, 9], 6)


def test_hindsight_is_a_review_of_its_own_and_says_so(host):
    path = f"/api/reviews/{drop(host, SHORT_GAME)['source']}"
    assert host.call("GET", path, hindsight=True)["hindsight"]
    assert not host.call("GET", path)["hindsight"]
    assert "review, in hindsight" in host.call("GET", f"{path}/report", hindsight=True)["text"]
    assert "hindsight" not in host.call("GET", f"{path}/report")["text"]


def test_a_bad_record_is_refused_with_its_line(host):
    error = drop(host, SHORT_GAME.replace("9I GOD", "9Z GOD"))["error"]
    assert error["message"].startswith('Cannot read "a.gcg". Line 4')
    with refused("not_found", "drop its file here again"):
        host.call("GET", "/api/reviews/r0123")
