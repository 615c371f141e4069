"""Sharing independent jobs among threads, processes or the machines of a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.synchronize import Barrier
from types import ModuleType
from typing import Any, Generic, TypeVar

from tilework.errors import TileworkError
from tilework.study.cluster import on_cluster

Shared = TypeVar("Shared")
Job = TypeVar("Job")
Result = TypeVar("Result")

_JOBS_AHEAD = 8  # queued for each worker: enough that none idles, few enough to bound memory
_MOST_PROCESSES = 61 if sys.platform == "win32" else 1024

_process_state: dict[str, Any] = {}


@dataclass(frozen=True)
class WorkerPool(Generic[Shared]):
    """``count`` workers that each hold the same shared value."""

    count: int
    _submit: Callable[[Callable[[Shared, Any], Any], Any], "Future[Any]"]

    def map(self, work: Callable[[Shared, Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """``work(shared, job)`` for each job, in order."""
        pending: deque[Future[Result]] = deque()
        for job in jobs:
            pending.append(self._submit(work, job))
            if len(pending) > _JOBS_AHEAD * self.count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    def split(self, numbers: range, largest: int) -> Iterator[range]:
        """Jobs of at most ``largest`` numbers, and enough of them to keep every worker busy."""
        size = max(1, min(largest, len(numbers) // (_JOBS_AHEAD * self.count)))
        return (numbers[start : start + size] for start in range(0, len(numbers), size))


@contextmanager
def worker_pool(
    shared: Shared,
    prepare: Callable[[Shared], object],
    count: int,
    in_threads: bool,
    scheduler: str | None = None,
) -> Iterator[WorkerPool[Shared]]:
    """Start workers, send each the shared value once, and wait until all have run ``prepare``.

    A worker that joins a cluster later is not prepared, so the work must not depend on that.

    Args:
        count: how many work at once on this machine.
        in_threads: use threads, for work that releases the GIL or cannot be pickled.
        scheduler: the address of a Dask cluster, to use in place of this machine.
    """
    if scheduler is not None:
        with on_cluster(scheduler, shared, prepare) as (threads, submit):
            yield WorkerPool(threads, submit)
    elif in_threads or count == 1:
        prepare(shared)
        pool = ThreadPoolExecutor(count)
        try:
            yield WorkerPool(count, lambda work, job: pool.submit(work, shared, job))
        finally:
            pool.shutdown(cancel_futures=True)
    else:
        try:
            with _process_pool(shared, prepare, min(count, _MOST_PROCESSES)) as workers:
                yield workers
        except BrokenProcessPool as error:
            raise TileworkError("A worker process ended before its games were played.") from error


@contextmanager
def _process_pool(
    shared: Shared, prepare: Callable[[Shared], object], count: int
) -> Iterator[WorkerPool[Shared]]:
    spawn = multiprocessing.get_context("spawn")  # forking a process with threads can hang
    # Workers exit as soon as this process's end of the pipe closes: on leaving the block, even
    # in the middle of a game, or when this process is killed.
    worker_end, parent_end = spawn.Pipe(duplex=False)
    state = shared, spawn.Barrier(count), worker_end
    with worker_end, ProcessPoolExecutor(count, spawn, _start_process, state) as pool, parent_end:
        with _ctrl_c_blocked(), _script_hidden():
            starts = [pool.submit(_prepare_process, prepare) for _ in range(count)]
        for start in starts:
            start.result()
        yield WorkerPool(count, lambda work, job: pool.submit(_run_job, work, job))


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process started meanwhile inherits the block, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _script_hidden() -> Iterator[None]:
    """Otherwise each new process would run the user's script again. The work needs none of it."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


def _start_process(shared: object, barrier: Barrier, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_exit_when_closed, args=[pipe], daemon=True).start()
    _process_state.update(shared=shared, barrier=barrier)


def _exit_when_closed(pipe: Connection) -> None:
    wait([pipe])
    os._exit(0)


def _prepare_process(prepare: Callable[[Any], object]) -> None:
    try:
        prepare(_process_state["shared"])
    finally:
        _process_state["barrier"].wait()  # so that each process takes exactly one of these jobs


def _run_job(work: Callable[[Any, Job], Result], job: Job) -> Result:
    return work(_process_state["shared"], job)
