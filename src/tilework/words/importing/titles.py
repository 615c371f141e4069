"""Whether a line at the top of a list is a title or a word."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tilework.text import quoted
from tilework.words.importing.lines import HEADINGS, Case, is_alphabetical, items, shared_case
from tilework.words.importing.options import AmbiguousList, Choice
from tilework.words.tiles import languages

TOP_LINES = 10

_PARAGRAPH = re.compile(r"\n[ \t]*+\n(?=(.{1,80})\n(.{1,1000}))")


class Candidate(NamedTuple):
    """A line as its form reads it. ``word`` is None if it has none; ``shape`` is only compared."""

    line: int
    word: str | None
    shape: object = None


def is_heading(word: str) -> bool:
    return word.lower() in HEADINGS or word.capitalize() in languages()


def last_title_line(candidates: Sequence[Candidate]) -> int:
    """A word at the top is a title if two things set it apart from those below. One is a doubt.

    Raises:
        AmbiguousList: there is a doubt.
    """
    last = 0
    for index, top in enumerate(candidates[:TOP_LINES]):
        below = [each for each in candidates[index + 1 :] if each.word]
        if not below:
            break
        if top.word is None:
            last = top.line
        elif len(top.word) > 1 and top.word.replace(" ", "").isalpha():
            signs = _signs(top, candidates[index + 1].line, below)
            if not signs:
                break
            if len(signs) == 1:
                raise AmbiguousList(
                    f"{quoted(top.word)} on line {top.line} may be a title, since it {signs[0]}",
                    [Choice("skip", top.line, "leave it out"), Choice("skip", last, "keep it")],
                )
            last = top.line
    return last


def section_headings(text: str, is_sorted: bool) -> Iterator[int]:
    """The lines that open a later paragraph, and that two things set apart from the next line."""
    number, counted = 1, 0
    for paragraph in _PARAGRAPH.finditer(text):
        top, below = (list(filter(str.isalpha, items(line))) for line in paragraph.groups())
        if not (top and below):
            continue
        lengths = set(map(len, below))
        signs = (
            any(map(is_heading, top)),
            is_sorted and top[-1].lower() > below[0].lower(),
            shared_case(below) not in (None, Case.of(top[0])),
            len(below) > 2 and len(lengths) == 1 and not lengths.issuperset(map(len, top)),
        )
        if sum(signs) > 1:
            number += text.count("\n", counted, paragraph.end())
            counted = paragraph.end()
            yield number


def _signs(top: Candidate, next_line: int, below: Sequence[Candidate]) -> list[str]:
    word, words = top.word or "", [each.word or "" for each in below]
    is_sorted, is_first = is_alphabetical(words), word.lower() <= words[0].lower()
    gaps = [
        index
        for index, (upper, lower) in enumerate(pairwise(below[:100]), 1)
        if lower.line > upper.line + 1
    ]
    # Later paragraphs may have headings of their own.
    case = shared_case(words[: gaps[0]] if gaps and gaps[0] > 1 else words)
    signs = {
        "is a common heading": is_heading(word) and not (is_sorted and is_first),
        "is out of alphabetical order": is_sorted and not is_first,
    }
    if len(below) > 1:
        odd_shape = len({each.shape for each in below}) == 1 and top.shape != below[0].shape
        signs |= {
            "differs from the rest in its capitals": case not in (None, Case.of(word)),
            "has a gap below it": next_line > top.line + 1 and not gaps,
            "is laid out unlike the rest": odd_shape and not (is_sorted and is_first),
        }
    return [sign for sign, holds in signs.items() if holds]
