"""A review that deepens on its own thread while a screen shows it."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import Executor

from tilework.errors import TileworkError
from tilework.study.review.reviewer import DEFAULT_SECONDS, Reviewer, ReviewProgress

DEEPER_SECONDS = 90.0

_log = logging.getLogger(__name__)


class BackgroundReview:
    """Starts at once. Any thread may read it and its reviewer.

    Args:
        pool: runs each step after the first pass, so that reviews which share it take turns.

    Attributes:
        version: rises whenever anything else changes.
        problem: why it broke off, if it did.
    """

    def __init__(
        self, reviewer: Reviewer, seconds: float = DEFAULT_SECONDS, *, pool: Executor | None = None
    ) -> None:
        self._pool = pool
        self.reviewer = reviewer
        self.version = 0
        self.problem: str | None = None
        self._stop, self._idle = threading.Event(), threading.Event()
        self._starting = threading.Lock()
        self._idle.set()
        self.deepen(seconds)

    @property
    def running(self) -> bool:
        return not self._idle.is_set()

    def deepen(self, seconds: float = DEEPER_SECONDS) -> None:
        """Run again for this long, unless it is running now."""
        with self._starting:
            if not self.running:
                self._idle.clear()
                self._stop.clear()
                self.problem = None
                self.version += 1
                threading.Thread(target=self._work, args=(seconds,), daemon=True).start()

    def stop(self) -> None:
        """Keep the results so far."""
        self._stop.set()

    def wait(self, seconds: float) -> None:
        """Return when it has ended, or after this long."""
        self._idle.wait(seconds)

    def _work(self, seconds: float) -> None:
        try:
            steps = self.reviewer.run(seconds, self._stop)
            while self._advance(steps):
                self.version += 1
        except TileworkError as error:
            self.problem = str(error)
        except Exception as error:  # a thread has nobody else to tell
            # While Python exits, a search fails to start its threads. That is not worth a log.
            if threading.main_thread().is_alive():
                _log.exception("A review broke off.")
            self.problem = f"The review broke off: {type(error).__name__}."
        with self._starting:
            self._idle.set()
            self.version += 1

    def _advance(self, steps: Iterator[ReviewProgress]) -> bool:
        def step() -> bool:
            return next(steps, None) is not None

        if self._pool and self.reviewer.progress.first_pass_done and not self._stop.is_set():
            return self._pool.submit(step).result()
        return step()
