"""Reranking the top few moves by the board they leave and the tiles they could draw."""

import statistics
from dataclasses import replace

import pytest

from tests.engine.positions import board_with, codes, position
from tilework.engine import COMPILED, PLAY, Engine, EnginePosition
from tilework.engine.evaluation.ranking import Evaluator, PreparedPosition, RankedMoves
from tilework.words import Lexicon
from tools.win_chance.games import expert_game

WHERE = position(f"{board_with(7, 3, 'GRAZED')} EIIOTUW/ 20/38 0")


def equities(engine, where, evaluator):
    turn = PreparedPosition(where, engine.board(where.spec), engine.tiles, evaluator)
    return {move[:5]: move.equity for move in RankedMoves(turn, None)}


def test_every_move_is_valued_for_its_board_but_the_best_comes_from_the_top_few(engine):
    plain = equities(engine, WHERE, Evaluator(engine.leaves, rerank=False))
    revised = equities(engine, WHERE, engine.evaluator())
    first, *rest = plain
    assert revised[first] == plain[first]
    far_behind = [move for move in rest if plain[move] < plain[first] - 10]
    assert all(revised[move] <= plain[move] for move in far_behind)
    assert any(revised[move] < plain[move] - 3 for move in far_behind)
    assert next(iter(revised)) in list(plain)[:10]


@pytest.mark.parametrize("players", [2, 3])
def test_a_move_has_one_equity_whoever_asks(engine, players):
    for where in turns(engine, players, range(6 if COMPILED else 0)) or [WHERE]:
        listed = list(engine.moves(where))
        assert engine.best(where) == listed[0]
        assert [move.equity for move in listed] == sorted((m.equity for m in listed), reverse=True)
        prepared = engine.prepare(where)
        for move in [*listed[::-17], *listed[:12]]:
            assert prepared.equity(move._replace(equity=0)) == move.equity


def test_an_opening_down_has_the_equity_of_the_one_across(engine):
    where = position(f"{'/'.join(['15'] * 15)} EIIOTUW/ 0/0 0")
    for move in engine.moves(where, 10):
        if move.kind == PLAY:
            down = move._replace(row=move.column, column=move.row, across=False)
            assert engine.prepare(where).equity(down) == move.equity


def test_a_phony_is_valued_as_it_would_be_in_a_list_that_had_it():
    words = ["GRAZED", "WE", "TIE", "TOW", "DO", "WET"]
    without, having = (Engine.of(Lexicon.from_words(words + more)) for more in ([], ["OUTWEIID"]))
    bingo = having.best(WHERE)
    assert not bingo.leave
    assert without.prepare(WHERE).equity(bingo) == bingo.equity
    assert bingo.equity > without.best(WHERE).equity + 20


def turns(engine, players, seeds):
    return [where for seed in seeds for where in expert_game(engine, players, seed)]


@pytest.mark.skipif(not COMPILED, reason="it takes hundreds of games")
def test_looking_ahead_wins_more_endgames_than_greed(engine):
    games = (expert_game(engine, 2, seed) for seed in range(150))
    starts = [next(where for where in game if not where.bag_size) for game in games]
    greed = Evaluator(engine.leaves, rerank=False)
    careful, greedy = engine.autoplay(engine.evaluator(), greed), engine.autoplay(greed, greed)
    gains = []
    for where in starts:
        own, other = greedy.play_on(replace(where, scores=(0, 0)), 0)
        own, other = careful.play_on(replace(where, scores=(other, own)), 0)  # greed would tie
        gains.append(own - other)
    assert statistics.fmean(gains) > 4
    assert sum(gain > 0 for gain in gains) > 3 * sum(gain < 0 for gain in gains)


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


def test_a_leader_spends_a_blank_that_a_player_behind_would_keep(engine):
    where = position(f"{board_with(7, 3, 'GRAZED')} ?IIOTUW/ 0/0 0")

    def gain_by_keeping(scores):
        moves = [move for move in engine.moves(replace(where, scores=scores)) if move.kind == PLAY]
        keeping = max(move.equity for move in moves if 0 in move.leave)
        return keeping - max(move.equity for move in moves if 0 not in move.leave)

    assert gain_by_keeping((20, 150)) > gain_by_keeping((150, 20))
