"""A review that deepens on its own thread while a screen shows it."""

from concurrent.futures import Executor
from functools import partial

from tilework.study.background import BackgroundWork, Steps
from tilework.study.review.reviewer import DEFAULT_SECONDS, Reviewer

DEEPER_SECONDS = 90.0


class BackgroundReview(BackgroundWork):
    """Starts at once. Any thread may read its reviewer.

    Args:
        pool: runs each step after the first pass, so that reviews which share it take turns.
    """

    def __init__(
        self, reviewer: Reviewer, seconds: float = DEFAULT_SECONDS, *, pool: Executor | None = None
    ) -> None:
        super().__init__("review")
        self._pool = pool
        self.reviewer = reviewer
        self.deepen(seconds)

    def deepen(self, seconds: float = DEEPER_SECONDS) -> None:
        """Run again for this long, unless it is running now."""
        self.start(partial(self.reviewer.run, seconds))

    def _advance(self, steps: Steps) -> bool:
        if self._pool and self.reviewer.progress.first_pass_done and not self._stop.is_set():
            return self._pool.submit(super()._advance, steps).result()
        return super()._advance(steps)
