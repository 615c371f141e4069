"""What every form gives: the entries of a file, and a description of how they were found."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from tilework.text import quoted
from tilework.words.importing.options import Choice, Form
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD

_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")


class DropReason(StrEnum):
    """Why an entry was left out."""

    TITLE = "a title, header or total"
    COMMENT = "a comment"
    PHRASE = "several words, or a phrase"
    ODD_LINE = "laid out unlike the rest"
    ALPHAGRAM = "the alphagram of the word next to it"
    EMPTY_CELL = "nothing in the column of words"
    NOT_VALID = "marked as not valid"
    NOT_A_WORD = "not just letters"
    NO_TILE = "a letter that has no tile"
    TOO_SHORT = f"fewer than {SHORTEST_WORD} tiles"
    TOO_LONG = f"more than {LONGEST_WORD} tiles"
    NAME = "a name or abbreviation, by its capitals"
    REPEAT = "already in the list"
    BESIDE = "text beside the words"  # a definition, comment, label or other column


class ListEntry(NamedTuple):
    """A possible word, its line (0 in JSON and KWG), and why its form rules it out, if it does."""

    line: int
    text: str
    dropped: DropReason | None = None

    def __str__(self) -> str:
        return quoted(self.text) + (f" on line {self.line}" if self.line else "")


class Reading(NamedTuple):
    """``description`` completes "Read as ...". ``choices`` would take text that it leaves out."""

    form: Form
    description: str
    entries: Iterable[ListEntry]
    choices: tuple[Choice, ...] = ()


def beside(line: int, *unread: str) -> Iterator[ListEntry]:
    """One entry for the text that a form passed over, if any of it could be a word."""
    if found := next(filter(_TWO_LETTERS.search, unread), None):
        yield ListEntry(line, found.strip(" \t,;:|=-"), DropReason.BESIDE)
