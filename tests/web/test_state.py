"""The page is told each decision, so that it need make none."""

from tests.tables import scrabble
from tests.web.client import refused
from tilework.words import import_lexicon

RACKS = ("CATSHIE", "DOGRUNZ", "BEEFLOW")


def shared_screen(host, store, seats=2, **details):
    table = scrabble(*RACKS[:seats], store=store, **details)
    return host.enter(host.call("POST", f"/api/games/{table.id}/open")["room"])


def across(word):
    return {"kind": "play", "tiles": [[7, 7 + at, tile] for at, tile in enumerate(word)]}


def test_what_is_pending_and_allowed_follows_the_cover_and_a_pause(host, store):
    page = shared_screen(host, store)

    def decisions():
        return page.game["pending"], page.game["allows_hint"], "play" in page.game["actions"]

    assert decisions() == ("uncover", False, False)
    page.ask("uncover", seat=0)
    assert decisions() == (None, True, True)
    page.ask("pause", paused=True)
    assert decisions() == ("pause", False, False)
    assert (page.game["actions"], page.game["choices"]) == (["resign"], {"resign": [0, 1]})


def test_a_challenge_is_previewed_under_the_cover_and_marked_in_the_history(host, store):
    page = shared_screen(host, store, 3, options={"challenge": "double"})
    page.ask("uncover", seat=0)
    page.act(**across("TCA"))
    assert (page.game["choices"]["challenge"], page.game["choices"]["accept"]) == ([1, 2], [])
    assert "lose a turn" in page.game["dispute_risk"]
    assert page.game["standing"] == [0]
    assert page.ask("preview", action={"kind": "challenge"}, seat=2)["legal"]
    with refused("refused", "Uncover"):
        page.ask("preview", action={"kind": "exchange", "tiles": ["B"]}, seat=2)
    page.ask("act", **page.move("challenge"), seat=2)
    marks = [(t["message"]["code"], t["is_ruling"]) for t in page.game["history"]]
    assert marks == [("play", False), ("challenged_off", True)]
    assert page.game["standing"] == []


def test_a_phone_cannot_preview_with_anothers_rack(host):
    _, ann, bob = host.party()
    with refused("forbidden", "not yours"):
        bob.ask("preview", action={"kind": "exchange", "tiles": ann.game["rack"]}, seat=0)


def test_a_refusal_carries_its_code_and_fields(host, store):
    page = shared_screen(host, store)
    page.ask("uncover", seat=0)
    reason = {"code": "not_in_word_list", "fields": {"words": ["TCA"]}}
    preview = page.ask("preview", action=across("TCA"))
    assert (preview["refusal"], preview["refused_words"]) == (reason, ["TCA"])
    with refused("refused"):
        page.act(**across("TCA"))
    assert page.received[-1]["error"]["reason"] == reason


def test_a_successor_is_offered_while_three_play(host, store):
    page = shared_screen(host, store, 3)
    assert (page.game["successor"], page.state["you"]["playing"]) == ("casual", [0, 1, 2])
    page.ask("act", **page.move("resign"), seat=1)
    assert (page.game["successor"], page.state["you"]["playing"]) == (None, [0, 2])


def test_a_rack_uncovered_in_one_game_is_covered_in_the_next(host):
    page = host.room(players=["Ann", "Bob"])
    page.ask("uncover", seat=0)
    page.ask("lobby")
    page.ask("start")
    assert (page.game["id"], page.game["rack"]) == ("2", [])


def test_a_rack_leaves_the_hosts_screen_with_its_seat(host):
    screen = host.room(players=["Ann", "Bob"])
    screen.ask("uncover", seat=0)
    rack = screen.game["rack"]
    screen.ask("invite", seat=0)
    assert host.join(code=screen.state["invite"]["code"]).game["rack"] == rack
    assert (screen.catch_up().game["rack"], screen.state["you"]["seats"]) == ([], [1])


def test_a_lobby_says_whether_it_can_start(host):
    screen, answers = host.room(phones=True), []
    for name in "ABCDE":
        answers.append(screen.state["room"]["can_start"])
        screen.ask("sit", name=name)
    assert [*answers, screen.state["room"]["can_start"]] == [False, True, True, True, True, False]


def test_each_game_offers_the_word_lists_that_suit_it_first(start, tmp_path):
    for name, tiles in (("dos", "spanish"), ("pets", "english")):
        (tmp_path / name).write_text("gato\ncat\n")
        import_lexicon(tmp_path / name, name=name, tiles=tiles)
    games = start().call("GET", "/api/catalogue")["games"]
    offered = {game: [each["name"] for each in games[game]["lexicons"]] for game in games}
    assert offered["scrabble"] == ["tilework", "dos", "pets"]
    assert offered["scribble"] == ["tilework", "pets", "dos"]
