"""The list of editions, and the socket that carries keys one way and frames the other."""

import asyncio
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket
from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from tilework.editions import EDITIONS, Environment, NewGameSettings, resumable_games, start
from tilework.web.editions.connection import EditionConnection, has_phones
from tilework.web.editions.frames import FrameMessage, full_frame
from tilework.web.protocol.errors import Forbidden
from tilework.web.protocol.parsing import Id, StrictModel, Text, parse
from tilework.web.rooms.services import Services
from tilework.web.server.channel import Channel
from tilework.web.server.dependencies import Rooms, host_router, in_pool
from tilework.words.english import default_lexicon

host = host_router()
socket = APIRouter()

# Each key is a message, and one held down repeats about thirty times a second.
_KEYS_A_SECOND = 200
_VISITS_KEPT = 16


class EditionHello(StrictModel):
    type: Literal["hello"]
    token: Text
    theme: Text
    game: Id | None = None
    calm: bool = False  # reduced motion
    visit: Text | None = None  # the same after a reload or a broken connection


class EditionKey(StrictModel):
    type: Literal["key"]
    key: Text


class EditionPaste(StrictModel):
    type: Literal["paste"]
    text: Text


class LatestGameJson(TypedDict):
    id: str
    players: tuple[str, ...]


class EditionJson(TypedDict):
    """Its title screen, and the latest game that it could continue."""

    sample: FrameMessage
    latest: LatestGameJson | None


_HELLO = TypeAdapter(EditionHello)
_INPUT: TypeAdapter[EditionKey | EditionPaste] = TypeAdapter(
    Annotated[EditionKey | EditionPaste, Field(discriminator="type")]
)


@host.get("/editions")
def list_editions(rooms: Rooms) -> dict[str, EditionJson]:
    services, editions = rooms.services, {}
    settings = NewGameSettings(lexicon=default_lexicon())  # only the title is drawn
    for name in EDITIONS:
        title = full_frame(start(name, settings, None, Environment(reduced_motion=True)))
        games = (
            LatestGameJson(id=game.id, players=game.players)
            for game in resumable_games(name, services.games)
            if not has_phones(services, game.id)
        )
        editions[name] = EditionJson(sample=title, latest=next(games, None))
    return editions


@socket.websocket("/ws/editions")
async def edition_socket(websocket: WebSocket, rooms: Rooms) -> None:
    services = rooms.services
    message_limit = int(_KEYS_A_SECOND * services.limits.messages_within)
    async with Channel(websocket, messages=message_limit) as channel:
        hello = await channel.hello(_HELLO)
        rooms.check_host(hello.token)
        channel.mark_authenticated()
        connection = await _connection_for(hello, websocket.app.state.editions, services)
        connection.socket = channel
        async with connection.in_use:
            try:
                await _run(connection, channel, services)
            finally:
                connection.machine.close()


async def _connection_for(
    hello: EditionHello, visits: dict[tuple[str, str], EditionConnection], services: Services
) -> EditionConnection:
    """Nothing is saved before the deal, so a page that comes back gets the machine that it left."""
    make = partial(EditionConnection, services, hello.theme, hello.game, hello.calm)
    if hello.game or not hello.visit:
        return await in_pool(services.quick, make)
    key = hello.theme, hello.visit
    if key not in visits or visits[key].machine.finished:
        visits[key] = await in_pool(services.quick, make)
    connection = visits[key]
    if len(visits) > _VISITS_KEPT:
        del visits[next(iter(visits))]
    return connection


async def _run(connection: EditionConnection, channel: Channel, services: Services) -> None:
    machine, pool = connection.machine, services.quick
    frame = await in_pool(pool, connection.first_frame)
    while True:
        if connection.socket is not channel:
            raise Forbidden("This edition has been opened in another window.")
        if frame:
            channel.send(frame)
        try:
            async with asyncio.timeout(min(machine.seconds_to_tick, services.limits.tick)):
                text = await anext(channel, None)
        except TimeoutError:
            frame = await in_pool(pool, connection.tick)
            continue
        if text is None:
            return
        match parse(_INPUT, text):
            case EditionKey(key=key):
                frame = await in_pool(pool, connection.receive, machine.press, key)
            case EditionPaste(text=pasted):
                frame = await in_pool(pool, connection.receive, machine.paste, pasted)
