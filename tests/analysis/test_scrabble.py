from dataclasses import replace

import pytest

from tests.tables import scrabble
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import COMPILED, EXCHANGE, Analyser, judge_moves
from tilework.analysis.scrabble.comparison import is_same_move
from tilework.board_spec import SIZE, BoardSpec
from tilework.games.actions import Resign
from tilework.games.scrabble import Play
from tilework.games.scrabble.scoring import lay_out
from tilework.words import load_lexicon

needs_compiled = pytest.mark.skipif(not COMPILED, reason="searches need the compiled engine")


def analyser_of(table, **changes):
    return Analyser(replace(table.seat(0).view, **changes), load_lexicon())


def test_moves_are_scored_on_the_views_own_board_layout():
    table = scrabble("AEINRST", "", plays=["8G CAT"])
    plain = BoardSpec((("",) * SIZE,) * SIZE, bingo_bonus=80)
    analyser = analyser_of(table, board=replace(table.view.board, spec=plain))
    view = analyser.view
    plays = [move for move in analyser.ranked() if isinstance(analyser.action(move), Play)]
    assert plays[0].score > 80
    for move in plays[::20]:
        assert move.score == lay_out(view.board, analyser.placed(move), view.tile_set).score


@needs_compiled
@pytest.mark.parametrize(
    ("racks", "bag", "method"),
    [
        (["AEINRST", "DGOOQUZ"], "BCFHJKLM", "simulation"),
        (["AEINRST", "DGOOQUZ"], "BCFHJKL", "pre-endgame"),
        (["AEINRST", "DGOOQUZ"], "", "solver"),
        (["AEINRST", "DGOOQUZ", "BCF"], "", "simulation"),
    ],
)
def test_the_method_fits_the_position(racks, bag, method):
    assert analyser_of(scrabble(*racks, plays=["8G CAT"], bag=bag)).method == method


def test_a_word_that_was_taken_back_is_not_suggested_again():
    table = scrabble("AEINRST", "")
    analyser = analyser_of(table)
    (word,) = analyser.words(next(analyser.ranked()))
    analyser = analyser_of(table, taken_back=(word,))
    assert word not in analyser.bingos
    assert word in Analyser(analyser.view, load_lexicon(), any_word=True).bingos


def test_an_opening_word_is_one_move_across_or_down():
    table = scrabble("AEINRST", "")
    analyser = analyser_of(table)
    across, down, shifted = (
        analyser.move_of(table.seat(0).parse(text)) for text in ("8G TAR", "H7 TAR", "8H TAR")
    )
    assert is_same_move(analyser, across, down)
    assert not is_same_move(analyser, across, shifted)


@needs_compiled
def test_the_move_made_gets_as_many_trials_as_the_best():
    table = scrabble("AEINRST", "")
    analyser = analyser_of(table)
    made = analyser.move_of(table.seat(0).parse("8G TAR"))
    moves, depth = judge_moves(analyser, [made], Effort(threads=1))
    assert [one.option.played for one in moves] == [False] * 5 + [True]
    assert {one.option.trials for one in moves} == {depth}


def test_the_tiles_of_a_player_who_has_left_cannot_be_exchanged_for():
    racks = "IIUUVVW", "DGOOQXZ", "AEINRST"
    table = scrabble(*racks, plays=["8G CAT"], bag="BF", options={"exchange_minimum": 1})
    table.seat(2).act(Resign())
    analyser = analyser_of(table)
    exchanges = [move for move in analyser.ranked() if move.kind == EXCHANGE]
    assert {len(move.tiles) for move in exchanges} == {1, 2}


@needs_compiled
def test_a_simulation_deals_the_opponent_the_tiles_that_they_are_known_to_hold():
    view = scrabble("DGOOTUW", "", plays=["8G CAT"]).seat(0).view

    def spread(known):
        analyser = Analyser(view, load_lexicon(), known=((), tuple(known)))
        return analyser.simulate([next(analyser.ranked())], Effort(work=50))[0].spread

    assert spread("??EINRS") < spread("") - 30 < spread("IIQUUVV") - 30
