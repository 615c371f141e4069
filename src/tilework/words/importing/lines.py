"""The lines of a word list, and the tests on them that the forms share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice, pairwise

from tilework.errors import BadInput

MAX_LINE = 100_000
SAMPLE_SIZE = 1_000

# What people call the column or the list of words, in each language that has tiles.
HEADINGS = frozenset(
    """word words wordlist headword entry entries term lemma spelling mot mots wort wörter palabra
    palabras woord woorden parola parole słowo słowa paraula paraules""".split()  # noqa: SIM905
)
NUMBER = r"[-+]?\.?\d++(?:[.,]\d++)*+(?:[eE][-+]?\d++)?%?"
_QUOTES = "\"'`“”‘’„«» \t\u00a0"
_DEEPEST_QUOTING = 4
_COMMENT = re.compile(r"\s*+(#|//|;\s++[^\s;])")
_BLANK = re.compile(r"[-=*_~,;|\"\s]*+$")
_ITEM = re.compile(r"[^\s,;|\[\]{}]+")
_CHUNK = 1_000_000
_SAMPLED_LENGTH = 1_000

Line = tuple[int, str]  # its number from 1, and its text


class Case(StrEnum):  # which hashes several times faster than Enum, for every word
    LOWER = "lower"
    UPPER = "upper"
    MIXED = "mixed"

    @classmethod
    def of(cls, word: str) -> "Case":
        return cls.LOWER if word.islower() else cls.UPPER if word.isupper() else cls.MIXED


def lines(text: str) -> Iterator[Line]:
    """A few at a time: a list of them all would take hundreds of megabytes."""

    def chunks() -> Iterator[list[str]]:
        start = 0
        while (end := text.find("\n", start + _CHUNK)) >= 0:
            yield text[start:end].split("\n")
            start = end + 1
        yield text[start:].split("\n")

    return enumerate(chain.from_iterable(chunks()), 1)


def check_length(number: int, line: str) -> str:
    if len(line) > MAX_LINE:
        raise BadInput(f"line {number} is longer than the limit of {MAX_LINE:,} characters")
    return line


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def is_blank(line: str) -> bool:
    """Whether it is empty, an underline or an empty row of a table."""
    return bool(_BLANK.match(line))


def sample(text: str) -> list[Line]:
    """The first lines that have content, and others from all through the text."""

    def with_content(some: Iterable[Line]) -> Iterator[Line]:
        for number, line in some:
            if not (is_blank(line) or is_comment(line)):
                yield number, line[:_SAMPLED_LENGTH]

    rest = lines(text)
    first = list(islice(with_content(rest), SAMPLE_SIZE))
    step = text.count("\n") // SAMPLE_SIZE | 1  # odd, in case the list is double-spaced
    return [*first, *with_content(islice(rest, 0, None, step))]


def items(line: str) -> Iterator[str]:
    """What stands between spaces, commas and the like."""
    return (strip_marks(item[0]) for item in _ITEM.finditer(line))


def strip_marks(word: str) -> str:
    """Without quotes, a list's comma, or the marks that word-study programs add (``QI#``)."""
    unquoted = word.strip(" \t\u00a0").rstrip(",;").rstrip("#$+*")
    # A quote on one side only is an apostrophe: 'TIS is not TIS.
    for _ in range(_DEEPEST_QUOTING):
        if len(unquoted) < 2 or unquoted[0] not in _QUOTES or unquoted[-1] not in _QUOTES:
            break
        unquoted = unquoted[1:-1].strip()
    return unquoted


def shared_case(words: Iterable[str]) -> Case | None:
    """The case that all are in, if there is one."""
    cases = set(map(Case.of, words))
    return cases.pop() if len(cases) == 1 else None


def is_alphabetical(words: Sequence[str]) -> bool:
    """Whether nearly all are in alphabetical order, and there are too many for that to be luck."""
    rising = sum(first.lower() <= second.lower() for first, second in pairwise(words))
    return len(words) > 4 and rising >= 0.9 * (len(words) - 1)
