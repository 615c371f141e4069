"""What is on offer, and the socket that carries keys one way and frames the other."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket
from pydantic import Field, TypeAdapter

from tilework.editions import EDITIONS, Environment, NewGameSettings, start
from tilework.web.access import ThisSite, host_router, in_pool
from tilework.web.channel import Channel
from tilework.web.editions.connection import EditionConnection, has_phones
from tilework.web.editions.frames import FrameEncoder
from tilework.web.failures import Json
from tilework.web.schema import Id, Strict, Text, read
from tilework.web.services import Services

host = host_router()
socket = APIRouter()

# Each key is a message, and one held down repeats about thirty times a second.
_KEYS_A_SECOND = 200
_RECENT_GAMES = 50


class _Hello(Strict):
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


_HELLO = TypeAdapter(_Hello)
_TYPED: TypeAdapter[_Key | _Paste] = TypeAdapter(
    Annotated[_Key | _Paste, Field(discriminator="type")]
)


@host.get("/editions")
def shelf(site: ThisSite) -> Json:
    """Each edition's title screen, and the latest unfinished game of its kind."""
    services, offered = site.services, {}
    unfinished = services.games.games(_RECENT_GAMES, unfinished=True)
    settings = NewGameSettings(lexicon=services.word_lists.named(None))
    for name, theme in EDITIONS.items():
        title = FrameEncoder(start(name, settings, None, Environment(reduced_motion=True))).next(0)
        offered[name] = {"sample": title, "latest": None}
        games = (game for game in unfinished if game.game == theme.game)
        if game := next((game for game in games if _suits_an_edition(services, game.id)), None):
            offered[name]["latest"] = {"id": game.id, "players": game.players}
    return offered


def _suits_an_edition(services: Services, game_id: str) -> bool:
    return services.games.progress(game_id).clocks is None and not has_phones(services, game_id)


@socket.websocket("/ws/editions")
async def edition_socket(websocket: WebSocket, site: ThisSite) -> None:
    services = site.services
    allowance = int(_KEYS_A_SECOND * services.limits.messages_within)
    async with Channel(websocket, site.doorway, messages=allowance) as channel:
        hello = await channel.hello(_HELLO)
        site.check_host(hello.token)
        channel.admit()
        session = await in_pool(
            services.quick, EditionConnection, services, hello.theme, hello.game, hello.calm
        )
        try:
            await _run(session, channel, services)
        finally:
            session.machine.close()


async def _run(session: EditionConnection, channel: Channel, services: Services) -> None:
    machine, pool = session.machine, services.quick
    frame = await in_pool(pool, session.frame)
    while True:
        if frame:
            channel.send(frame)
        try:
            async with asyncio.timeout(min(machine.due, services.limits.tick)):
                text = await anext(channel, None)
        except TimeoutError:
            frame = await in_pool(pool, session.tick)
            continue
        if text is None:
            return
        match read(_TYPED, text):
            case _Key(key=key):
                frame = await in_pool(pool, session.hear, machine.press, key)
            case _Paste(text=pasted):
                frame = await in_pool(pool, session.hear, machine.paste, pasted)
