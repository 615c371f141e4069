import statistics
import threading
from array import array
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import pytest

from tests.engine.positions import board_with, codes, position
from tilework.engine import COMPILED, EXCHANGE, PASS, PLAY, SPREAD_WEIGHT, EnginePosition, simulate
from tilework.engine.simulation import monte_carlo
from tilework.engine.simulation.deals import plan_deals
from tilework.engine.simulation.rollouts import Rollouts
from tilework.engine.simulation.trials import Trials
from tilework.errors import BadInput

pytestmark = pytest.mark.skipif(not COMPILED, reason="thousands of rollouts are slow interpreted")

GRAZED = board_with(7, 3, "GRAZED")
LEVEL = position(f"{GRAZED} AAEILRU/ 20/38 0")
CLOSE = position(f"{GRAZED} EIIOTUW/ 20/38 0")
SIGNATURE = (codes("TIEWI?"), 869, 0.365502)


def test_the_search_signature_on_the_bundled_list(engine):
    """Any change in what simulation does moves this. Justify it with paired games."""
    result = simulate(engine, CLOSE, rollouts=3000, seed=1)
    best = result.estimates[0]
    assert (best.move.tiles, best.trials, round(best.win_chance, 6)) == SIGNATURE


def test_threads_do_not_change_the_answer_but_the_seed_does(engine):
    alone = simulate(engine, CLOSE, rollouts=1500, seed=7, threads=1)
    assert alone.rollouts == sum(estimate.trials for estimate in alone.estimates) == 1500
    assert simulate(engine, CLOSE, rollouts=1500, seed=7, threads=5) == alone
    reordered = replace(CLOSE, rack=CLOSE.rack[::-1], unseen=CLOSE.unseen[::-1])
    assert simulate(engine, reordered, rollouts=1500, seed=7) == alone
    assert simulate(engine, CLOSE, rollouts=1500, seed=8) != alone


def test_trials_go_to_the_moves_that_may_be_best(engine):
    moves = engine.moves(CLOSE)
    estimates = simulate(engine, CLOSE, [moves[-1], *moves[:3]], rollouts=1500).estimates
    assert estimates[-1].move.kind == PASS
    assert estimates[-1].trials * 5 < estimates[0].trials


def test_a_clear_best_move_settles_it_early(engine):
    where = position(f"{GRAZED} CELNOOT/ 0/38 0")
    moves = engine.moves(where)
    result = simulate(engine, where, [moves[-1], moves[0]], rollouts=100_000)
    assert (result.settled, result.best) == (True, moves[0])
    assert result.rollouts < 500


def test_error_bars_match_the_scatter_between_seeds(engine):
    runs = [simulate(engine, LEVEL, 1, rollouts=60, seed=s, adaptive=False) for s in range(60)]
    estimates = [run.estimates[0] for run in runs]
    for value, error in ("win_chance", "win_error"), ("spread", "spread_error"):
        scatter = statistics.stdev(getattr(estimate, value) for estimate in estimates)
        claimed = statistics.mean(getattr(estimate, error) for estimate in estimates)
        assert scatter == pytest.approx(claimed, rel=0.25)


def test_error_bars_of_gaps_match_the_scatter_between_seeds(engine):
    moves = engine.moves(CLOSE)[:4:3]
    runs = [simulate(engine, CLOSE, moves, rollouts=80, seed=s, adaptive=False) for s in range(80)]
    pairs = [sorted(run.estimates, key=lambda one: one.move) for run in runs]
    for value, error in ("win_chance", "gap_error"), ("spread", "spread_gap_error"):
        scatter = statistics.stdev(getattr(a, value) - getattr(b, value) for a, b in pairs)
        claimed = statistics.mean(getattr(run.estimates[1], error) for run in runs)
        assert scatter == pytest.approx(claimed, rel=0.25)


def test_trials_that_share_an_inferred_leave_count_as_one():
    values = [0.0, 3.0, 1.0, 8.0]
    once, repeated = Trials(4), Trials(4)
    block = bytearray(array("d", [field for value in values for field in (0, value, 0)]))
    once.extend(block)
    repeated.extend(block * 10)
    for trials in once, repeated:
        mean, variance = trials.mean(0, 1, 0)
        assert (mean, variance / trials.count) == pytest.approx(
            (3, statistics.variance(values) / 4)
        )


