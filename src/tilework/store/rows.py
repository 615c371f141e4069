"""The table of games, in which played games and scoresheets each have a row."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

from tilework.database import Database
from tilework.errors import BadInput, StorageError
from tilework.text import quoted

GameId = str | int
Clocks = tuple[int, ...] | None

# What reading or replaying damaged JSON can raise. Pydantic's error is a ValueError.
DAMAGE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
NEXT_PLAYED = "(SELECT COALESCE(MAX(played), 0) + 1 FROM games)"


class Listing(NamedTuple):
    """What the list of games shows, which is saved with each change."""

    game: str
    players: Sequence[str]
    scores: Sequence[int]
    finished: bool
    winners: Sequence[str]
    turns: int
    preset: str

    def text(self, updated: str) -> str:
        return to_json(self._asdict() | {"updated": updated})


def game_row(database: Database, game_id: GameId, columns: str) -> Any:
    if re.fullmatch("[0-9]{1,18}", str(game_id)):
        query = f"SELECT {columns} FROM games WHERE id = ?"
        if rows := database.read(query, int(game_id)):
            return rows[0]
    raise BadInput(f"There is no saved game {quoted(str(game_id))}.")


@contextmanager
def reporting_damage(database: Database, game_id: GameId) -> Iterator[None]:
    try:
        yield
    except DAMAGE_ERRORS as error:
        raise StorageError(
            f"Game {game_id} in {database.path} is damaged and has been left untouched."
        ) from error


def read_clocks(value: list[int] | None) -> Clocks:
    return None if value is None else tuple(map(int, value))


def time_now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
