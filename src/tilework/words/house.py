"""House words: those a household allows or bans in every game, whatever the list says."""

import sqlite3
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from tilework.errors import BadInput, StorageError
from tilework.paths import data_dir
from tilework.text import quoted
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD, encode
from tilework.words.tiles import fold, languages, tile_set

_SCHEMA = "CREATE TABLE IF NOT EXISTS words (word TEXT PRIMARY KEY, allowed INTEGER NOT NULL)"


class HouseWords(NamedTuple):
    allowed: frozenset[str]
    banned: frozenset[str]


def house_words() -> HouseWords:
    """The words allowed and banned on this machine, in capitals."""
    rows = []
    if _path().exists():
        with _database() as database:
            rows = database.execute("SELECT word, allowed FROM words").fetchall()
    return HouseWords(
        frozenset(word for word, allowed in rows if allowed),
        frozenset(word for word, allowed in rows if not allowed),
    )


def allow(words: Iterable[str]) -> list[str]:
    """Make these words good from now on, lifting any ban. Returns them as they are kept."""
    return _change("INSERT OR REPLACE INTO words VALUES (?, 1)", words)


def ban(words: Iterable[str]) -> list[str]:
    """Make these words bad from now on. Returns them as they are kept."""
    return _change("INSERT OR REPLACE INTO words VALUES (?, 0)", words)


def forget(words: Iterable[str]) -> list[str]:
    """Leave these words to the list again. Returns them as they were kept."""
    return _change("DELETE FROM words WHERE word = ?", words)


def _change(statement: str, words: Iterable[str]) -> list[str]:
    given = [words] if isinstance(words, str) else words
    checked = list(dict.fromkeys(map(_checked, given)))
    with _database() as database:
        database.executemany(statement, [(word,) for word in checked])
    return checked


def _checked(text: str) -> str:
    word = unicodedata.normalize("NFC", text.strip()).upper()
    spellable = (encode(fold(word, tiles), tiles) for tiles in map(tile_set, languages()))
    if len(word) > 3 * LONGEST_WORD or "[" in word or not any(spellable):
        raise BadInput(
            f"{quoted(text)} cannot be a house word: "
            f"it must be {SHORTEST_WORD} to {LONGEST_WORD} letters that have tiles."
        )
    return word


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    """One transaction. A database, since the terminal and the server may both be writing."""
    try:
        _path().parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(_path())) as database, database:
            database.execute(_SCHEMA)
            yield database
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot use the house words in {_path()}: {error}.") from error


def _path() -> Path:
    return data_dir() / "house-words.sqlite3"