@pytest.mark.parametrize("kind", [PLAY, EXCHANGE])
def test_luck_averages_nothing_and_explains_much_of_the_scatter(engine, kind):
    where = LEVEL.with_random_racks()
    move = next(move for move in engine.moves(where) if move.kind == kind)
    prepared, trials = engine.prepare(where), Trials(0)
    rollouts = Rollouts(engine, prepared, plan_deals(engine, where, 0), 2, 1)
    trials.extend(rollouts.run(prepared.pack(move), move.score, 0, 0, 4000))
    luck, variance = trials.mean(0, 0, 1)
    assert abs(luck) < 3 * (variance / trials.count) ** 0.5
    assert trials.mean(0, 1, -1)[1] < 0.6 * trials.mean(0, 1, 0)[1]


def test_equity_decides_until_the_trials_outweigh_it(engine):
    moves = engine.moves(CLOSE)
    good, poor = moves[0], moves[150]
    flattered = poor._replace(equity=good.equity + 4)
    for seed in range(5):
        assert simulate(engine, CLOSE, [good, flattered], rollouts=4, seed=seed).best == flattered
        assert simulate(engine, CLOSE, [good, flattered], rollouts=600, seed=seed).best == good
    even = simulate(engine, CLOSE, [good, flattered], rollouts=40, adaptive=False).estimates
    plain = simulate(engine, CLOSE, [good, poor], rollouts=40, adaptive=False).estimates
    assert [one.spread for one in even] == [one.spread for one in plain]


def test_hundreds_of_moves_cost_little_and_their_figures_are_in_order(engine):
    estimates = simulate(engine, CLOSE, 200, rollouts=3000).estimates
    assert sum(one.trials for one in estimates[:20]) > 2000
    values = [one.win_chance + SPREAD_WEIGHT * one.spread for one in estimates]
    assert values == sorted(values, reverse=True)


@pytest.mark.parametrize(
    ("bag", "rollouts", "plies"), [(7, 40, 500), (14, 40, 2), (14, 4000, 4), (15, 4000, 2)]
)
def test_trials_go_deeper_as_the_bag_runs_out_if_there_are_enough(engine, bag, rollouts, plies):
    where = replace(LEVEL, unseen=LEVEL.unseen[::2][: bag + 7], bag_size=bag)
    usual = simulate(engine, where, 2, rollouts=rollouts)
    assert usual == simulate(engine, where, 2, rollouts=rollouts, plies=plies)


def test_equal_trials_are_equal_whatever_the_budget(engine):
    result = simulate(engine, CLOSE, 7, rollouts=250, adaptive=False)
    assert [estimate.trials for estimate in result.estimates] == [35] * 7


@pytest.mark.parametrize("adaptive", [True, False])
@pytest.mark.parametrize(("bag", "known"), [(0, ()), (1, (codes("EQRS"),))])
def test_no_trial_is_wasted_when_there_is_only_one_deal(engine, adaptive, bag, known):
    where = EnginePosition(LEVEL.board, codes("APT"), codes("EQRSV"), bag, (5 - bag,), known=known)
    result = simulate(engine, where, 6, seconds=100, adaptive=adaptive)
    assert (result.settled, result.rollouts) == (True, 12)
    assert {(one.win_error, one.spread_gap_error) for one in result.estimates} == {(0, 0)}


@pytest.mark.parametrize("scores", [(0, 60), (50, 0), (0, 30, 10), (40, 0, 0, 20)])
def test_win_chances_match_games_played_to_the_end(engine, scores):
    others = len(scores) - 1
    where = replace(
        LEVEL, scores=scores, rack_sizes=(7,) * others, bag_size=len(LEVEL.unseen) - 7 * others
    )
    guessed = simulate(engine, where, 1, rollouts=600, adaptive=False).estimates[0]
    played = simulate(engine, where, 1, rollouts=600, plies=500, adaptive=False).estimates[0]
    assert guessed.win_chance == pytest.approx(played.win_chance, abs=0.06)


@pytest.mark.parametrize(("behind", "chance"), [(0, 1.0), (34, 0.5), (35, 0.0)])
def test_a_move_that_ends_the_game_is_judged_exactly(engine, behind, chance):
    where = EnginePosition(LEVEL.board, codes("AP"), codes("Q"), 0, (1,), (0, behind))
    zap = next(
        move for move in engine.moves(where) if move.tiles == codes("?AP") and move.score == 15
    )
    (estimate,) = simulate(engine, replace(where, scores=(-1, behind)), [zap]).estimates
    assert (estimate.win_chance, estimate.win_error, estimate.spread) == (chance, 0, 34 - behind)


