import pytest

from tests.tables import scrabble
from tilework.analysis.scrabble import COMPILED, PASS, Analyser
from tilework.analysis.scrabble.replies import Sampler, clear_gap
from tilework.words import Lexicon

needs_compiled = pytest.mark.skipif(not COMPILED, reason="replies need the compiled engine")

WORDS = Lexicon.from_words(["CAT", "CATS", "AX", "TO", "OX"])


def sampler_of(*racks, move, **game):
    seat = scrabble(*racks, plays=["8G CAT"], lexicon=WORDS, **game).seat(0)
    analyser = Analyser(seat.view, WORDS)
    return Sampler(analyser, 40, 0), analyser.move_of(seat.parse(move))


@needs_compiled
def test_the_replies_from_a_known_rack_all_land_on_one_square():
    sampler, move = sampler_of("OXV", "SV", move="I8 TO", bag="Q", options={"racks": "open"})
    assert sampler.replies(move).summary() == (40, 6, 0, (((7, 9), 1),))


@needs_compiled
def test_a_hidden_tile_is_on_the_rack_as_often_as_it_should_be():
    sampler, move = sampler_of("OXV", "SV", move="I8 TO", bag="QU")
    assert dict(sampler.replies(move).summary().squares) == {(7, 9): pytest.approx(0.5, abs=0.25)}


@needs_compiled
@pytest.mark.parametrize("others", [("VU",), ("VU", "UU")])
def test_the_next_turn_is_played_from_the_leave_on_the_board_left(others):
    sampler, move = sampler_of("OX", *others, move="I8 TO", bag="QI")
    assert set(sampler.next_turns(move).scores) == {9}  # OX, on the O just played


@needs_compiled
def test_there_is_no_next_turn_once_the_opponent_goes_out():
    sampler, move = sampler_of("OX", "S", move="I8 TO", bag="Q", options={"racks": "open"})
    assert {turn.kind for turn in sampler.next_turns(move).moves} == {PASS}


def test_an_endgame_is_not_sampled():
    sampler, move = sampler_of("OX", "S", move="I8 TO", bag="")
    assert sampler.replies(move) is sampler.next_turns(move) is None


def test_a_gap_counts_only_if_luck_cannot_explain_it():
    assert clear_gap([31, 52, 13, 44], [21, 40, 4, 35]) == 10
    assert clear_gap([61, 12, 53, 14], [21, 40, 4, 35]) == 0
