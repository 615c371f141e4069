"""The socket of a room: a token first, then requests, each with one reply.

Requests are answered in order, except the word tools, which nothing waits for.
"""

import asyncio
import time
from functools import partial

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter, ValidationError

from tilework.web.protocol.errors import Superseded, TooMany, describe_error
from tilework.web.protocol.messages import RefusalMessage, ReplyMessage
from tilework.web.protocol.parsing import parse
from tilework.web.protocol.requests import AnyRequest, Hello, HintRequest, RoomRequest, WordsRequest
from tilework.web.rooms.connection import Connection
from tilework.web.rooms.handlers import handle, handle_hint, handle_words
from tilework.web.rooms.room import Room
from tilework.web.server.background import in_background
from tilework.web.server.channel import Channel
from tilework.web.server.dependencies import Rooms, in_pool

router = APIRouter()

_HELLO = TypeAdapter(Hello)
_REQUEST: TypeAdapter[RoomRequest] = TypeAdapter(AnyRequest)
# A page shows one search at a time, but may look several words up at once.
_REPLACEABLE_TOOLS = ("anagrams", "within", "pattern")


@router.websocket("/ws")
async def room_socket(websocket: WebSocket, rooms: Rooms) -> None:
    pool, page_address = rooms.services.quick, websocket.headers["host"]
    async with Channel(websocket) as channel:
        hello = await channel.hello(_HELLO)
        room, connection = await in_pool(pool, rooms.connect, hello, channel, page_address)
        channel.mark_authenticated()
        word_requests = _WordRequests(room, connection, channel)
        try:
            async for text in channel:
                if request := _as_words_request(text):
                    word_requests.start(request, text)
                else:
                    channel.send(await reply(room, connection, text))
        finally:
            word_requests.cancel()
            await in_pool(pool, room.disconnect, connection)


async def reply(room: Room, connection: Connection, text: str) -> ReplyMessage | RefusalMessage:
    services = room.services
    try:
        request = parse(_REQUEST, text)
        if isinstance(request, WordsRequest):
            search = partial(handle_words, room, connection, request)
            result = await in_background(services.searches, search)
        elif isinstance(request, HintRequest):
            result = await in_pool(services.hints, handle_hint, room, connection, time.monotonic())
        else:
            result = await in_pool(services.quick, handle, room, connection, request)
    except Exception as error:
        return _refusal(_id_of(text), error)
    return {"type": "reply", "id": request.id, "ok": True, "result": result}


class _WordRequests:
    """The word tools that one page is waiting for."""

    def __init__(self, room: Room, connection: Connection, channel: Channel) -> None:
        self._room, self._connection, self._channel = room, connection, channel
        self._tasks: set[asyncio.Task[None]] = set()
        self._search: tuple[asyncio.Task[None], str] | None = None  # the latest, and its id

    def start(self, request: WordsRequest, text: str) -> None:
        if len(self._tasks) >= self._room.services.limits.word_requests:
            error = TooMany("Too many words are being looked up at once; try again shortly.")
            self._channel.send(_refusal(request.id, error))
            return
        task = asyncio.create_task(self._answer(text))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if request.tool in _REPLACEABLE_TOOLS:
            self._drop_search()
            self._search = task, request.id

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _drop_search(self) -> None:
        if self._search:
            task, request_id = self._search
            if task.cancel():
                self._tasks.discard(task)
                error = Superseded("A newer search has replaced this one.")
                self._channel.send(_refusal(request_id, error))

    async def _answer(self, text: str) -> None:
        self._channel.send(await reply(self._room, self._connection, text))


def _refusal(request_id: str | None, error: Exception) -> RefusalMessage:
    return {"type": "reply", "id": request_id, "ok": False, "error": describe_error(error)[1]}


def _as_words_request(text: str) -> WordsRequest | None:
    try:
        return WordsRequest.model_validate_json(text)
    except ValidationError:
        return None


def _id_of(text: str) -> str | None:
    """Even a malformed request gets its reply, if at least its id can be read."""
    try:
        return RoomRequest.model_validate_json(text, extra="ignore").id
    except ValidationError:
        return None
