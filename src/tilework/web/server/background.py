"""Work that gives way to moves, and ends as soon as nobody is waiting for it."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, Executor
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

from tilework.web.server.dependencies import in_pool

_T = TypeVar("_T")
Checkpoint = Callable[[], None]

# With no pause at all, this thread would take the GIL back before a waiting one had woken.
_PAUSE_SECONDS = 0.0002


async def in_background(pool: Executor, work: Callable[[Checkpoint], _T]) -> _T:
    """``work`` must call its argument often. That releases the GIL, and raises once cancelled."""
    cancelled = threading.Event()

    def checkpoint() -> None:
        time.sleep(_PAUSE_SECONDS)
        if cancelled.is_set():
            raise CancelledError

    try:
        return await in_pool(pool, work, checkpoint)
    finally:
        cancelled.set()


async def while_connected(request: Request, work: Coroutine[Any, Any, _T]) -> _T:
    """Cancels the work if the client leaves. Any body must have been read already."""
    task, left = asyncio.create_task(work), asyncio.create_task(_disconnection(request))
    try:
        await asyncio.wait([task, left], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise ClientDisconnect
        return task.result()
    finally:
        task.cancel()
        left.cancel()


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
