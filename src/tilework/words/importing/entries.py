"""What every form gives: the entries of a file, and a description of how they were found."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tilework.text import quoted
from tilework.words.importing.options import Form
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD


class DropReason(StrEnum):
    """Why an entry was left out."""

    TITLE = "a title, header or total"
    COMMENT = "a comment"
    PHRASE = "several words, or a phrase"
    EMPTY_CELL = "nothing in the column of words"
    NOT_VALID = "marked as not valid"
    NOT_A_WORD = "not just letters"
    NO_TILE = "a letter that has no tile"
    TOO_SHORT = f"fewer than {SHORTEST_WORD} tiles"
    TOO_LONG = f"more than {LONGEST_WORD} tiles"
    NAME = "a name or abbreviation, by its capitals"
    REPEAT = "already in the list"


class ListEntry(NamedTuple):
    """A possible word, its line (0 in JSON and KWG), and why its form rules it out, if it does."""

    line: int
    text: str
    dropped: DropReason | None = None

    def __str__(self) -> str:
        return quoted(self.text) + (f" on line {self.line}" if self.line else "")


class Reading(NamedTuple):
    """``description`` completes "Read as ..."."""

    form: Form
    description: str
    entries: Iterable[ListEntry]
