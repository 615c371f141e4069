"""The socket of a room: a token first, then one request at a time, each with one reply."""

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter, ValidationError

from tilework.web.protocol.errors import describe_error
from tilework.web.protocol.messages import RefusalMessage, ReplyMessage
from tilework.web.protocol.parsing import parse
from tilework.web.protocol.requests import AnyRequest, Hello, HintRequest, RoomRequest, WordsRequest
from tilework.web.rooms.connection import Connection
from tilework.web.rooms.handlers import handle, handle_slow
from tilework.web.rooms.room import Room
from tilework.web.server.channel import Channel
from tilework.web.server.dependencies import Rooms, in_pool

router = APIRouter()

_HELLO = TypeAdapter(Hello)
_REQUEST: TypeAdapter[RoomRequest] = TypeAdapter(AnyRequest)


@router.websocket("/ws")
async def room_socket(websocket: WebSocket, rooms: Rooms) -> None:
    pool, page_address = rooms.services.quick, websocket.headers["host"]
    async with Channel(websocket) as channel:
        hello = await channel.hello(_HELLO)
        room, connection = await in_pool(pool, rooms.connect, hello, channel, page_address)
        channel.mark_authenticated()
        try:
            async for text in channel:
                channel.send(await reply(room, connection, text))
        finally:
            await in_pool(pool, room.disconnect, connection)


async def reply(room: Room, connection: Connection, text: str) -> ReplyMessage | RefusalMessage:
    try:
        request = parse(_REQUEST, text)
        if isinstance(request, HintRequest | WordsRequest):
            result = await in_pool(room.services.slow, handle_slow, room, connection, request)
        else:
            result = await in_pool(room.services.quick, handle, room, connection, request)
    except Exception as error:
        return {"type": "reply", "id": _id_of(text), "ok": False, "error": describe_error(error)[1]}
    return {"type": "reply", "id": request.id, "ok": True, "result": result}


def _id_of(text: str) -> str | None:
    """Even a malformed request gets its reply, if at least its id can be read."""
    try:
        return RoomRequest.model_validate_json(text, extra="ignore").id
    except ValidationError:
        return None
