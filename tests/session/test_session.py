"""Which rack a screen shows, what it allows, and which seat its input comes from."""

import json
from pathlib import Path

import pytest

from tests.tables import scrabble, scribble
from tilework.errors import Refused, Stale
from tilework.games.actions import Accept, Object, Resign
from tilework.games.scrabble import Challenge, Pass
from tilework.session import NotYourSeat, Session, clock_text
from tilework.table import AgreeToUndo, RefuseUndo, Undo

RACKS = ("CATSHIE", "DOGRUNS", "BEEFLOW")
CLOCK_CASES = json.loads((Path(__file__).parents[1] / "cases/clock.json").read_text())


def shown(session):
    return "".join(session.refresh().view.rack)


def play(session, *moves):
    for text in moves:
        session.uncover()
        session.act(text)


@pytest.mark.parametrize("case", CLOCK_CASES, ids=lambda case: str(case["ms"]))
def test_clock_text(case):
    assert clock_text(case["ms"]) == case["text"]


def test_a_shared_screen_shows_a_rack_only_from_uncovering_to_the_end_of_the_turn():
    session = Session(scrabble(*RACKS[:2]))
    assert (shown(session), session.status.pending, session.status.mover) == ("", "uncover", 0)
    with pytest.raises(Refused, match="Uncover"):
        session.act("8G CAT")
    session.uncover()
    assert (shown(session), session.status.pending) == ("ACEHIST", None)
    session.act("8G CAT")
    assert (shown(session), session.status.pending, session.status.mover) == ("", "uncover", 1)


def test_a_rack_is_covered_even_if_the_screen_missed_the_turns_in_between():
    table = scrabble(*RACKS[:2])
    session = Session(table)
    session.uncover()
    table.seat(0).act("8G CAT")
    table.seat(1).act("pass")
    assert shown(session) == ""


@pytest.mark.parametrize("interrupt", [lambda t: t.pause(), lambda t: t.seat(0).act(Undo())])
def test_a_pause_or_an_undo_request_covers_the_rack(interrupt):
    session = Session(scrabble(*RACKS[:2]))
    play(session, "8G CAT")
    session.uncover()
    interrupt(session.table)
    assert shown(session) == ""


def test_a_rack_uncovered_ahead_of_its_turn_stays_on_show_when_the_turn_comes():
    table = scrabble(*RACKS)
    session = Session(table, [1, 2])
    session.uncover(1)
    table.seat(0).act("8G CAT")
    assert shown(session) == "DGNORSU"
    with pytest.raises(Refused, match="Uncover that rack"):
        session.act(Pass(), 2)


def test_nothing_is_covered_from_computers_or_where_everything_is_open(monkeypatch):
    assert shown(Session(scrabble(*RACKS[:2], players=["bot", "Ann"]))) == "DGNORSU"
    assert shown(Session(scrabble(*RACKS[:2], rules="1985"))) == "ACEHIST"
    assert Session(scribble("CATSE", "DOGSE", monkeypatch=monkeypatch)).status.is_my_turn


def test_a_phone_shows_its_rack_but_the_table_screen_covers_its_own():
    table = scrabble(*RACKS[:2])
    assert shown(Session(table, [1])) == "DGNORSU"
    assert shown(Session(table, [1], is_public=True)) == ""


def test_a_seat_that_moves_to_another_screen_takes_its_rack_with_it():
    session = Session(scrabble(*RACKS))
    session.uncover()
    session.seats = (1, 2)
    assert shown(session) == ""


def test_a_screen_cannot_see_or_act_for_a_seat_that_it_does_not_hold():
    table = scrabble(*RACKS[:2])
    phone, spectator = Session(table, [1]), Session(table, [])
    for attempt in (
        lambda: phone.uncover(0),
        lambda: phone.act(Resign(), 0),
        lambda: phone.preview("8G CAT", 0),
        lambda: spectator.act(Resign()),
        spectator.visible_seat,
    ):
        with pytest.raises(NotYourSeat):
            attempt()
    assert (shown(spectator), spectator.status.actors) == ("", {})


def test_printed_lines_show_the_movers_rack_unasked_and_none_during_a_question():
    table = scrabble(*RACKS, players=["Ann", "bot", "Cy"], options={"challenge": "double"})
    session = Session(table, can_cover=False)
    assert shown(session) == "ACEHIST"
    session.act("8G CAT")
    assert (shown(session), session.status.pending) == ("", "word")


