"""What a route can ask for: the rooms, the host's token, a parsed body, or a thread to work in."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Annotated, Any, TypeVar, TypeVarTuple

from fastapi import APIRouter, Depends, Request
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from tilework.web.protocol.parsing import StrictModel, parse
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


async def in_pool(pool: Executor, work: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
    return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)


async def _check_host(connection: HTTPConnection, rooms: Rooms) -> None:
    rooms.check_host(bearer_token(connection))
