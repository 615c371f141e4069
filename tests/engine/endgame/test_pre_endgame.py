import threading
from dataclasses import replace
from itertools import permutations
from math import comb, hypot

import pytest

from tests.engine.endgame.brute_force import board_after, endgame, points, searcher
from tests.engine.positions import codes, own_rows, plays, position
from tilework.engine import COMPILED, EnginePosition, Prior, search_pre_endgame, solve
from tilework.engine.endgame.draws import possible_draws
from tilework.errors import BadInput

pytestmark = pytest.mark.skipif(not COMPILED, reason="it needs the compiled engine")


@pytest.fixture(scope="module")
def board():
    return position(own_rows("endgames.tsv")[0]["cgp"]).board


@pytest.fixture(scope="module")
def late(board):
    return EnginePosition(board, codes("ABDELPY"), codes("AEGIINOTTU"), 3, scores=(350, 370))


@pytest.mark.parametrize(("bag_size", "ways"), [(1, 10), (2, comb(10, 2)), (4, comb(10, 4))])
def test_the_draws_cover_every_way_to_fill_the_bag(bag_size, ways):
    unseen = codes("AAAEEIQST?")
    draws = possible_draws(unseen, bag_size, 0)
    assert sum(draw.ways for draw in draws) == ways
    assert all(sorted(draw.bag + draw.opponent_rack) == sorted(unseen) for draw in draws)
    with_q = sum(draw.ways for draw in draws if codes("Q") in draw.bag)
    assert with_q * 10 == ways * bag_size


def test_with_no_limit_each_chance_is_exact(engine, board):
    where = EnginePosition(board, codes("DY"), codes("EEQ"), 1, (2,), (300, 312))
    moves, gain = plays(engine.moves(where))[:4], searcher(engine)
    estimates = search_pre_endgame(engine, where, moves)
    assert len(estimates) == 4
    for estimate in estimates:
        move, leads = estimate.move, []
        for drawn, *theirs in permutations(where.unseen):
            ending = endgame(board_after(board, move), theirs, [*move.leave, drawn])
            leads.append(move.score - 12 - gain(ending))
        assert estimate.spread == pytest.approx(sum(leads) / 6)
        assert estimate.win_chance == pytest.approx(sum((n > 0) + (n >= 0) for n in leads) / 12)
    chances = [estimate.win_chance for estimate in estimates]
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[0] < 1


def test_tiles_known_to_be_on_the_other_rack_are_never_drawn(engine, board):
    where = EnginePosition(board, codes("DY"), codes("EEQ"), 1, (2,), known=(codes("EQ"),))
    move = engine.best(where)
    (estimate,) = search_pre_endgame(engine, where, [move])
    ending = endgame(board_after(board, move), codes("EQ"), move.leave + codes("E"))
    assert (estimate.draws, estimate.spread) == (1, move.score - solve(engine, ending).spread_gain)


def test_a_pass_that_ends_the_game_costs_each_player_their_rack(engine, board):
    where = EnginePosition(board, codes("ABDELPY"), codes("EEE"), 1, (2,), (300, 280), scoreless=5)
    passes = [move for move in engine.moves(where) if not move.tiles]
    (estimate,) = search_pre_endgame(engine, where, passes)
    assert (estimate.win_chance, estimate.spread) == (1, 20 - points(engine, where.rack) + 2)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_budget_repeats_and_goes_mostly_to_the_finalists(engine, late, threads):
    moves = list(engine.moves(late, 8))
    first, second = (
        search_pre_endgame(engine, late, moves, work=4_000_000, seed=3, threads=threads)
        for _ in range(2)
    )
    assert first == second
    assert sorted(estimate.move for estimate in first) == sorted(moves)
    assert first[0].draws == first[1].draws > first[-1].draws > 0


def test_a_short_search_is_within_its_error_bar_of_the_exact_chance(engine, board):
    where = EnginePosition(board, codes("ABDLY"), codes("AEGINTU"), 2, (5,), (350, 372))
    moves = [move for move in engine.moves(where, 40) if len(move.leave) <= 3][:4]
    exact = {one.move: one for one in search_pre_endgame(engine, where, moves)}
    assert all(one.proved and one.search_error == one.sampling_error == 0 for one in exact.values())
    assert any(0 < one.win_chance < 1 for one in exact.values())
    short = search_pre_endgame(engine, where, moves, finalists=4, work=1_000_000, threads=1)
    assert not any(one.is_final for one in short)
    for one in short:
        error = hypot(one.sampling_error, one.search_error)
        assert abs(one.win_chance - exact[one.move].win_chance) <= 3 * error < 1


def test_each_draw_is_reported_with_its_share_and_result(engine, board):
    where = EnginePosition(board, codes("DY"), codes("EEQ"), 1, (2,), (300, 312))
    move = engine.best(where)
    (estimate,) = search_pre_endgame(engine, where, [move])
    assert [(draw.tiles, round(3 * draw.share)) for draw in estimate.by_draw] == [
        (codes("E"), 2),
        (codes("Q"), 1),
    ]
    for draw, theirs in zip(estimate.by_draw, ("EQ", "EE"), strict=True):
        ending = endgame(board_after(board, move), codes(theirs), move.leave + draw.tiles)
        assert draw.spread == move.score - 12 - solve(engine, ending).spread_gain
        assert draw.proved


def test_a_prior_counts_only_until_every_draw_is_searched(engine, late, board):
    def chances(where, **limits):
        move = engine.best(where)
        return [
            search_pre_endgame(engine, where, [move], priors={move: Prior(prior, 0)}, **limits)[
                0
            ].win_chance
            for prior in (0, 1)
        ]

    low, high = chances(late, work=200_000)
    assert high - low > 0.3
    low, high = chances(EnginePosition(board, codes("DY"), codes("EEQ"), 1, (2,), (300, 312)))
    assert low == high


def test_a_move_to_keep_is_searched_to_the_end_however_poor(engine, late):
    moves = [*engine.moves(late, 8), engine.moves(late)[-2]]
    estimates = search_pre_endgame(engine, late, moves, keep=moves[-1:], work=4_000_000, threads=1)
    draws = {one.move: one.draws for one in estimates}
    assert draws[moves[-1]] == max(draws.values()) > min(draws.values())


def test_stopped_at_once_it_keeps_the_order_it_was_given(engine, late):
    stop, moves = threading.Event(), list(engine.moves(late, 5))
    stop.set()
    assert [
        estimate.move for estimate in search_pre_endgame(engine, late, moves, stop=stop)
    ] == moves


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"rack_sizes": (3, 4), "scores": (0, 0, 0)}, "two players"),
        ({"bag_size": 0}, "nearly empty"),
        ({"bag_size": 2}, "just those in the bag"),
        ({"known": (codes("Z"),)}, "must be unseen"),
    ],
)
def test_a_position_that_cannot_be_searched_is_refused(engine, late, change, complaint):
    with pytest.raises(BadInput, match=complaint):
        search_pre_endgame(engine, replace(late, **change), list(engine.moves(late, 2)), work=1)