def test_a_shared_screen_accepts_once_and_asks_who_objects(monkeypatch):
    table = scribble("CATSE", "DOGSE", "BEEFS", rules="listing", monkeypatch=monkeypatch)
    session = Session(table)
    session.act("CAT")
    assert (session.status.choices("accept"), session.status.choices("object")) == ((), (1, 2))
    session.act(Accept())
    assert table.view.history[-1].words == ("CAT",)
    session.act("DOG")
    assert session.status.choices("object") == (2, 0)
    session.act(Object(), 0)
    assert "Ann" in table.view.history[-1].text


def test_nobody_is_asked_their_name_for_a_take_back():
    session = Session(scrabble(*RACKS, rules="1985"))
    session.act("8G CAT")
    assert (session.status.pending, session.status.choices("object")) == ("word", ())
    session.act(Object())
    assert session.status.view.history[-1].kind == "withdrawn"


def test_a_challenge_needs_no_rack_uncovered():
    session = Session(scrabble(*RACKS, options={"challenge": "double"}))
    play(session, "8G CTA")
    assert session.status.choices("challenge") == (1, 2)
    session.act(Challenge(), 2)
    assert session.status.view.history[-1].kind == "withdrawn"


def test_undo_is_for_the_last_mover_unless_another_is_chosen():
    session = Session(scrabble(*RACKS))
    play(session, "8G CAT", "pass")
    assert session.status.choices("undo") == (1, 0)
    session.act(Undo())
    assert (session.status.pending, session.status.snapshot.undo_request.seat) == ("undo", 1)
    session.act(RefuseUndo())
    session.act(Undo(), 0)
    session.act(AgreeToUndo())
    assert session.status.view.history == ()


def test_a_paused_game_allows_only_resigning():
    session = Session(scrabble(*RACKS[:2]), [0])
    assert set(session.status.actors) == {"play", "exchange", "pass", "resign"}
    assert session.status.allows_hint
    session.table.pause()
    assert (session.refresh().pending, set(session.status.actors)) == ("pause", {"resign"})
    assert not session.status.allows_hint


def test_a_computer_may_replace_a_resigner_only_if_others_play_on():
    session = Session(scrabble(*RACKS))
    assert (session.status.view.allows_successor, session.status.choices("resign")) == (
        True,
        (0, 1, 2),
    )
    session.act(Resign(), 2)
    assert not session.status.view.allows_successor


def test_a_move_chosen_before_the_game_changed_is_refused():
    table = scrabble(*RACKS[:2])
    session = Session(table)
    session.uncover()
    table.seat(0).act("8G CAT")
    with pytest.raises(Stale):
        session.act(Pass())
    assert len(table.view.history) == 1


def test_a_request_sent_twice_is_carried_out_once():
    session = Session(scrabble(*RACKS[:2], rules="1985"))
    for _ in range(2):
        session.act(Pass(), command="a")
    assert len(session.status.view.history) == 1


def test_a_meaning_shows_once_its_word_stands():
    session = Session(scrabble(*RACKS[:2], rules="1985"))
    session.act("8G CAT")
    assert session.status.meaning is None
    session.act(Object())
    assert session.status.meaning is None
    session.act("8G CAT")
    session.act(Accept())
    assert session.status.meaning.word == "CAT"


def test_an_offensive_words_meaning_shows_only_when_asked():
    session = Session(scrabble(*RACKS[:2], options={"offensive": "allow"}))
    play(session, "8G SHIT")
    assert session.status.meaning is None
    assert session.status.meaning_of("shit")


def test_without_hints_only_words_that_stand_can_be_looked_up():
    session = Session(scrabble(*RACKS[:2], rules="tournament"))
    play(session, "8G CAT")
    assert not session.status.meaning_of("CAT")
    session.act(Accept())
    status = session.status
    assert (status.has_word_tools, status.meaning, status.meaning_of("DOG")) == (False, None, None)
    assert status.meaning_of("cat").word == "CAT"
    session.act(Resign(), 0)
    assert session.status.has_word_tools


@pytest.mark.parametrize(("minutes", "is_hidden"), [(25, True), (0, False)])
def test_a_pause_hides_the_board_only_from_a_stopped_clock(minutes, is_hidden):
    session = Session(scrabble(*RACKS[:2], options={"clock": minutes}))
    assert not session.status.hides_board
    session.table.pause()
    assert session.refresh().hides_board == is_hidden


@pytest.mark.parametrize(("rules", "kind"), [("1985", "object"), ("tournament", "challenge")])
def test_a_word_is_disputed_in_the_way_that_the_rules_ask(rules, kind):
    session = Session(scrabble(*RACKS[:2], rules=rules))
    play(session, "8G CAT")
    assert session.status.dispute.kind == kind
