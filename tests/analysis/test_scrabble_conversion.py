import pytest

from tests.tables import move, scrabble
from tilework.analysis.scrabble.conversion import engine_position
from tilework.engine import LastTurn
from tilework.games.actions import Resign

CAT, ATE = (112, 113, 114), (99, 129)


def seen(table):
    return engine_position(table.seat(table.view.turn).view)


def test_each_opponents_last_turn_is_passed_on_newest_first():
    table = scrabble("ACTEEIO", "IIUUVVW", "AOEELNR", "BDFGHJK")
    move(table, "8H CAT", "-UVW", "J7 A(T)E")
    assert seen(table).last_turns == (
        LastTurn(2, ATE, 3),
        LastTurn(1, exchanged=3),
        LastTurn(0, CAT, 10),
    )
    move(table, "-BDF")
    assert [turn.opponent for turn in seen(table).last_turns] == [2, 1, 0]
    assert seen(table).last_turns[1].cells == ATE


def test_a_pass_leaves_the_turn_before_it_as_evidence():
    table = scrabble("ACTEEIO", "IIUUVVW")
    move(table, "8H CAT", "-", "-")
    assert seen(table).last_turns == (LastTurn(0, CAT, 10),)


def test_a_play_that_was_withdrawn_or_whose_player_left_is_not_evidence():
    table = scrabble("ACTEEIO", "IIUUVVW", options={"challenge": "single"})
    move(table, "8H TEIOC")
    table.seat(1).act("challenge")
    assert seen(table).last_turns == ()
    table = scrabble("ACTEEIO", "IIUUVVW", "AOEELNR")
    move(table, "8H CAT")
    table.seat(0).act(Resign())
    assert seen(table).last_turns == ()


@pytest.mark.parametrize("bag", ["", "B", "BFHJKM"])
@pytest.mark.parametrize(("pass_rounds", "passes_to_end"), [(0, 6), (1, 2), (2, 4), (5, 6)])
def test_with_no_exchange_the_engine_stalls_when_the_rules_do(bag, pass_rounds, passes_to_end):
    options = {"pass_rounds": pass_rounds}
    table = scrabble("AEINRST", "DGOOQUZ", plays=["8G CAT"], bag=bag, options=options)
    for left in range(passes_to_end, 0, -1):
        assert seen(table).scoreless == 6 - left
        move(table, "-")
    assert table.view.finished


def test_while_tiles_can_be_exchanged_only_scoreless_turns_count():
    table = scrabble("AEINRST", "DGOOQUZ")
    move(table, "-", "-")
    assert seen(table).scoreless == 2
