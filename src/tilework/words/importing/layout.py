"""Finding the words in a list's text: JSON, a table, several to a line or one to a line."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, islice
from typing import Any

from tilework.errors import BadInput
from tilework.words.importing.lines import (
    HEADINGS,
    MAX_LINE,
    Case,
    ListEntry,
    has_content,
    is_alphabetical,
    lines,
    sample,
    strip_marks,
    usual_case,
)
from tilework.words.importing.tables import find_table

_TITLE_LINES = 10
_JSON = re.compile(r'\s*+(\[\s*+\{?|\{)\s*+"')
_BULLET = re.compile(r"\s*(?:\d+[.):]?|[-*•])\s+")
_BEFORE_DEFINITION = re.compile(r"\t|\s\s|\s[-–—]\s|\s[(\[#]|\s//|[:=,;|]")
# A count of the entries, then some with flags for their endings: cat/SM
_HUNSPELL = re.compile(r" *[0-9]+ *\n(?:.*\n){0,200}?\w++/\w")
_ITEM = re.compile(r"[^\s,;]+")


class _LineShape(Enum):
    WORD = auto()  # CAT
    DEFINED = auto()  # CAT: a small animal
    SPACED = auto()  # CAT a small animal, or a phrase such as AD HOC


def find_entries(text: str, column: str | None = None) -> Iterator[ListEntry]:
    if _JSON.match(text):
        return _json_entries(text)
    if _HUNSPELL.match(text[:MAX_LINE]):
        raise BadInput(
            "it is a Hunspell dictionary, whose words lack their endings; expand it with unmunch"
        )
    if column is None and _has_several_a_line(text):
        return _several_a_line(text)
    table = find_table(text, column)
    return table.entries(text) if table else _one_a_line(text)


def _json_entries(text: str) -> Iterator[ListEntry]:
    """An array of words or of objects that have a "word"; or an object whose keys are words."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"the JSON is cut short or damaged at line {error.lineno}") from error
    except (ValueError, RecursionError):
        value = [None]
    if isinstance(value, dict):
        value = _unwrap(value)
    words = [_word_field(item) if isinstance(item, dict) else item for item in value]
    if not all(isinstance(word, str) for word in words):
        raise BadInput('the JSON is not an array of words, or of objects that each have a "word"')
    return (ListEntry(0, word.strip()) for word in words)


def _unwrap(mapping: dict[str, Any]) -> Any:
    """``{"name": "Club", "words": [...]}`` wraps a list. In a dictionary, WORDS is a word."""
    inner = _word_field(mapping)
    is_wrapper = isinstance(inner, list | dict) and len(inner) > len(mapping)
    return inner if is_wrapper else mapping


def _word_field(mapping: dict[str, Any]) -> Any:
    return next((value for key, value in mapping.items() if key.lower() in HEADINGS), None)


def _has_several_a_line(text: str) -> bool:
    """Such lines look like definitions, unless the words are in order or there is one line."""
    opening = list(filter(has_content, text[:MAX_LINE].split("\n")))
    words = [strip_marks(item) for line in opening for item in _ITEM.findall(line)]
    if len(words) < 2 * len(opening) or not all(word.isalpha() for word in words[:-1]):
        return False
    lone = len(opening) == 1 and words[0].lower() not in HEADINGS
    return is_alphabetical(words) or (lone and usual_case(words) is not None)


def _several_a_line(text: str) -> Iterator[ListEntry]:
    for number, line in enumerate(re.finditer("^.*$", text, re.MULTILINE), 1):
        if has_content(line[0]):
            yield from (ListEntry(number, strip_marks(item[0])) for item in _ITEM.finditer(line[0]))


def _one_a_line(text: str) -> Iterator[ListEntry]:
    parsed = [_parse(line) for line in sample(text)]
    if not parsed:
        return
    [(usual, _)] = Counter(shape for _, shape in reversed(parsed)).most_common(1)
    words = [word for word, _ in parsed]
    if usual is _LineShape.SPACED and _is_prose(words):
        raise BadInput("its lines read like sentences, not like a list of words")
    titles = _count_title_lines(text, words, usual)
    for number, line in enumerate(lines(text), 1):
        if number > titles and line.isalpha():
            yield ListEntry(number, line)
        elif has_content(line):
            word, shape = _parse(line)
            is_phrase = shape is _LineShape.SPACED and usual is not _LineShape.SPACED
            whole = number <= titles or is_phrase
            yield ListEntry(number, line.strip() if whole else word, is_title=number <= titles)


def _parse(line: str) -> tuple[str, _LineShape]:
    """The word that a line begins with, and what follows it."""
    bullet = _BULLET.match(line)
    line = strip_marks(line[bullet.end() :] if bullet else line)
    head, *definition = _BEFORE_DEFINITION.split(line, maxsplit=1)
    word, *rest = head.split(maxsplit=1) or [line]
    if rest and not (word.isupper() and len(word) > 1 and rest[0][0].islower()):
        return strip_marks(word), _LineShape.SPACED
    return strip_marks(word), _LineShape.DEFINED if rest or definition else _LineShape.WORD


def _is_prose(first_words: list[str]) -> bool:
    words = first_words[1:]  # the first line may be a title
    repetitive = len(words) > 20 and len(set(words)) < 0.8 * len(words)
    return (
        len(words) > 1 and not is_alphabetical(words) and (repetitive or usual_case(words) is None)
    )


def _count_title_lines(text: str, words: list[str], usual: _LineShape) -> int:
    """A line at the top is a title if it differs from those below in at least two ways."""
    top = list(islice(chain(lines(text), [""]), _TITLE_LINES + 1))
    content = [index for index, line in enumerate(top[:-1]) if has_content(line)]
    titles = 0
    for position, index in enumerate(content):
        (word, shape), below = _parse(top[index]), words[position + 1 :]
        if not below:
            break
        ordered, case = is_alphabetical(below), usual_case(below)
        odd_case = case is not None and Case.of(word) is not case
        is_heading = word.lower() in HEADINGS and shape is _LineShape.WORD
        signs = [
            odd_case,
            is_heading,
            shape is not usual,
            shape is _LineShape.SPACED and (odd_case or usual is not _LineShape.SPACED),
            word.lower() > below[0].lower() and (ordered or is_heading),  # out of order
            # Followed by a gap, in a list that is not double-spaced.
            not has_content(top[index + 1]) and all(map(has_content, top[-3:-1])),
        ]
        if sum(signs) < 2:
            break
        titles = index + 1
    return titles
