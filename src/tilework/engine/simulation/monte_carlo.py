"""Plays each candidate move out over many random deals, to estimate its chance of winning.

A *trial* is one rollout of one candidate.
"""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import inf
from threading import Event, local

from tilework.engine.core.limits import core_count
from tilework.engine.core.position import EnginePosition, Move
from tilework.engine.evaluation.ranking import RankedMoves
from tilework.engine.facade import Engine, require_compiled
from tilework.engine.simulation.deals import has_one_deal, plan_deals
from tilework.engine.simulation.rollouts import Rollouts
from tilework.engine.simulation.rounds import MIN_TRIALS, Batch, Rounds
from tilework.engine.simulation.standings import EquityError, Estimate, Standings
from tilework.errors import BadInput

CANDIDATES = 16
DEFAULT_ROLLOUTS = 5000
BATCH_TURNS = 48  # turns played between checks of the clock: about a millisecond
FULL_ROLLOUT_BAG = 7  # with no more than this in the bag, every trial runs to the end of the game
UNLIMITED_PLIES = 10_000
TILES_PER_TURN = 4  # roughly
# Inference takes about a tenth of a budget. If it is slow, it stops at a greater share of the time.
ROLLOUTS_PER_INFERENCE, INFERENCES_PER_SECOND, MOST_INFERENCE_TIME = 16, 1200, 0.2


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
        adaptive: find the move to play. Those that may be best get more trials, and the figures
            of those with few lean on `Move.equity`. Otherwise all get the same number of trials,
            and the figures are unbiased.

    Raises:
        BadInput: the position does not add up, or a candidate cannot be made.
        TileworkError: the engine is not compiled.
    """
    require_compiled("Simulation")
    _check_limits(seconds=seconds, rollouts=rollouts, plies=plies, threads=threads)
    began = time.perf_counter()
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
    budget, allowed = (inf if limit is None else limit for limit in (rollouts, seconds))

    def has_used(share: float) -> bool:
        is_stopped = stop is not None and stop.is_set()
        return is_stopped or time.perf_counter() - began >= share * allowed

    inferences = int(min(budget / ROLLOUTS_PER_INFERENCE, allowed * INFERENCES_PER_SECOND))
    deals = plan_deals(engine, position, inferences, lambda: has_used(MOST_INFERENCE_TIME))
    per_thread = local()

    def run(batch: Batch) -> bytearray | None:
        if has_used(1) and batch.first >= MIN_TRIALS:
            return None
        if not hasattr(per_thread, "rollouts"):
            depth = min(plies, UNLIMITED_PLIES)
            per_thread.rollouts = Rollouts(engine, prepared, deals, depth, seed)
        runner: Rollouts = per_thread.rollouts
        index = batch.candidate
        return runner.run(packed[index], moves[index].score, leaves[index], batch.first, batch.size)

    settled = has_one_deal(position)
    prior = _equity_error(position) if adaptive and len(moves) > 1 and not settled else None
    threads = threads or core_count()
    turns = min(plies, len(position.unseen) // TILES_PER_TURN)
    size = max(BATCH_TURNS // max(turns, 2), 1)
    with ThreadPoolExecutor(threads, "simulation") as pool:
        map_batches = pool.map if threads > 1 else map
        rounds = Rounds(moves, deals.period, size, lambda batches: map_batches(run, batches))
        if prior:
            settled = rounds.race(prior, budget)
        elif not settled:
            rounds.share_evenly(budget)
    standings = Standings(moves, rounds.trials, prior)
    return Simulation(standings.estimates(), sum(standings.counts), settled)


def _equity_error(position: EnginePosition) -> EquityError:
    if position.bag_size <= FULL_ROLLOUT_BAG:
        return EquityError(10.0, 0.08)
    return EquityError(3.0, 0.0) if position.bag_size > 14 else EquityError(6.0, 0.02)


def _check_limits(**limits: float | None) -> None:
    for name, limit in limits.items():
        if limit is not None and not 0 <= limit < inf:
            raise BadInput(f"A simulation cannot have {limit} {name}.")
