"""The limits on one search."""

from dataclasses import dataclass
from threading import Event


@dataclass(frozen=True)
class Effort:
    """With no time limit and no ``stop``, one seed always gives the same answer.

    Attributes:
        work: a limit in rollouts for a simulation, or in plays listed for the endgame solver.
        threads: None for every core.
        stop: set it from another thread to have the answer so far.
    """

    seconds: float | None = None
    threads: int | None = None
    stop: Event | None = None
    seed: int = 0
    work: int | None = None

    @property
    def is_stopped(self) -> bool:
        return self.stop is not None and self.stop.is_set()
