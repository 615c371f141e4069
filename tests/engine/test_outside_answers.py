"""Comparisons with MAGPIE's answers, and the search signatures, all on the ENABLE list."""

import pytest

from tests.engine.endgame.brute_force import endgame, replayed_gain
from tests.engine.positions import assert_plays_add_up, board_with, codes, position, reference_rows
from tilework.engine import COMPILED, Engine, simulate, solve
from tilework.words import load_lexicon

CLOSE = position(f"{board_with(7, 3, 'GRAZED')} EIIOTUW/ 20/38 0")
SIGNATURE = (codes("WI?EOUT"), 686, 0.360767)
ENDGAME_SIGNATURE = ([30, 16, 31, 11], 32)

compiled_only = pytest.mark.skipif(not COMPILED, reason="too slow without the compiled engine")


@pytest.fixture(scope="module")
def engine(shared):
    return Engine.of(load_lexicon(shared / "reference" / "enable.txt"))


@compiled_only
def test_the_search_signature(engine):
    """Any change in what simulation does moves this. Justify it with paired games."""
    result = simulate(engine, CLOSE, rollouts=3000, seed=1)
    best = result.estimates[0]
    assert (best.move.tiles, best.trials, round(best.win_chance, 6)) == SIGNATURE


@compiled_only
def test_the_endgame_signature(engine, shared):
    board = position(reference_rows(shared, "endgames.tsv")[0]["cgp"]).board
    solution = solve(engine, endgame(board, codes("?CEGUVW"), codes("DEIINOR")), work=3_000_000)
    assert ([move.score for move in solution.line], solution.spread_gain) == ENDGAME_SIGNATURE


def test_every_reference_position_agrees(engine, shared):
    rows = reference_rows(shared)
    assert len(rows) == 996
    for row in rows if COMPILED else rows[::20]:
        assert_plays_add_up(engine, row)
        where = position(row["cgp"])
        assert engine.best(where) == engine.moves(where)[0], row["cgp"]


@compiled_only
def test_every_reference_endgame_is_proved_with_a_line_that_gains_as_much(engine, shared):
    rows = reference_rows(shared, "endgames.tsv")
    assert len(rows) == 69
    for row in rows:
        where, gain = position(row["cgp"]), int(row["spread_gain"])
        solution = solve(engine, where)
        assert (solution.spread_gain, solution.proved) == (gain, True)
        assert replayed_gain(engine, where, solution.line) == gain
