"""Finding the words in a list's text: one to a line, before definitions, in a table or in runs."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, islice

from tilework.errors import BadInput
from tilework.words.importing.json_lists import is_json, json_entries
from tilework.words.importing.lines import (
    HEADINGS,
    MAX_LINE,
    Case,
    ListEntry,
    bare,
    has_content,
    in_order,
    lines,
    sample,
    usual_case,
)
from tilework.words.importing.tables import find_table

_TITLE_LINES = 10
_BULLET = re.compile(r"\s*(?:\d+[.):]?|[-*•])\s+")
_BEFORE_DEFINITION = re.compile(r"\t|\s\s|\s[-–—]\s|\s[(\[#]|\s//|[:=,;|]")
# A count of the entries, then some with flags for their endings: cat/SM
_HUNSPELL = re.compile(r" *[0-9]+ *\n(?:.*\n){0,200}?\w++/\w")
_RUN_ITEM = re.compile(r"[^\s,;]+")


class _Shape(Enum):
    WORD = auto()  # CAT
    DEFINED = auto()  # CAT: a small animal
    SPACED = auto()  # CAT a small animal, or a phrase such as AD HOC


def entries(text: str, column: str | None = None) -> Iterator[ListEntry]:
    if is_json(text):
        return json_entries(text)
    if _HUNSPELL.match(text[:MAX_LINE]):
        raise BadInput(
            "it is a Hunspell dictionary, whose words lack their endings; expand it with unmunch"
        )
    if column is None and _is_runs(text):
        return _run_entries(text)
    table = find_table(text, column)
    return table.entries(text) if table else _line_entries(text)


def _is_runs(text: str) -> bool:
    """Several words to a line. Only their order, or a lone line, tells them from definitions."""
    opening = list(filter(has_content, text[:MAX_LINE].split("\n")))
    words = [bare(item) for line in opening for item in _RUN_ITEM.findall(line)]
    if len(words) < 2 * len(opening) or not all(word.isalpha() for word in words[:-1]):
        return False
    lone = len(opening) == 1 and words[0].lower() not in HEADINGS
    return in_order(words) or (lone and usual_case(words) is not None)


def _run_entries(text: str) -> Iterator[ListEntry]:
    for number, line in enumerate(re.finditer("^.*$", text, re.MULTILINE), 1):
        if has_content(line[0]):
            yield from (ListEntry(number, bare(item[0])) for item in _RUN_ITEM.finditer(line[0]))


def _line_entries(text: str) -> Iterator[ListEntry]:
    parsed = [_parse(line) for line in sample(text)]
    if not parsed:
        return
    [(usual, _)] = Counter(shape for _, shape in reversed(parsed)).most_common(1)
    words = [word for word, _ in parsed]
    if usual is _Shape.SPACED and _is_prose(words):
        raise BadInput("its lines read like sentences, not like a list of words")
    titles = _count_title_lines(text, words, usual)
    for number, line in enumerate(lines(text), 1):
        if number > titles and line.isalpha():
            yield ListEntry(number, line)
        elif has_content(line):
            word, shape = _parse(line)
            is_phrase = shape is _Shape.SPACED and usual is not _Shape.SPACED
            whole = number <= titles or is_phrase
            yield ListEntry(number, line.strip() if whole else word, is_title=number <= titles)


def _parse(line: str) -> tuple[str, _Shape]:
    """The word that a line begins with, and what follows it."""
    bullet = _BULLET.match(line)
    line = bare(line[bullet.end() :] if bullet else line)
    head, *definition = _BEFORE_DEFINITION.split(line, maxsplit=1)
    word, *rest = head.split(maxsplit=1) or [line]
    if rest and not (word.isupper() and len(word) > 1 and rest[0][0].islower()):
        return bare(word), _Shape.SPACED
    return bare(word), _Shape.DEFINED if rest or definition else _Shape.WORD


def _is_prose(first_words: list[str]) -> bool:
    words = first_words[1:]  # the first line may be a title
    repetitive = len(words) > 20 and len(set(words)) < 0.8 * len(words)
    return len(words) > 1 and not in_order(words) and (repetitive or usual_case(words) is None)


def _count_title_lines(text: str, words: list[str], usual: _Shape) -> int:
    """Lines at the top that stand out from the list in more ways than one."""
    top = list(islice(chain(lines(text), [""]), _TITLE_LINES + 1))
    content = [index for index, line in enumerate(top[:-1]) if has_content(line)]
    titles = 0
    for position, index in enumerate(content):
        (word, shape), below = _parse(top[index]), words[position + 1 :]
        if not below:
            break
        ordered, case = in_order(below), usual_case(below)
        odd_case = case is not None and Case.of(word) is not case
        is_heading = word.lower() in HEADINGS and shape is _Shape.WORD
        signs = [
            odd_case,
            is_heading,
            shape is not usual,
            shape is _Shape.SPACED and (odd_case or usual is not _Shape.SPACED),
            word.lower() > below[0].lower() and (ordered or is_heading),
            not has_content(top[index + 1]) and all(map(has_content, top[-3:-1])),
        ]
        if sum(signs) < 2:
            break
        titles = index + 1
    return titles
