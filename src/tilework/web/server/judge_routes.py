"""The HTTP routes of the word judge, for the host and for phones that have its link."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from tilework.analysis.word_judge import rule_on
from tilework.web.protocol.judge import JudgeJson, JudgeWords, RulingJson, ruling_json
from tilework.web.protocol.messages import EmptyJson
from tilework.web.protocol.responses import LinkJson
from tilework.web.rooms.links import JUDGE
from tilework.web.server.dependencies import (
    Rooms,
    check_host_or_link,
    host_router,
    json_body,
    show_link,
)
from tilework.words import house_words


def _check_token(request: Request, rooms: Rooms) -> None:
    check_host_or_link(request, rooms, JUDGE)


shared = APIRouter(prefix="/api/judge", dependencies=[Depends(_check_token)])
host = host_router()


@shared.get("")
def show(rooms: Rooms) -> JudgeJson:
    return {"lexicons": [listing.name for listing in rooms.services.word_lists.listed()]}


@shared.post("")
def judge(body: Annotated[JudgeWords, json_body(JudgeWords)], rooms: Rooms) -> RulingJson:
    lexicon = rooms.services.word_lists.named(body.lexicon).with_house_words(*house_words())
    return ruling_json(rule_on([body.text], lexicon))


@host.post("/judge/link")
def link(request: Request, rooms: Rooms, address: str | None = None, lexicon: str = "") -> LinkJson:
    """The link opens on this word list."""
    return show_link(
        JUDGE, request, rooms, address, lexicon and rooms.services.word_lists.named(lexicon).name
    )


@host.delete("/judge/link")
def revoke_links(rooms: Rooms) -> EmptyJson:
    rooms.links.revoke(JUDGE)
    return {}
