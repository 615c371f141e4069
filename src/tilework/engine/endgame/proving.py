"""The sequence of searches that finds an endgame's best line and then proves it.

Searches of growing depth find a good line quickly. Its gain is then proved as two bounds, by
null-window searches as in MTD(f). For each, one player tries every move, while the other needs only
one good reply to each and keeps a small depth. A bound that fails moves the gain, and the line.
"""

from collections.abc import Callable
from typing import NamedTuple

from tilework.engine.core.limits import LimitReached, SearchLimits
from tilework.engine.endgame.negamax import UNLIMITED
from tilework.engine.endgame.team import PackedLine, SolverTeam

MAX_GAIN = 20_000  # more than any endgame can yield
DEPTHS = 1, 2, 3, 5, 7
WIDER_DEPTHS = 10, 13
NARROW_DEPTH = 3
SLOW_LINE = 5  # moves


class Answer(NamedTuple):
    gain: int
    line: PackedLine
    proved: bool


class Proof:
    """One endgame's search. ``is_allowed`` says which moves, with their scores, may come first."""

    def __init__(self, team: SolverTeam, is_allowed: Callable[[int, int], bool]) -> None:
        self._team = team
        self._is_allowed = is_allowed
        self._answer = Answer(0, [], False)

    def run(self, limits: SearchLimits, repeatable: bool) -> Answer:
        """Depth 0 follows a single line, and is never interrupted, so there is always an answer.

        If ``repeatable``, the line proved does not depend on how the threads took turns.
        """
        self._find_line(0)
        self._team.poll = limits.check
        try:
            for depth in DEPTHS:
                if not self._answer.proved:
                    limits.check(self._team.work)
                    self._find_line(depth)
            if repeatable or not self._answer.proved:
                gain = self._answer.gain if self._answer.proved else self._prove_gain(limits)
                self._search(gain - 1, gain + 1, UNLIMITED, UNLIMITED, repeatable)
                self._answer = Answer(*self._team.best_line(), True)
        except LimitReached:
            pass
        return self._answer

    def _prove_gain(self, limits: SearchLimits) -> int:
        gain = self._answer.gain
        # A proof of slow play may never get past the first moves, so look more widely before it.
        for wide in WIDER_DEPTHS if len(self._answer.line) >= SLOW_LINE else ():
            gain = self._bound_gain(gain, wide, NARROW_DEPTH, limits)
        return self._bound_gain(gain, UNLIMITED, DEPTHS[-1], limits)

    def _bound_gain(self, gain: int, wide: int, narrow: int, limits: SearchLimits) -> int:
        """From a guess, find the gain on which neither player can improve at the wide depth."""
        lower, upper = -MAX_GAIN, MAX_GAIN
        while lower < upper:
            limits.check(self._team.work)
            if lower < gain:
                found, proved = self._search(gain - 1, gain, narrow, wide)
                holds = found >= gain
                lower, upper = (found, upper) if holds else (lower, found if proved else upper)
            else:
                found, proved = self._search(gain, gain + 1, wide, narrow)
                holds = found <= gain
                lower, upper = (lower, found) if holds else (found if proved else lower, upper)
            if not (holds or proved):
                narrow += 1  # or the gain might move to and fro for ever
            if found != gain:
                self._find_line(DEPTHS[-1])
            gain = min(max(found, lower), upper)
        return gain

    def _find_line(self, depth: int) -> None:
        try:
            _, proved = self._search(-MAX_GAIN, MAX_GAIN, depth, depth)
        except LimitReached:
            # The previous best move is searched first, so a partial result is no worse.
            gain, line = self._team.best_line()
            if line and self._is_allowed(*line[0]):
                self._answer = Answer(gain, line, False)
            raise
        self._answer = Answer(*self._team.best_line(), proved)

    def _search(
        self, alpha: int, beta: int, depth: int, reply_depth: int, fixed_order: bool = False
    ) -> tuple[int, bool]:
        while True:
            result = self._team.search(alpha, beta, depth, reply_depth, fixed_order)
            _, line = self._team.best_line()
            if not line or self._is_allowed(*line[0]):
                return result
            self._team.exclude(line[0][0])
