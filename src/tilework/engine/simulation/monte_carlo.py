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
from tilework.engine.simulation.deals import MAX_INFERRED, has_one_deal, plan_deals
from tilework.engine.simulation.rollouts import Rollouts
from tilework.engine.simulation.rounds import MIN_TRIALS, Batch, Rounds
from tilework.engine.simulation.stages import UNLIMITED_PLIES, equity_error, usual_plies
from tilework.engine.simulation.standings import Estimate, Standings
from tilework.errors import BadInput

CANDIDATES = 16
DEFAULT_ROLLOUTS = 5000
BATCH_TURNS = 48  # turns played between checks of the clock: about a millisecond
TILES_PER_TURN = 4  # roughly
ROLLOUTS_PER_SECOND = 20_000  # roughly, on one thread
# Inference takes about a tenth of a budget. If it is slow, it stops at a greater share of the time.
ROLLOUTS_PER_INFERENCE, MOST_INFERENCE_TIME = 16, 0.2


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
        plies: turns played after the candidate; by default, up to and including the mover's next,
            and more as the bag runs out.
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
    budget, allowed = (inf if limit is None else limit for limit in (rollouts, seconds))
    expected = min(budget, allowed * ROLLOUTS_PER_SECOND)
    usual = usual_plies(position, expected, for_figures=not adaptive)
    plies = usual if plies is None else min(plies, UNLIMITED_PLIES)
    prepared = engine.prepare(position)
    position.check_complete()
    moves = list(RankedMoves(prepared, candidates) if isinstance(candidates, int) else candidates)
    if not moves:
        raise BadInput("There is no move to simulate.")
    packed = [prepared.pack(move) for move in moves]
    leaves = [prepared.rack.leave_value(move) for move in packed]

    def has_used(share: float) -> bool:
        is_stopped = stop is not None and stop.is_set()
        return is_stopped or time.perf_counter() - began >= share * allowed

    inferences = int(min(expected / ROLLOUTS_PER_INFERENCE, MAX_INFERRED))
    deals = plan_deals(engine, position, inferences, lambda: has_used(MOST_INFERENCE_TIME))
    per_thread = local()

    def run(batch: Batch) -> bytearray | None:
        if has_used(1) and batch.first >= MIN_TRIALS:
            return None
        if not hasattr(per_thread, "rollouts"):
            per_thread.rollouts = Rollouts(engine, prepared, deals, plies, seed)
        runner: Rollouts = per_thread.rollouts
        index = batch.candidate
        return runner.run(packed[index], moves[index].score, leaves[index], batch.first, batch.size)

    settled = has_one_deal(position)
    prior = equity_error(position) if adaptive and len(moves) > 1 and not settled else None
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


def _check_limits(**limits: float | None) -> None:
    for name, limit in limits.items():
        if limit is not None and not 0 <= limit < inf:
            raise BadInput(f"A simulation cannot have {limit} {name}.")
