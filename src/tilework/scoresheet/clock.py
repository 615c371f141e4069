"""A scoresheet's clock. It is saved beside the sheet, so that an undo gives no time back."""

from collections.abc import Callable
from contextlib import suppress

from tilework.errors import StorageError
from tilework.games.scrabble.options import ScrabbleOptions
from tilework.store.rows import Clocks as Times
from tilework.table.clocks import Clocks

SAVE_SECONDS = 3


class SheetClock:
    """Only the program that started it runs it. Others show the times that were last saved."""

    def __init__(
        self,
        times: Times,
        options: ScrabbleOptions,
        save: Callable[[Times], None],
        now: Callable[[], float],
    ) -> None:
        self._clocks, self._write = Clocks(times, options.overtime_ms, now), save
        self._saved_at = now()

    @property
    def running(self) -> int | None:
        return self._clocks.running

    @property
    def is_paused(self) -> bool:
        """Whether it has been used, and is not running now."""
        return self.running is None and len(set(self._clocks.remaining or ())) > 1

    def read(self) -> Times:
        """Each player's milliseconds, or None with no clock."""
        self._clocks.charge()
        if self._clocks.now() - self._saved_at >= SAVE_SECONDS:
            self._save()
        return self._clocks.remaining

    def run(self, seat: int | None) -> None:
        self._clocks.charge()
        self._save()
        self._clocks.set(self._clocks.remaining, seat)

    def reset(self, times: Times) -> None:
        self._write(times)
        self._clocks.set(times, None)

    def follow(self, saved: Times) -> None:
        if self.running is None:
            self._clocks.set(saved, None)

    def _save(self) -> None:
        self._saved_at = self._clocks.now()
        if self.running is not None:
            with suppress(StorageError):  # the next entry reports it
                self._write(self._clocks.remaining)


def full_clocks(options: ScrabbleOptions, seats: int) -> Times:
    return (options.clock_ms,) * seats if options.clock_ms else None
