"""How much time, work and how many threads a search may use."""

import os
import time
from math import inf
from threading import Event

from tilework.errors import BadInput


class LimitReached(Exception):
    """Unwinds a search that has reached a limit."""


class SearchLimits:
    """The clock starts when this is created. ``work`` is in the units of `EndgameSolver.work`."""

    def __init__(self, seconds: float | None, work: int | None, stop: Event | None) -> None:
        for limit in seconds, work:
            if limit is not None and not limit >= 0:
                raise BadInput(f"A search cannot be limited to {limit}.")
        self._start = time.perf_counter()
        self._seconds = inf if seconds is None else seconds
        self._work = inf if work is None else work
        self._stop = stop

    def fraction_used(self, work: int) -> float:
        """How much of the tightest limit is used: 1 or more if the search must stop."""
        if not self._seconds or not self._work or (self._stop is not None and self._stop.is_set()):
            return 1.0
        return max((time.perf_counter() - self._start) / self._seconds, work / self._work)

    def check(self, work: int) -> None:
        if self.fraction_used(work) >= 1:
            raise LimitReached


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)  # honours a container's or taskset's limit
    return len(usable(0)) if usable else os.cpu_count() or 1
