"""Puts moves in order of equity, working out only as many equities as that needs."""

from collections.abc import Callable
from heapq import heappop, heappush
from threading import Lock

from tilework.engine.movegen.move_list import MoveList

Entry = tuple[int, int, int]  # a packed move, its score and its equity


class Ranking:
    """Every move and the pass, whose equity is adjusted just enough to rank it first or last.

    Args:
        found: the moves, each with a ceiling on its equity.
        equity_of: gives the equity of a move and its score. None if the ceilings are exact.
    """

    def __init__(
        self,
        found: MoveList,
        equity_of: Callable[[int, int], int] | None,
        pass_equity: int,
        pass_wins: bool,
    ) -> None:
        self.count = found.count + 1
        self._found, self._equity_of = found, equity_of
        self._pass_equity, self._pass_wins = pass_equity, pass_wins
        self._ranked: list[Entry] = []
        self._waiting: list[Entry] = []  # a heap of negated equities and moves, with their scores
        self._lock = Lock()

    def entry(self, rank: int) -> Entry:
        rank -= self._pass_wins
        if 0 <= rank < self._found.count:
            return self._move(rank)
        if not self._found.count:
            return 0, 0, self._pass_equity
        if rank < 0:
            return 0, 0, max(self._pass_equity, self._move(0)[2] + 1)
        return 0, 0, min(self._pass_equity, self._move(rank - 1)[2])

    def _move(self, rank: int) -> Entry:
        if self._equity_of is None:
            return self._found.entry(rank)
        with self._lock:
            while len(self._ranked) <= rank:
                self._ranked.append(self._next(self._equity_of))
        return self._ranked[rank]

    def _next(self, equity_of: Callable[[int, int], int]) -> Entry:
        waiting = self._waiting
        for rank in range(len(self._ranked) + len(waiting), self._found.count):
            move, score, ceiling = self._found.entry(rank)
            if waiting and waiting[0] < (-ceiling, -move):
                break
            heappush(waiting, (-equity_of(move, score), -move, score))
        equity, move, score = heappop(waiting)
        return -move, score, -equity
