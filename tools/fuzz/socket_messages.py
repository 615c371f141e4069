"""Fuzz what a page may send over its socket, from the parser through to a live room.

    python -m tools.fuzz.socket_messages -max_total_time=300

Needs atheris. Any message must get one well-formed reply, never an internal error, and a refused
one must change nothing.
"""

import asyncio
import gc
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import FunctionType
from typing import Any

from pydantic_core import to_json

from tilework.games.players import person
from tilework.web.protocol.requests import Hello, RoomSettings
from tilework.web.rooms.network import Network
from tilework.web.rooms.registry import RoomRegistry
from tilework.web.rooms.services import Services, WordLists
from tilework.web.server import room_socket
from tilework.words import load_lexicon

ACTIONS = [
    {"kind": "play", "tiles": [[7, 7, "A"], [7, 8, "t"]]},
    {"kind": "exchange", "tiles": ["E", "?"]},
    {"kind": "take", "letter": "E"},
    {"kind": "discard", "letter": "*"},
    {"kind": "word", "word": "AT"},
    {"kind": "resign", "successor": "easy"},
    *({"kind": kind} for kind in ("pass", "challenge", "shuffle", "accept", "object", "undo")),
    *({"kind": kind} for kind in ("agree_undo", "refuse_undo")),
]
SETTINGS = {"game": "scribble", "preset": "book", "options": {"mix": "Q1", "target": 9}}
REQUESTS = [
    *({"type": "act", "game": "GAME", "revision": "REVISION", "action": a} for a in ACTIONS),
    *({"type": "preview", "action": action} for action in ACTIONS),
    *({"type": "words", "tool": tool, "text": "a?*"} for tool in ("look_up", "within", "pattern")),
    *({"type": kind} for kind in ("hint", "cover", "start", "rematch", "lobby", "invite")),
    *({"type": kind, "seat": 1} for kind in ("uncover", "stand", "remove", "bring", "invite")),
    {"type": "sit", "name": "Ann"},
    {"type": "settings", "settings": SETTINGS},
    {"type": "settings", "settings": {"game": "scrabble", "lexicon": "short", "draw": True}},
    {"type": "computer", "level": "easy", "vocabulary": "wide", "seat": 0},
    {"type": "address", "address": "192.0.2.1"},
    {"type": "pause", "paused": False},
    {"type": "house", "change": "allow", "words": ["QQ"]},
]
ODD_VALUES = [
    *(None, True, -1, 0, 2, 5, 14, 15, 2**63, 1.5, float("nan"), [], {}, [[7, 7, "?"]]),
    *("", " ", "?", "*", "a", "AB", "ß", "İ", "ŉ", "²", "\0", "\ud800", "\u202e", "L·L", "[CH]"),
    *("custom", "bot:club", "../x", "A" * 400, "[[", "(?"),
]
_TABLES = [("scrabble", "home"), ("scrabble", "1985"), ("scribble", "book")]
_MESSAGES_PER_ROOM = 60
_INSTRUMENTED = tuple(
    f"tilework.{name}" for name in ("web", "session", "table", "games", "study.word_tools")
)


def mutated(random: Random) -> str:
    """A good request, usually with some part of it replaced."""
    request: Any = random.choice(REQUESTS) | {"id": str(random.getrandbits(32))}
    if request["type"] in ("act", "preview") and random.random() < 0.3:
        request["seat"] = random.randrange(4)
    for _ in range(random.choice([0, 0, 1, 1, 2])):
        request = _with_odd_part(request, random)
    return json.dumps(request)


def _with_odd_part(value: Any, random: Random) -> Any:
    if not (isinstance(value, dict | list) and value) or random.random() < 0.05:
        return random.choice(ODD_VALUES)
    changed = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed[key] = _with_odd_part(value[key], random)
    return changed


class _NullTransport:
    def send(self, message: Any, *, replaceable: bool = False) -> None:
        to_json(message)


class Target:
    """The host's page, on a room that is replaced every so often."""

    def __init__(self, rooms: RoomRegistry, runner: asyncio.Runner) -> None:
        self._rooms, self._runner, self._count = rooms, runner, 0

    def feed(self, text: str) -> str:
        """The error's code, or ``ok``."""
        if self._count % _MESSAGES_PER_ROOM == 0:
            self._replace_room()
        self._count += 1
        before = seating, revision = self._state()
        text = text.replace('"GAME"', f'"{seating.game}"').replace('"REVISION"', str(revision))
        reply = self._runner.run(room_socket.reply(self._room, self._connection, text))
        to_json(reply)
        if reply["ok"]:
            return "ok"
        assert reply["error"]["code"] != "internal", text
        assert self._state() == before, text
        return str(reply["error"]["code"])

    def _state(self) -> tuple[Any, int]:
        table = self._room.table
        return self._room.seating, table.seat(None).snapshot().revision if table else 0

    def _replace_room(self) -> None:
        rooms, number = self._rooms, self._count // _MESSAGES_PER_ROOM
        for room in rooms.loaded_rooms:
            room.set_table(None)
        rooms._rooms.clear()
        game, preset = _TABLES[number % len(_TABLES)]
        players = map(person, ["Ann", "Bob", "Cy"][: 2 + number % 2])
        room_id = rooms.create_room(RoomSettings(game=game, preset=preset), players, phones=False)
        hello = Hello(type="hello", room=room_id, token=rooms.host_token)
        self._room, self._connection = rooms.connect(hello, _NullTransport(), "localhost")


@contextmanager
def target(folder: Path) -> Iterator[Target]:
    """With short words alone, and computers that never get round to moving, for speed."""
    lexicon = load_lexicon()
    words = ("".join(lexicon.tiles.faces[code] for code in word) for word in lexicon.encoded(2))
    (folder / "short.txt").write_text("\n".join(words), "utf-8")
    word_lists = WordLists(str(folder / "short.txt"))
    rooms = RoomRegistry(Services(Network(0, lan=False), word_lists=word_lists, pace=3600, seed=1))
    try:
        with asyncio.Runner() as runner:
            yield Target(rooms, runner)
    finally:
        rooms.close()


def main() -> None:
    import atheris

    def mutate(data: bytes, size: int, seed: int) -> bytes:
        random = Random(seed)
        if random.random() < 0.5:
            data = mutated(random).encode()[:size]
        return atheris.Mutate(data, size) if random.random() < 0.4 else data

    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEWORK_HOME"] = home
        with target(Path(home)) as page:
            for each in gc.get_objects():
                if type(each) is FunctionType and str(each.__module__).startswith(_INSTRUMENTED):
                    atheris.instrument_func(each)
            atheris.Setup(
                [*sys.argv, "-len_control=0"],
                lambda data: page.feed(data.decode("utf-8", "replace")),
                custom_mutator=mutate,
            )
            atheris.Fuzz()


if __name__ == "__main__":
    main()
