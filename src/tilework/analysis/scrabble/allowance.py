"""Shares one search's limit, of time or of work, among its steps."""

import time
from dataclasses import replace
from math import inf
from random import Random

from tilework.analysis.effort import Effort
from tilework.engine import ROLLOUTS_PER_SECOND, core_count
from tilework.errors import BadInput

SOLVER_WORK_PER_ROLLOUT = 1500  # what the solver does in the time of one


class Allowance:
    """What is left of an `Effort`. One with no limit is given ``default_work``.

    Attributes:
        size: the whole limit, in rollouts.
    """

    def __init__(self, effort: Effort, default_work: int) -> None:
        for limit in effort.seconds, effort.work, effort.threads:
            if limit is not None and not 0 <= limit < inf:
                raise BadInput(f"A search cannot be limited to {limit}.")
        self._effort, self._random = effort, Random(effort.seed)
        self._deadline = time.perf_counter() + (effort.seconds or 0)
        self._work = default_work if effort.work is None else effort.work
        self.size: float = self._work
        if effort.seconds is not None:
            self.size = effort.seconds * ROLLOUTS_PER_SECOND * (effort.threads or core_count())

    @property
    def is_stopped(self) -> bool:
        return self._effort.is_stopped

    def to_simulate(self, share: float = 1) -> Effort:
        """That share of what is left, with deals of its own."""
        effort = replace(self._effort, seed=self._random.getrandbits(32))
        if effort.seconds is not None:
            left = max(self._deadline - time.perf_counter(), 0.0)
            return replace(effort, seconds=share * left, work=None)
        work = round(share * self._work)
        self._work -= work
        return replace(effort, work=work)

    def to_solve(self, share: float = 1) -> Effort:
        """The same for the solver, whose answer to a work limit repeats only on one thread."""
        effort = self.to_simulate(share)
        if effort.work is None:
            return effort
        return replace(effort, work=effort.work * SOLVER_WORK_PER_ROLLOUT, threads=1)