def test_it_stops_when_the_clock_says_so(engine, monkeypatch):
    ticks = count()
    monkeypatch.setattr(monte_carlo.time, "perf_counter", lambda: next(ticks))
    result = simulate(engine, CLOSE.with_random_racks(), 4, seconds=60, threads=1, adaptive=False)
    assert 15 * monte_carlo.BATCH_TURNS < result.rollouts < 30 * monte_carlo.BATCH_TURNS
    assert len({estimate.trials for estimate in result.estimates}) == 1


def test_long_trials_look_at_the_clock_as_often(engine, monkeypatch):
    ticks = count()
    monkeypatch.setattr(monte_carlo.time, "perf_counter", lambda: next(ticks))
    result = simulate(engine, CLOSE, 4, seconds=20, plies=100, threads=1, adaptive=False)
    assert 20 < result.rollouts < 40


def test_once_stopped_it_still_answers(engine):
    stop = threading.Event()
    stop.set()
    result = simulate(engine, CLOSE, 5, seconds=1000, stop=stop)
    assert (len(result.estimates), result.rollouts, result.settled) == (5, 10, False)


def test_another_thread_can_stop_it(engine):
    class Watched(threading.Event):
        under_way = threading.Event()

        def is_set(self):
            self.under_way.set()
            return super().is_set()

    stop = Watched()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(simulate, engine, CLOSE, seconds=300, stop=stop, adaptive=False)
        assert stop.under_way.wait(60)
        stop.set()
        assert not running.result(60).settled


def test_tiles_known_to_be_on_a_rack_are_dealt_to_it(engine):
    def spread(tiles):
        where = replace(LEVEL, known=(codes(tiles),))
        return simulate(engine, where, 1, rollouts=200, adaptive=False).estimates[0].spread

    assert spread("??") + 25 < spread("") < spread("UUVVW") - 10


def test_a_whole_known_rack_leaves_no_doubt_about_the_reply(engine):
    where = replace(LEVEL, known=(codes("EINRSTT"),))
    (estimate,) = simulate(engine, where, 1, rollouts=50, plies=1, adaptive=False).estimates
    assert estimate.spread_error == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize(
    "limit", [{"seconds": float("nan")}, {"rollouts": -1}, {"plies": -1}, {"threads": -2}]
)
def test_a_senseless_limit_is_refused(engine, limit):
    with pytest.raises(BadInput, match=next(iter(limit))):
        simulate(engine, CLOSE, **limit)


def test_a_candidate_need_not_be_a_word_and_may_be_an_exchange(engine):
    phony = engine.best(CLOSE)._replace(row=7, column=3, across=True, tiles=bytes(6) + codes("WU"))
    exchange = next(move for move in engine.moves(CLOSE) if move.kind == EXCHANGE)
    result = simulate(engine, CLOSE, [exchange, phony._replace(score=200)], rollouts=100)
    assert [estimate.move.tiles for estimate in result.estimates] == [phony.tiles, exchange.tiles]


@pytest.mark.parametrize(
    "change",
    [
        {"tiles": codes("QQ"), "row": 0, "column": 0},
        {"tiles": codes("Im"), "row": 0, "column": 0},
        {"tiles": codes("IT"), "row": 14, "column": 14},
        {"tiles": codes("IT"), "row": 7, "column": 3},
        {"tiles": codes("I?T"), "row": 0, "column": 0},
        {"tiles": b""},
        {"kind": EXCHANGE, "tiles": codes("WW")},
    ],
)
def test_a_candidate_that_cannot_be_made_is_refused(engine, change):
    with pytest.raises(BadInput):
        simulate(engine, CLOSE, [engine.best(CLOSE)._replace(**change)])


@pytest.mark.parametrize(
    "change",
    [
        {"bag_size": 3},
        {"scores": (0,)},
        {"scores": (2**40, 0)},
        {"known": (codes("Z"),)},
        {"known": (codes("E") * 8,)},
        {"known": (b"", b"")},
    ],
)
def test_a_position_that_does_not_add_up_is_refused(engine, change):
    with pytest.raises(BadInput):
        simulate(engine, replace(CLOSE, **change))
