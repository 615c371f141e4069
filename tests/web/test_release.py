"""Rooms that a release saved still open, and every field that it sent is still sent."""

import json
import shutil
from pathlib import Path

import pytest

from tests.web.record_release import DATABASES, field_paths, sample_answers
from tilework.web.rooms import store
from tilework.words import brief_meaning

RELEASE = Path(__file__).with_name("release-0.1")


@pytest.fixture
def recorded(home, monkeypatch):
    """What the release sent to each page, with the saves that it wrote put in place."""
    monkeypatch.setattr(store, "_ROOM_LIFETIME", float("inf"))
    for name in DATABASES:
        shutil.copy(RELEASE / name, home)
    return [json.loads(line) for line in (RELEASE / "pages.jsonl").read_text("utf-8").splitlines()]


def cut_down(value, like):
    """``value`` without the fields that ``like`` lacks."""
    if isinstance(value, dict) and isinstance(like, dict):
        return {key: cut_down(value[key], like[key]) for key in like}
    if isinstance(value, list) and isinstance(like, list) and len(value) == len(like):
        return list(map(cut_down, value, like))
    return value


def test_each_saved_token_opens_its_room_as_the_release_showed_it(recorded, start):
    host = start()
    pages = [host.enter(each["room"], each["token"]) for each in recorded]
    assert len(pages) == 10
    for page, each in zip(pages, recorded, strict=True):
        state = page.catch_up().state | {"invite": None}
        if meaning := (each["state"]["game"] or {}).get("meaning"):  # looked up, never saved
            meaning["text"] = brief_meaning(meaning["word"])
        assert cut_down(state, each["state"]) == each["state"]


def test_saved_rooms_can_be_played_on(recorded, start):
    host = start(pace=3600)
    pages = [host.enter(each["room"], each["token"]) for each in recorded]
    _, ann, bob, shared, finished, _, _, lobby, guest, _ = pages
    ann.act("accept")
    bob.catch_up().act("accept")
    shared.act("shuffle")
    finished.ask("rematch")
    lobby.ask("start")
    assert (bob.game["mover"], shared.game["turns"], finished.game["turns"]) == (1, 2, 0)
    assert guest.catch_up().game["players"][guest.state["you"]["seat"]]["name"] == "Di"


def test_a_saved_room_keeps_its_words_until_the_next_game(recorded, start):
    finished = start().enter(recorded[4]["room"], recorded[4]["token"])
    assert not finished.ask("words", tool="look_up", text="wifi")["valid"]
    finished.ask("rematch")
    assert finished.ask("words", tool="look_up", text="wifi")["valid"]


@pytest.mark.usefixtures("only_a_glance")
def test_every_answer_keeps_the_fields_that_the_release_gave_it(host):
    promised = set((RELEASE / "fields.txt").read_text("utf-8").splitlines())
    assert promised - field_paths(sample_answers(host)) == set()
