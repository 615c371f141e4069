"""The list of editions, and the socket that carries keys one way and frames the other."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket
from pydantic import Field, TypeAdapter

from tilework.editions import EDITIONS, Environment, NewGameSettings, resumable_games, start
from tilework.web.access import ThisSite, host_router, in_pool
from tilework.web.channel import Channel
from tilework.web.editions.connection import EditionConnection, FrameEncoder, has_phones
from tilework.web.failures import Json
from tilework.web.schema import Id, Strict, Text, read
from tilework.web.services import Services

host = host_router()
socket = APIRouter()

# Each key is a message, and one held down repeats about thirty times a second.
_KEYS_A_SECOND = 200


class _EditionHello(Strict):
    type: Literal["hello"]
    token: Text
    theme: Text
    game: Id | None = None
    calm: bool = False


class _Key(Strict):
    type: Literal["key"]
    key: Text


class _Paste(Strict):
    type: Literal["paste"]
    text: Text


_HELLO = TypeAdapter(_EditionHello)
_INPUT: TypeAdapter[_Key | _Paste] = TypeAdapter(
    Annotated[_Key | _Paste, Field(discriminator="type")]
)


@host.get("/editions")
def list_editions(site: ThisSite) -> Json:
    """Each edition's title screen, and the latest game that it could continue."""
    services, offered = site.services, {}
    settings = NewGameSettings(lexicon=services.word_lists.named(None))
    for name in EDITIONS:
        title = FrameEncoder(start(name, settings, None, Environment(reduced_motion=True))).next(0)
        games = (
            {"id": game.id, "players": game.players}
            for game in resumable_games(name, services.games)
            if not has_phones(services, game.id)
        )
        offered[name] = {"sample": title, "latest": next(games, None)}
    return offered


@socket.websocket("/ws/editions")
async def edition_socket(websocket: WebSocket, site: ThisSite) -> None:
    services = site.services
    message_limit = int(_KEYS_A_SECOND * services.limits.messages_within)
    async with Channel(websocket, site.doorway, messages=message_limit) as channel:
        hello = await channel.hello(_HELLO)
        site.check_host(hello.token)
        channel.admit()
        connection = await in_pool(
            services.quick, EditionConnection, services, hello.theme, hello.game, hello.calm
        )
        try:
            await _run(connection, channel, services)
        finally:
            connection.machine.close()


async def _run(connection: EditionConnection, channel: Channel, services: Services) -> None:
    machine, pool = connection.machine, services.quick
    frame = await in_pool(pool, connection.frame)
    while True:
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
        match read(_INPUT, text):
            case _Key(key=key):
                frame = await in_pool(pool, connection.receive, machine.press, key)
            case _Paste(text=pasted):
                frame = await in_pool(pool, connection.receive, machine.paste, pasted)
