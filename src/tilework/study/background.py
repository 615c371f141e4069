"""Work that goes on in steps, on its own thread, while a screen shows it."""

import logging
import threading
from collections.abc import Callable, Iterator

from tilework.errors import TileworkError

Steps = Iterator[object]

_log = logging.getLogger(__name__)


class BackgroundWork:
    """Any thread may read it. ``name`` is what an error calls it.

    Attributes:
        version: rises whenever anything else changes.
        problem: why it broke off, if it did.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self.version = 0
        self.problem: str | None = None
        self._stop, self._idle = threading.Event(), threading.Event()
        self._starting = threading.Lock()
        self._idle.set()

    @property
    def running(self) -> bool:
        return not self._idle.is_set()

    def start(self, steps: Callable[[threading.Event], Steps]) -> None:
        """Unless it is running now. ``steps`` is given the event that asks it to stop."""
        with self._starting:
            if not self.running:
                self._idle.clear()
                self._stop.clear()
                self.problem = None
                self.version += 1
                threading.Thread(target=self._work, args=(steps,), daemon=True).start()

    def stop(self) -> None:
        """Keep the results so far."""
        self._stop.set()

    def wait(self, seconds: float) -> None:
        """Return when it has ended, or after this long."""
        self._idle.wait(seconds)

    def _work(self, make_steps: Callable[[threading.Event], Steps]) -> None:
        try:
            steps = make_steps(self._stop)
            while self._advance(steps):
                self.version += 1
        except TileworkError as error:
            self.problem = str(error)
        except Exception as error:  # a thread has nobody else to tell
            # While Python exits, a search fails to start its threads. That is not worth a log.
            if threading.main_thread().is_alive():
                _log.exception("A %s broke off.", self._name)
            self.problem = f"The {self._name} broke off: {type(error).__name__}."
        with self._starting:
            self._idle.set()
            self.version += 1

    def _advance(self, steps: Steps) -> bool:
        return next(steps, None) is not None
