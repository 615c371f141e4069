"""Reranking the top few moves by the board they leave and the tiles they could draw."""

import statistics
from dataclasses import replace

import pytest

from tests.engine.positions import board_with, codes, position
from tilework.engine import COMPILED, Engine, EnginePosition
from tilework.engine.evaluation.ranking import Evaluator, PreparedPosition, RankedMoves
from tilework.words import Lexicon

WHERE = position(f"{board_with(7, 3, 'GRAZED')} EIIOTUW/ 20/38 0")


def equities(engine, where, evaluator):
    turn = PreparedPosition(where, engine.board(where.spec), engine.tiles, evaluator)
    return {move[:5]: move.equity for move in RankedMoves(turn, None)}


def test_only_the_top_moves_are_reranked(engine):
    plain = equities(engine, WHERE, Evaluator(engine.leaves, rerank=False))
    revised = equities(engine, WHERE, engine.evaluator())
    changed = [rank for rank, move in enumerate(plain) if revised[move] != plain[move]]
    assert changed
    assert set(changed) <= set(range(1, 10))


@pytest.mark.parametrize(("unseen", "kept"), [("AEIOU" * 4, "T"), ("BCDLMNPRST" * 2, "E")])
def test_it_keeps_what_the_unseen_tiles_lack(unseen, kept):
    where = EnginePosition(bytes(225), codes("AERT"), codes(unseen), 13, may_exchange=False)
    assert Engine.of(Lexicon.from_words(["ARE", "ART"])).best(where).leave == codes(kept)


@pytest.mark.skipif(not COMPILED, reason="it takes thousands of games")
def test_the_shipped_network_beats_score_and_leave_alone(engine):
    plain = Evaluator(engine.leaves, rerank=False)
    leading = engine.autoplay(engine.evaluator(), plain)
    following = engine.autoplay(plain, engine.evaluator())
    gains = []
    for seed in range(1200):
        first, second = leading.play(2, seed), following.play(2, seed)
        gains.append((first[0] - first[1] + second[1] - second[0]) / 2)
    assert statistics.fmean(gains) > 2 * statistics.stdev(gains) / len(gains) ** 0.5


def test_the_network_is_used_only_on_the_standard_board(engine):
    without_network = equities(engine, WHERE, Evaluator(engine.leaves))
    other_layout = replace(WHERE, spec=replace(WHERE.spec, start=(0, 0)))
    assert {move[:5]: move.equity for move in engine.moves(other_layout)} == without_network
    assert {move[:5]: move.equity for move in engine.moves(WHERE)} != without_network
