"""The HTTP routes of an analysis board. One begun from a game is open to all who may review it."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Query, Request

from tilework.web.protocol.analysis import AnalysisJson, analysis_json
from tilework.web.protocol.board_changes import BoardChange, NewBoard
from tilework.web.protocol.messages import EmptyJson
from tilework.web.protocol.parsing import Text
from tilework.web.protocol.responses import DownloadJson, LinkJson
from tilework.web.protocol.review import ReviewVersionJson
from tilework.web.rooms.board_cache import BoardCache, BoardKey
from tilework.web.rooms.links import ANALYSIS
from tilework.web.server.dependencies import (
    Rooms,
    bearer_token,
    check_host_or_link,
    host_router,
    in_pool,
    json_body,
    show_link,
)

_T = TypeVar("_T")

shared = APIRouter(prefix="/api/boards")
host = host_router()


def _allowed_source(request: Request, rooms: Rooms, source: Annotated[Text, Query()] = "") -> str:
    if source:
        rooms.check_host_or_guest(bearer_token(request), source)
    else:
        check_host_or_link(request, rooms, ANALYSIS)
    return source


Source = Annotated[str, Depends(_allowed_source)]


async def _with_boards(request: Request, work: Callable[[BoardCache], _T]) -> _T:
    boards: BoardCache = request.app.state.boards
    services = request.app.state.rooms.services

    def after_moves() -> _T:
        services.priority.give_way(services.limits.hint_wait)
        return work(boards)

    return await in_pool(boards.pool, after_moves)


def _shown(boards: BoardCache, key: BoardKey) -> AnalysisJson:
    return analysis_json(key.id, boards.get(key).status())


@shared.post("")
async def add(
    source: Source, body: Annotated[NewBoard, json_body(NewBoard)], request: Request
) -> AnalysisJson:
    return await _with_boards(request, lambda boards: _shown(boards, boards.add(source, body)))


@shared.get("/{board}")
async def show(
    source: Source, board: str, request: Request, since: int | None = None
) -> AnalysisJson | ReviewVersionJson:
    def read(boards: BoardCache) -> AnalysisJson | ReviewVersionJson:
        key = BoardKey(source, board)
        return {"version": since} if since == boards.get(key).version else _shown(boards, key)

    return await _with_boards(request, read)


@shared.post("/{board}")
async def change(
    source: Source,
    board: str,
    body: Annotated[BoardChange, json_body(BoardChange)],
    request: Request,
) -> AnalysisJson:
    def apply(boards: BoardCache) -> AnalysisJson:
        boards.change(key := BoardKey(source, board), body.change.apply)
        return _shown(boards, key)

    return await _with_boards(request, apply)


@shared.get("/{board}/picture")
async def picture(source: Source, board: str, request: Request) -> DownloadJson:
    key = BoardKey(source, board)
    text = await _with_boards(request, lambda boards: boards.get(key).status().picture)
    return {"text": text, "remarks": []}


@host.post("/boards-link")
def link(request: Request, rooms: Rooms, address: str | None = None) -> LinkJson:
    """It lets a phone make boards that begin from no game."""
    return show_link(ANALYSIS, request, rooms, address)


@host.delete("/boards-link")
def revoke_links(rooms: Rooms) -> EmptyJson:
    rooms.links.revoke(ANALYSIS)
    return {}
