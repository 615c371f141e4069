"""A WebSocket with limits, timeouts and a heartbeat, whatever messages it carries.

A route needs only::

    async with Channel(websocket) as channel:
        hello = await channel.hello(adapter)   # then check its token, or raise
        channel.mark_authenticated()
        async for text in channel:
            channel.send({...})

An error that leaves the block is sent to the page, and closes the socket with 4000 + its status.
"""

import asyncio
import contextlib
import threading
from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from tilework.errors import BadInput
from tilework.web.protocol.encoding import encode_message
from tilework.web.protocol.errors import TooMany, TooSlow, Unauthorized, describe_error
from tilework.web.protocol.messages import ErrorMessage, PongMessage
from tilework.web.protocol.parsing import parse
from tilework.web.protocol.requests import Ping
from tilework.web.rooms.limits import Limits, RateLimiter

_T = TypeVar("_T")
_NORMAL_CLOSE = 1000
_ERROR_CLOSE = 4000


@dataclass
class ConnectionCounter:
    """Counts the open sockets of one server. Only the event loop uses it."""

    limits: Limits
    open: int = 0
    unauthenticated: Counter[str] = field(default_factory=Counter)  # by client address

    def is_full(self, address: str) -> bool:
        waiting, limits = self.unauthenticated[address], self.limits
        return self.open > limits.sockets or waiting > limits.unauthenticated_per_address


class _OutgoingMessage(NamedTuple):
    data: bytes
    replaceable: bool = False


_PONG = _OutgoingMessage(to_json(PongMessage(type="pong")))


class Channel:
    """`send` and `close` never block, and any thread may call them.

    ``messages`` overrides `Limits.messages` for this socket.
    """

    def __init__(self, websocket: WebSocket, *, messages: int = 0) -> None:
        self._socket = websocket
        self._counter: ConnectionCounter = websocket.app.state.connections
        limits = self._counter.limits
        self._limits = replace(limits, messages=messages or limits.messages)
        self._loop = asyncio.get_running_loop()
        self._loop_thread = threading.get_ident()
        self._address = websocket.client.host if websocket.client else ""
        self._is_authenticated = False
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._outbox: deque[_OutgoingMessage] = deque()
        self._outbox_changed = asyncio.Event()
        self._close_code: int | None = None

    async def __aenter__(self) -> Self:
        await self._socket.accept()
        self._counter.open += 1
        self._counter.unauthenticated[self._address] += 1
        self._reader = asyncio.create_task(self._read())
        self._writer = asyncio.create_task(self._write())
        if self._counter.is_full(self._address):
            self._close(TooMany("The server has too many connections; try again shortly."))
        return self

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        handled = isinstance(error, Exception)
        try:
            self.close(error if isinstance(error, Exception) else None)
            if handled or error is None:
                await self._writer
        finally:
            self._reader.cancel()
            self._writer.cancel()
            self.mark_authenticated()  # a closed socket counts towards neither limit
            self._counter.open -= 1
        return handled

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> str:
        text = await self._inbox.get()
        if text is None or self._close_code is not None:
            raise StopAsyncIteration
        return text

    async def hello(self, adapter: TypeAdapter[_T]) -> _T:
        """The first message. It carries the token, which in a URL would end up in logs."""
        try:
            async with asyncio.timeout(self._limits.hello_wait):
                text = await anext(self, None)
        except TimeoutError:
            raise TooSlow("No token arrived in time.") from None
        if text is None:
            raise Unauthorized("No token arrived.")
        return parse(adapter, text)

    def mark_authenticated(self) -> None:
        if not self._is_authenticated:
            self._is_authenticated = True
            self._counter.unauthenticated -= Counter([self._address])

    def send(self, message: Mapping[str, object], *, replaceable: bool = False) -> None:
        """A replaceable message that is still unsent is dropped if another follows directly."""
        outgoing = _OutgoingMessage(encode_message(message), replaceable)
        if threading.get_ident() == self._loop_thread:  # waking the loop costs two system calls
            self._loop.call_soon(self._enqueue, outgoing)
        else:
            self._loop.call_soon_threadsafe(self._enqueue, outgoing)

    def close(self, reason: Exception | None = None) -> None:
        self._loop.call_soon_threadsafe(self._close, reason)

    def _enqueue(self, message: _OutgoingMessage) -> None:
        if self._close_code is not None:
            return
        if message.replaceable and self._outbox and self._outbox[-1].replaceable:
            self._outbox.pop()
        self._outbox.append(message)
        self._outbox_changed.set()
        if len(self._outbox) > self._limits.unsent_messages:
            self._outbox.clear()
            self._close(TooSlow("This device is not keeping up."))

    def _close(self, reason: Exception | None) -> None:
        code = _ERROR_CLOSE + self._report(reason) if reason else _NORMAL_CLOSE
        if self._close_code is None:
            self._close_code = code
            self._outbox_changed.set()
            self._inbox.put_nowait(None)

    def _report(self, reason: Exception) -> int:
        """Tell the page of an error, and return its HTTP status."""
        status, error = describe_error(reason)
        self._enqueue(_OutgoingMessage(to_json(ErrorMessage(type="error", error=error))))
        return status

    async def _read(self) -> None:
        rate = RateLimiter(self._limits.messages, self._limits.messages_within)
        while self._close_code is None:
            try:
                async with asyncio.timeout(self._limits.silence):
                    message = await self._socket.receive()
            except TimeoutError:
                self._close(TooSlow("This device has gone quiet."))
                return
            if message["type"] == "websocket.disconnect":
                self._inbox.put_nowait(None)
                return
            if rate.is_full or self._inbox.qsize() >= self._limits.messages:
                self._close(TooMany("This device sent too many messages."))
                return
            rate.record()
            if (text := message.get("text")) is None:
                self._report(BadInput("Messages must be text."))
            elif _is_ping(text):  # answered here, so that it never waits behind a slow request
                self._enqueue(_PONG)
            else:
                self._inbox.put_nowait(text)

    async def _write(self) -> None:
        # uvicorn raises RuntimeError for a send after it has closed the socket itself.
        with contextlib.suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            while self._outbox or self._close_code is None:
                if self._outbox:
                    async with asyncio.timeout(self._limits.send_wait):
                        await self._socket.send_text(self._outbox.popleft().data.decode())
                else:
                    self._outbox_changed.clear()
                    await self._outbox_changed.wait()
            async with asyncio.timeout(self._limits.send_wait):
                await self._socket.close(self._close_code)
        self._close(None)


def _is_ping(text: str) -> bool:
    try:
        Ping.model_validate_json(text)
    except ValidationError:
        return False
    return True
