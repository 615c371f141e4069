"""The lines of a word list, and the tests on them that every layout shares."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import islice, pairwise
from typing import NamedTuple

from tilework.errors import BadInput
from tilework.text import quoted

MAX_LINE = 100_000
SAMPLE_SIZE = 2_000

# What people call the column or the list of words, in each language that has tiles.
HEADINGS = frozenset(
    """word words wordlist headword entry entries term lemma spelling mot mots wort wörter palabra
    palabras woord woorden parola parole słowo słowa paraula paraules""".split()  # noqa: SIM905
)
_QUOTES = "\"'`“”‘’„«» \t\u00a0"
_DEEPEST_QUOTING = 4
_NOT_CONTENT = re.compile(r"\s*+(#|//|;\s|[-=*_~,;|\"\s]*+$)")


class ListEntry(NamedTuple):
    """A possible word and its line, which is 0 in JSON and KWG. A title is never kept."""

    line: int
    text: str
    is_title: bool = False

    def __str__(self) -> str:
        return quoted(self.text) + (f" on line {self.line}" if self.line else "")


class Case(Enum):
    LOWER = "lower"
    UPPER = "upper"
    MIXED = "mixed"

    @classmethod
    def of(cls, word: str) -> "Case":
        return cls.LOWER if word.islower() else cls.UPPER if word.isupper() else cls.MIXED


def lines(text: str) -> Iterator[str]:
    """One at a time: a list of them all would take hundreds of megabytes."""
    for number, match in enumerate(re.finditer("^.*$", text, re.MULTILINE), 1):
        if match.end() - match.start() > MAX_LINE:
            raise BadInput(f"line {number} is longer than the limit of {MAX_LINE:,} characters")
        yield match[0]


def has_content(line: str) -> bool:
    """False for an empty line, a comment, an underline or an empty row of a table."""
    return not _NOT_CONTENT.match(line)


def sample(text: str) -> list[str]:
    return list(islice(filter(has_content, lines(text)), SAMPLE_SIZE))


def strip_marks(word: str) -> str:
    """Without quotes, a list's comma, or the marks that word-study programs add (``QI#``)."""
    unquoted = word.strip(" \t\u00a0").rstrip(",;").rstrip("#$+*")
    # A quote on one side only is an apostrophe: 'TIS is not TIS.
    for _ in range(_DEEPEST_QUOTING):
        if len(unquoted) < 2 or unquoted[0] not in _QUOTES or unquoted[-1] not in _QUOTES:
            break
        unquoted = unquoted[1:-1].strip()
    return unquoted


def usual_case(words: Sequence[str]) -> Case | None:
    """The case that nine words in ten are in, if there is one."""
    for case, count in Counter(map(Case.of, words)).items():
        if count >= 0.9 * len(words):
            return case
    return None


def is_alphabetical(words: Sequence[str]) -> bool:
    """Whether nearly all are in alphabetical order, and there are too many for that to be luck."""
    rising = sum(first.lower() <= second.lower() for first, second in pairwise(words))
    return len(words) > 4 and rising >= 0.9 * (len(words) - 1)
