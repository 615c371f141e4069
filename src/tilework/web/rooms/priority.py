"""Moves before hints, since all of Python's threads share one core."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Priority:
    """Saving a move gives up the GIL dozens of times, and each time a hint would take it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._urgent = 0

    @contextmanager
    def urgent(self) -> Iterator[None]:
        with self._changed:
            self._urgent += 1
        try:
            yield
        finally:
            with self._changed:
                self._urgent -= 1
                self._changed.notify_all()

    def give_way(self, seconds: float) -> None:
        """Wait until nothing urgent is running, but no longer than ``seconds``."""
        with self._changed:
            self._changed.wait_for(lambda: not self._urgent, seconds)
