"""Telling a held key from one that is pressed again.

A terminal reports both alike. A held key gives one press, a delay, and then a stream of repeats, so
a second press is kept back for a moment to see whether a stream follows.
"""

from typing import Generic, TypeVar

_T = TypeVar("_T")

REPEAT_GAP = 0.12  # longer than the gap between a keyboard's repeats, in seconds
_FIRST_REPEAT_DELAY = 1.0
# Keys that arrive together were pasted, or typed ahead over a slow link.
_SHORTEST_REPEAT = 0.012
_LONGEST_BURST = 7
_CONFIRMING_KEYS = ("enter", "space")


class HeldKeys(Generic[_T]):
    """Passes on every event in order, except the repeats of a held key."""

    def __init__(self) -> None:
        self._key = ""
        self._latest = 0.0
        self._first_repeat = 0.0
        self._waiting: list[_T] = []
        self._is_held = False

    @property
    def is_waiting(self) -> bool:
        """If so, call `release` when no key has come for `REPEAT_GAP`."""
        return bool(self._waiting)

    def press(self, key: str, time: float, event: _T) -> list[_T]:
        """The events to act on now. An empty ``key`` is one that is meant to repeat."""
        gap, self._latest = time - self._latest, time
        if not key or key != self._key or gap > _FIRST_REPEAT_DELAY:
            self._key, self._is_held = key, False
            return [*self.release(), event]
        released: list[_T] = []
        if gap > REPEAT_GAP:
            released, self._is_held = self.release(), False
        if not self._is_held:
            if not self._waiting:
                self._first_repeat = time
            self._waiting.append(event)
            if self._is_stream():
                self._waiting, self._is_held = [], True
        return released

    def release(self) -> list[_T]:
        released, self._waiting = self._waiting, []
        return released

    def _is_stream(self) -> bool:
        # A quick typist can give a letter three times running: HHH is Leary's centre, across.
        most_by_hand = 1 if self._key in _CONFIRMING_KEYS else 2
        gaps = len(self._waiting) - 1
        is_spread_out = self._latest - self._first_repeat > gaps * _SHORTEST_REPEAT
        return len(self._waiting) > (most_by_hand if is_spread_out else _LONGEST_BURST)
