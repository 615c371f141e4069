from dataclasses import replace

import pytest

from tests.tables import scrabble
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import (
    COMPILED,
    PASS,
    Analyser,
    choose_move,
    judge_moves,
)
from tilework.analysis.scrabble.candidates import candidates, distinct_moves
from tilework.formats.cgp import read_cgp
from tilework.games.actions import Resign
from tilework.games.catalogue import GAMES
from tilework.study.positions import view_of
from tilework.words import load_lexicon

pytestmark = pytest.mark.skipif(not COMPILED, reason="searches need the compiled engine")

# Two in the bag. The best move by equity empties it, and loses to most draws.
TWO_LEFT = (
    "O5HALF5/A1DIPTERA6/TUI12/Y1DOWNPOuR5/3GOO9/2MEOW9/3E3Q1H5/3DUCTILE5/5Y3A5/4AMU2V3C1/"
    "4FERE1I3A1/3ZA1UN1E3B1/2VERBS2SIGIL1/3E5T3EX/1NOSTRIL5TI ?EEKNOS/ 311/362 0"
)
# One in the bag. Two small plays win unless it is the V.
ONE_LEFT = (
    "A10WILY/n2J1S5I1A1/O1CAPIZ2N1T1B1/R2N1DAM1EDH1O1/E1EN1EGO1GO2U1/T1MY1L1V1AH2R1/I1E2I1EFT5/"
    "CRUX1N1DEE4P/5G2ASK3O/8L1E3T/10E3T/7AIDFUL1O/6QAT1SNOBS/15/15 ?AENORW/ 312/364 0"
)
# From Maven against Adam Logan, 1998. Maven played off its W, drew a U and won with a bingo.
FISHING = (
    "MO13/AE13/T11G2/HURT8R2/1NEON5S1E1L/3DOZY3P1AXE/2E3E2JAWS1I/IAMB1CAVY1N1E2/2E3R3K4/"
    "2N1F1L2Be4/2D1E1O2OR4/1DEVIANCES5/2D1G1GO7/4N2F7/PILIS2TUTORIAL ?AHRTTW/ 330/403 0"
)
# One in the bag. Every play takes it, and is proved to lose.
WAITING = (
    "15/6W8/5MISTUNES2/6L4LIG1/6J6OD/5BAP5XI/7R6A/QI1F2WEB5E/1FLAKIER6R/3U3E6E/1VIVO2C2UNGOT/"
    "3E3O3YONI/6TRIALED1c/UH1MATADORE4/PACY3S2DOZEN ?AGHINS/ 379/443 0"
)
QUICK = Effort(threads=1)


def analyser_of(cgp):
    return Analyser(view_of(read_cgp(cgp), load_lexicon()), load_lexicon())


def analyser_at(table):
    return Analyser(table.seat(table.view.turn).view, table.lexicon)


def parsed(analyser, text):
    return analyser.move_of(GAMES["scrabble"].parse(analyser.view, text))


def test_a_move_that_loses_to_most_draws_is_not_called_a_likely_win():
    analyser = analyser_of(TWO_LEFT)
    moves = judge_moves(analyser, [parsed(analyser, "L11 KE(G)")], replace(QUICK, work=20_000))[0]
    made = moves[-1].option
    assert made.played
    assert abs(made.win - 6 / 36) < min(made.margin, 0.08)
    assert sum(draw.share for draw in made.draws) == pytest.approx(1)
    assert sum(draw.share * draw.win for draw in made.draws) == pytest.approx(made.win)


def test_the_review_and_the_champion_find_the_same_small_winning_play():
    analyser, effort = analyser_of(ONE_LEFT), replace(QUICK, work=10_000)
    best = judge_moves(analyser, [], effort).moves[0]
    assert best.option.move in ("N13 (B)O", "M12 (LO)W")
    assert best.option.win == pytest.approx(7 / 8, abs=0.05)
    assert [draw.tiles for draw in best.option.draws if draw.win < 0.5] == ["V"]
    assert analyser.notation(choose_move(analyser, effort)) in ("N13 (B)O", "M12 (LO)W")


def test_a_fishing_play_far_down_by_equity_is_found():
    analyser = analyser_of(FISHING)
    fish = parsed(analyser, "9B W(E)")
    assert sum(move.equity > fish.equity for move in analyser.ranked()) > 50
    shown = [one.option.move for one in judge_moves(analyser, [], QUICK).moves]
    assert "9B W(E)" in shown


def test_the_pass_is_chosen_when_every_play_that_takes_the_last_tile_loses():
    analyser, effort = analyser_of(WAITING), replace(QUICK, work=10_000)
    best, *others = judge_moves(analyser, [], effort).moves
    assert best.move.kind == choose_move(analyser, effort).kind == PASS
    assert best.option.win > 0.1 > max(one.option.win for one in others)


@pytest.mark.parametrize(
    ("cgp", "move"),
    [
        pytest.param(
            "15/15/15/15/15/15/15/3QuERN7/3U11/2IO11/2ZING9/1VAT11/1AR12/1M13/1P13 "
            "AIIIRSX/ 58/104 0",
            "15B (P)IX",
            id="a block",
        ),
        pytest.param(
            "15/15/15/15/15/5PIA7/7BAFT4/7OGEED3/9R5/9V5/9O5/7CIRCA3/15/15/15 ERRSTYZ/ 45/58 0",
            "12H (CIRCA)R",
            id="a set-up",
        ),
        pytest.param(f"{'15/' * 14}15 ACDERTY/ 0/0 0", "-Y", id="an exchange"),
    ],
)
def test_the_candidates_include_what_equity_ranks_low(cgp, move):
    analyser = analyser_of(cgp)
    found, by_equity = candidates(analyser, 8), list(distinct_moves(analyser))[:8]
    assert found[:8] == by_equity
    assert move in map(analyser.notation, found[8:])
    assert len(found) == len(set(found)) < 16


def test_an_opening_made_down_is_not_also_listed_across():
    analyser = analyser_at(scrabble("AEINRST", ""))
    best = next(analyser.ranked())
    down = best._replace(row=best.column, column=best.row, across=False)
    assert best not in distinct_moves(analyser, [down])


def test_with_a_leavers_tiles_unknown_nothing_is_claimed_as_proved():
    table = scrabble("AEINRST", "DGOOQUZ", "BCF", plays=["8G CAT"], bag="")
    table.seat(2).act(Resign())
    moves = judge_moves(analyser_at(table), [], QUICK).moves
    assert len(moves) > 1
    assert not any(one.option.proved or one.option.win for one in moves)


@pytest.mark.parametrize("cgp", [ONE_LEFT, TWO_LEFT])
def test_with_no_time_there_are_still_figures_with_wide_error_bars(cgp):
    best = judge_moves(analyser_of(cgp), [], Effort(seconds=0, threads=1)).moves[0].option
    assert 0 <= best.win <= 1
    assert best.margin > 0.1
