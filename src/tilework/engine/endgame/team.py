"""Several threads that search one endgame together, through one transposition table."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import Self

from tilework.engine.core.limits import LimitReached
from tilework.engine.endgame.negamax import EndgameSolver
from tilework.engine.endgame.transposition import TableMemory
from tilework.engine.movegen.board import EngineBoard

PackedLine = list[tuple[int, int]]  # packed moves, with their scores

SOLO_WORK = 300_000  # most endgames are proved by now, in less time than threads would repay


class SolverTeam:
    """Works like an `EndgameSolver`. Every thread makes each search, and the first to end answers.

    They divide the work by leaving each other's moves until last: see `AlphaBeta.search_moves`.

    Attributes:
        span: the work of the busiest thread in each search, summed.
    """

    def __init__(
        self,
        start: EngineBoard,
        move: int,
        own: bytes,
        theirs: bytes,
        last_pass: bool,
        threads: int,
    ) -> None:
        """It begins as `EndgameSolver.load` does."""
        self._position = start, move, own, theirs, last_pass
        self._threads = threads
        self._memory = TableMemory()
        self._excluded: list[int] = []
        self._solvers = [self._new_solver()]
        self._answering = self._solvers[0]
        self._pool = ThreadPoolExecutor(max(threads - 1, 1), "endgame")
        self._finished = Event()
        self.poll: Callable[[int], None] | None = None
        self.span = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._finished.set()
        self._pool.shutdown()
        for solver in self._solvers:
            solver.poll = None  # so that the table is freed without waiting for the collector

    @property
    def work(self) -> int:
        return sum(solver.work for solver in self._solvers)

    def exclude(self, play: int) -> None:
        self._excluded.append(play)
        for solver in self._solvers:
            solver.exclude(play)

    def best_line(self) -> tuple[int, PackedLine]:
        return self._answering.best_line()

    def search(
        self, alpha: int, beta: int, depth: int, reply_depth: int, fixed_order: bool = False
    ) -> tuple[int, bool]:
        while self._wants_help():
            self._solvers.append(self._new_solver())
        answers: list[tuple[EndgameSolver, tuple[int, bool]]] = []

        def run(solver: EndgameSolver) -> int:
            work = solver.work
            solver.shares_search, solver.fixed_order = len(self._solvers) > 1, fixed_order
            try:
                with suppress(LimitReached):
                    answers.append((solver, solver.search(alpha, beta, depth, reply_depth)))
            finally:
                self._finished.set()
            return solver.work - work

        self._finished.clear()
        self._memory.clear_marks()
        self._answering, *others = self._solvers
        helpers = [self._pool.submit(run, solver) for solver in others]
        self.span += max([run(self._answering), *(helper.result() for helper in helpers)])
        if answers:
            self._answering, answer = answers[0]
            return answer
        if self._wants_help():
            return self.search(alpha, beta, depth, reply_depth, fixed_order)
        raise LimitReached

    def _new_solver(self) -> EndgameSolver:
        solver = EndgameSolver(self._position[0].empty_copy(), self._memory)
        solver.load(*self._position)
        for play in self._excluded:
            solver.exclude(play)
        solver.poll = self._poll
        return solver

    def _wants_help(self) -> bool:
        return len(self._solvers) < self._threads and self.work >= SOLO_WORK

    def _poll(self, _: int) -> None:
        if self._finished.is_set() or self._wants_help():
            raise LimitReached
        if self.poll is not None:
            self.poll(self.work)
