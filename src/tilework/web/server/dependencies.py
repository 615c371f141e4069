"""What a route can ask for: the rooms, the host's token, a parsed body, or a thread to work in."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Annotated, Any, TypeVar, TypeVarTuple

from fastapi import APIRouter, Depends, Request
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from tilework.web.protocol.parsing import StrictModel, parse
from tilework.web.protocol.responses import LinkJson
from tilework.web.rooms.registry import RoomRegistry

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


async def _rooms(connection: HTTPConnection) -> RoomRegistry:
    rooms: RoomRegistry = connection.app.state.rooms
    return rooms


Rooms = Annotated[RoomRegistry, Depends(_rooms)]


def json_body(model: type[StrictModel]) -> Any:
    """Unlike FastAPI's own parsing, this runs after the token check and names what is wrong."""
    adapter = TypeAdapter(model)

    async def read(request: Request) -> StrictModel:
        return parse(adapter, await request.body())

    return Depends(read)


def bearer_token(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else ""


def host_router() -> APIRouter:
    """Routes under ``/api`` that need the host's token."""
    return APIRouter(prefix="/api", dependencies=[Depends(_check_host)])


def check_host_or_link(request: Request, rooms: RoomRegistry, screen: str) -> None:
    token = bearer_token(request)
    if rooms.links.admits(token, screen):
        rooms.links.count_request(request.client.host if request.client else "")
    else:
        rooms.check_host(token)


def show_link(
    screen: str, request: Request, rooms: RoomRegistry, address: str | None, part: str = ""
) -> LinkJson:
    """``address`` is one of this computer's, if the host has chosen one."""
    if address:
        rooms.services.network.choose(address)
    return rooms.links.show(screen, request.headers["host"], part)


async def in_pool(pool: Executor, work: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
    return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)


async def _check_host(connection: HTTPConnection, rooms: Rooms) -> None:
    rooms.check_host(bearer_token(connection))
