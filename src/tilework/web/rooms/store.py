"""Saved rooms and the digests of the host's tokens. The games themselves are in `Store`."""

import time
from contextlib import suppress

from pydantic import ValidationError

from tilework.database import Database
from tilework.paths import data_dir
from tilework.web.rooms import tokens
from tilework.web.rooms.seating import Seating

_FORMAT_1 = (
    "CREATE TABLE hosts (number INTEGER PRIMARY KEY, digest TEXT NOT NULL)",
    """CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        game TEXT UNIQUE,
        seating TEXT NOT NULL,
        saved REAL NOT NULL
    )""",
)
# SQLite's JSON functions raise on damaged text.
_JSON = "CASE WHEN json_valid(seating) THEN seating ELSE '{}' END"
_HOST_TOKENS_KEPT = 100
_ROOM_LIFETIME = 365 * 24 * 60 * 60


class RoomStore:
    """Thread-safe."""

    def __init__(self) -> None:
        self._database = Database(data_dir() / "rooms.sqlite3", [_FORMAT_1])

    def new_host_token(self) -> str:
        """Each start needs a new one to print, as only digests are saved. Old ones stay valid."""
        token = tokens.new_token()
        with self._database.transaction() as connection:
            connection.execute("INSERT INTO hosts (digest) VALUES (?)", (tokens.digest(token),))
            connection.execute(
                "DELETE FROM hosts WHERE number <= last_insert_rowid() - ?", (_HOST_TOKENS_KEPT,)
            )
        return token

    def host_digests(self) -> list[str]:
        return [digest for (digest,) in self._database.read("SELECT digest FROM hosts")]

    def load(self, room_id: str) -> Seating | None:
        """The room with this id, or the one that it was merged into."""
        merged = f"? IN (SELECT value FROM json_each({_JSON}, '$.former_ids'))"
        return self._first("id = ?", room_id) or self._first(merged, room_id)

    def for_game(self, game_id: str) -> Seating | None:
        """The room that the game is on in, or else the room with phones where it was played."""
        played = f"? IN (SELECT key FROM json_each({_JSON}, '$.games'))"
        return self._first("game = ?", game_id) or self._first(played, game_id)

    def night(self) -> Seating | None:
        """The host's game night. Until there is one, the latest room with phones stands in."""
        marked, with_phones = (f"json_extract({_JSON}, '$.{key}')" for key in ("night", "phones"))
        return self._first(marked) or self._first(with_phones)

    def save(self, seating: Seating) -> None:
        """Any room that was merged into this one is deleted in the same transaction."""
        row = seating.id, seating.game, seating.model_dump_json(), time.time()
        with self._database.transaction() as connection:
            connection.executemany("DELETE FROM rooms WHERE id = ?", zip(seating.former_ids))
            connection.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", row)

    def delete(self, room_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM rooms WHERE id = ?", (room_id,))

    def delete_expired(self) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM rooms WHERE saved < ?", (time.time() - _ROOM_LIFETIME,))

    def close(self) -> None:
        self._database.close()

    def _first(self, condition: str, *parameters: str) -> Seating | None:
        """A damaged room counts as missing: its game can still be continued in a new one."""
        query = f"SELECT seating FROM rooms WHERE {condition} ORDER BY saved DESC LIMIT 1"
        for (text,) in self._database.read(query, *parameters):
            with suppress(ValidationError):
                return Seating.model_validate_json(text).with_records()
        return None
