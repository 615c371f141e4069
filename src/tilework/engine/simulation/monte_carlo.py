"""Plays each candidate move out over many random deals, to estimate its chance of winning.

A *trial* is one rollout of one candidate. Trials run in rounds, and each round is planned only
from the rounds before it, so the number of threads never changes the answer.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import inf, sqrt
from threading import Event, local
from typing import NamedTuple

from tilework.engine.core.limits import core_count
from tilework.engine.core.position import EnginePosition, Move
from tilework.engine.evaluation.ranking import RankedMoves
from tilework.engine.facade import Engine, require_compiled
from tilework.engine.simulation import allocation
from tilework.engine.simulation.rollouts import Rollouts, RolloutStats
from tilework.errors import BadInput

CANDIDATES = 16
DEFAULT_ROLLOUTS = 5000
MIN_TRIALS = 2  # a candidate gets these whatever the limits: an error bar needs two
BATCH_TURNS = 48  # turns played between checks of the clock: about a millisecond
FULL_ROLLOUT_BAG = 7  # with no more than this in the bag, every trial runs to the end of the game
UNLIMITED_PLIES = 10_000
TILES_PER_TURN = 4  # roughly


@dataclass(frozen=True)
class Estimate:
    """The result for one move. Errors are one standard error of the sampling.

    Attributes:
        win_chance: from 0 to 1; a shared win counts in part.
        spread: the expected final lead over the best of the other players.
        gap_error: the error of the difference from the best move's `win_chance`. Both had the
            same deals, so it is smaller than the two errors suggest.
    """

    move: Move
    win_chance: float
    win_error: float
    gap_error: float
    spread: float
    spread_error: float
    trials: int


@dataclass(frozen=True)
class Simulation:
    """Estimates, best first. ``settled`` means it stopped because more trials would not help."""

    estimates: tuple[Estimate, ...]
    rollouts: int
    settled: bool

    @property
    def best(self) -> Move:
        return self.estimates[0].move


def simulate(
    engine: Engine,
    position: EnginePosition,
    candidates: int | Sequence[Move] = CANDIDATES,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    plies: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    stop: Event | None = None,
    adaptive: bool = True,
) -> Simulation:
    """Rank moves by their chance of winning, with a little weight on spread.

    Args:
        candidates: the moves to compare, or how many of the best by equity.
        seconds: a time limit.
        rollouts: a work budget. With no time limit, one seed always gives the same answer.
        plies: turns played after the candidate; by default, up to and including the mover's next.
        threads: by default, one for each core.
        stop: set it from another thread to get the answer so far at once.
        adaptive: give more trials to moves that may be best. Otherwise all get the same number.

    Raises:
        BadInput: the position does not add up, or a candidate cannot be made.
        TileworkError: the engine is not compiled.
    """
    require_compiled("Simulation")
    _check_limits(seconds=seconds, rollouts=rollouts, plies=plies, threads=threads)
    deadline = inf if seconds is None else time.perf_counter() + seconds
    if rollouts is None and seconds is None:
        rollouts = DEFAULT_ROLLOUTS
    if plies is None:
        plies = UNLIMITED_PLIES if position.bag_size <= FULL_ROLLOUT_BAG else len(position.scores)
    prepared = engine.prepare(position)
    position.check_complete()
    moves = list(RankedMoves(prepared, candidates) if isinstance(candidates, int) else candidates)
    if not moves:
        raise BadInput("There is no move to simulate.")
    packed = [prepared.pack(move) for move in moves]
    leaves = [prepared.rack.leave_value(move) for move in packed]
    per_thread = local()

    def run(batch: _Batch) -> bytearray | None:
        out_of_time = time.perf_counter() >= deadline or (stop is not None and stop.is_set())
        if out_of_time and batch.first >= MIN_TRIALS:
            return None
        if not hasattr(per_thread, "rollouts"):
            game = engine.game(position.spec)
            per_thread.rollouts = Rollouts(game, prepared, min(plies, UNLIMITED_PLIES), seed)
        runner: Rollouts = per_thread.rollouts
        index = batch.candidate
        return runner.run(packed[index], moves[index].score, leaves[index], batch.first, batch.size)

    stats = [RolloutStats() for _ in moves]
    plan = allocation.next_targets if adaptive and len(moves) > 1 else allocation.even_targets
    budget = inf if rollouts is None else rollouts
    threads = threads or core_count()
    turns = min(plies, len(position.unseen) // TILES_PER_TURN)
    size = max(BATCH_TURNS // max(turns, 2), 1)
    with ThreadPoolExecutor(threads, "simulation") as pool:
        map_batches = pool.map if threads > 1 else map
        settled = _sample(stats, plan, budget, size, lambda batches: map_batches(run, batches))
    return Simulation(_estimates(moves, stats), sum(own.count for own in stats), settled)


class _Batch(NamedTuple):
    first: int
    size: int
    candidate: int


def _sample(
    stats: list[RolloutStats],
    plan: Callable[[Sequence[RolloutStats]], dict[int, int]],
    budget: float,
    batch_size: int,
    run: Callable[[list[_Batch]], Iterator[bytearray | None]],
) -> bool:
    """Run rounds of trials. Returns True if the plan finished, False if a limit came first."""

    def run_round(targets: dict[int, int], budget_left: float) -> bool:
        wanted = _batches(stats, targets, batch_size)
        batches = _trim_to_budget(wanted, budget_left)
        complete = batches == wanted
        for batch, outcomes in zip(batches, run(batches), strict=True):
            # Trials are paired by number, so every batch after a skipped one is dropped too.
            if outcomes is not None and stats[batch.candidate].count == batch.first:
                stats[batch.candidate].extend(outcomes)
            else:
                complete = False
        return complete

    indexes = range(len(stats))
    run_round(dict.fromkeys(indexes, MIN_TRIALS), inf)
    first = int(min(allocation.FIRST_TRIALS, budget / len(stats)))
    targets = dict.fromkeys(indexes, first)
    while targets:
        if not run_round(targets, budget - sum(own.count for own in stats)):
            return False
        targets = plan(stats)
    return True


def _batches(stats: list[RolloutStats], targets: dict[int, int], size: int) -> list[_Batch]:
    """Earlier deals come first, so a round cut short gives its candidates equal trials."""
    return sorted(
        _Batch(first, min(size, target - first), index)
        for index, target in targets.items()
        for first in range(stats[index].count, target, size)
    )


def _trim_to_budget(batches: list[_Batch], budget_left: float) -> list[_Batch]:
    kept = []
    for batch in batches:
        if budget_left > 0:
            kept.append(batch._replace(size=int(min(batch.size, budget_left))))
        budget_left -= batch.size
    return kept


def _estimates(moves: list[Move], stats: list[RolloutStats]) -> tuple[Estimate, ...]:
    """Each move is measured against the most-sampled one, on the deals that both had."""
    baseline = allocation.most_sampled(stats)
    order = allocation.best_first(stats)

    def paired_estimate(own: RolloutStats, per_win: float, per_point: float) -> tuple[float, float]:
        baseline_mean = baseline.mean(per_win, per_point)[0]
        variance = own.mean(per_win, per_point)[1]
        gap, gap_variance = own.mean(per_win, per_point, baseline)
        unshared = 1 / own.count - 1 / baseline.count
        return baseline_mean + gap, sqrt(variance / baseline.count + gap_variance * unshared)

    estimates = []
    for index in order:
        own, best = stats[index], stats[order[0]]
        win, win_error = paired_estimate(own, 1, 0)
        gap_error = sqrt(own.mean(1, 0, best)[1] / min(own.count, best.count))
        chance = min(max(win, 0.0), 1.0)
        spread = paired_estimate(own, 0, 1)
        estimates.append(Estimate(moves[index], chance, win_error, gap_error, *spread, own.count))
    return tuple(estimates)


def _check_limits(**limits: float | None) -> None:
    for name, limit in limits.items():
        if limit is not None and not 0 <= limit < inf:
            raise BadInput(f"A simulation cannot have {limit} {name}.")
