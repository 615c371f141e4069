"""The HTTP routes of a scoresheet. A phone may use only the one that its link is for."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from tilework.errors import BadInput, Refused
from tilework.scoresheet import Scorekeeper, new_sheet, record_of_sheet, sheet_of_record
from tilework.web.protocol import scoresheet
from tilework.web.protocol.messages import EmptyJson
from tilework.web.protocol.responses import (
    CatalogueJson,
    DownloadJson,
    LinkJson,
    record_download,
)
from tilework.web.protocol.sheet_requests import ChangeSheet, NewSheet, SheetEntry
from tilework.web.rooms.links import sheet_screen
from tilework.web.rooms.open_sheets import OpenSheet
from tilework.web.server.dependencies import (
    Rooms,
    check_host_or_link,
    host_router,
    json_body,
    show_link,
)
from tilework.web.server.routes import catalogue

shared = APIRouter(prefix="/api/sheets/{sheet}")
host = host_router()


def _open_sheet(request: Request, rooms: Rooms, sheet: str) -> OpenSheet:
    check_host_or_link(request, rooms, sheet_screen(sheet))
    return rooms.sheets.open(sheet)


Opened = Annotated[OpenSheet, Depends(_open_sheet)]


@host.get("/sheet-catalogue")
def sheet_catalogue(rooms: Rooms) -> CatalogueJson:
    return scoresheet.sheet_catalogue(catalogue(rooms))


@host.post("/sheets")
def start(body: Annotated[NewSheet, json_body(NewSheet)], rooms: Rooms) -> scoresheet.SheetIdJson:
    services, settings = rooms.services, body.settings
    if settings.game != "scrabble":
        raise BadInput("A scoresheet is only for Scrabble.")
    lexicon = services.word_lists.named(settings.lexicon)
    sheet = new_sheet(body.players, lexicon, settings.preset, settings.options, body.checks_words)
    return {"sheet": Scorekeeper.start(services.games, sheet).id, "warnings": ()}


@host.post("/records/{source}/sheet")
def copy_record(source: str, request: Request, rooms: Rooms) -> scoresheet.SheetIdJson:
    record = request.app.state.reviews.record(source)
    keeper = Scorekeeper.start(rooms.services.games, sheet_of_record(record))
    return {"sheet": keeper.id, "warnings": record.warnings}


@host.post("/sheets/{sheet}/link")
def link(opened: Opened, request: Request, rooms: Rooms, address: str | None = None) -> LinkJson:
    return show_link(sheet_screen(opened.keeper.id), request, rooms, address)


@host.delete("/sheets/{sheet}/link")
def revoke_links(opened: Opened, rooms: Rooms) -> EmptyJson:
    rooms.links.revoke(sheet_screen(opened.keeper.id))
    return {}


@shared.get("")
def show(
    opened: Opened, since: int | None = None
) -> scoresheet.SheetJson | scoresheet.SheetTimesJson:
    status = opened.status()
    is_known = since == status.revision
    return scoresheet.times_json(status) if is_known else scoresheet.sheet_json(status)


@shared.post("/preview")
def preview(
    opened: Opened, body: Annotated[SheetEntry, json_body(SheetEntry)]
) -> scoresheet.SheetPreviewJson:
    """Most entries are wrong while they are half made, so a refusal is an answer like any other."""
    keeper = opened.keeper
    with keeper.lock:
        try:
            row = body.preview(keeper)
        except (BadInput, Refused) as error:
            return {"text": str(error)}
        return scoresheet.preview_json(keeper.tally, row) if row else {"text": ""}


@shared.post("/changes")
def change(
    opened: Opened, body: Annotated[ChangeSheet, json_body(ChangeSheet)]
) -> scoresheet.SheetChangedJson:
    said, status = opened.change(body)
    return {"said": said, "sheet": scoresheet.sheet_json(status)}


@shared.get("/record")
def record(opened: Opened) -> DownloadJson:
    return record_download(record_of_sheet(opened.status().tally))
