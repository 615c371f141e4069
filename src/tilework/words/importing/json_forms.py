"""Word lists in JSON: one value, or one to a line."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.importing.entries import DropReason, ListEntry, Reading, beside
from tilework.words.importing.lines import HEADINGS, SAMPLE_SIZE
from tilework.words.importing.options import ALL_COLUMNS, AmbiguousList, Choice, Form, first_few

_KEYS = "keys"
_OPENING = re.compile(r'\s*+(\[\s*+[{\[]?|\{)\s*+"')
_SPACE = re.compile(r"\s*+")
_KEYS_OFFERED = 6
_NOT_WORDS = 'the JSON is not an array of words, or of objects that each have a "word"'

_Found = tuple[str, list[ListEntry]]  # a description, and the entries


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str, column: str | None) -> Reading:
    try:
        values = list(_values(text))
        # `tilework word --json` prints such an object for each word, and there may be only one.
        is_array = len(values) > 1 or (isinstance(values[0], dict) and _is_verdict(values[0]))
        description, entries = _read(values if is_array else values[0], column)
    except RecursionError as error:
        raise BadInput(_NOT_WORDS) from error
    return Reading(Form.JSON, description, entries)


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(object_hook=_unindexed), 0
    while (space := _SPACE.match(text, end)) and (space.end() < len(text) or not end):
        try:
            value, end = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise BadInput(f"the JSON is cut short or damaged at line {error.lineno}") from error
        except ValueError as error:  # a number with thousands of digits
            raise BadInput(_NOT_WORDS) from error
        yield value


def _unindexed(mapping: dict[str, Any]) -> dict[str, Any] | list[str]:
    """pandas saves a column as an object whose keys are the rows' numbers."""
    is_column = all(key.isdigit() and isinstance(value, str) for key, value in mapping.items())
    return list(mapping.values()) if mapping and is_column else mapping


def _read(value: Any, column: str | None) -> _Found:
    if isinstance(value, dict):
        return _read_object(value, column)
    if not isinstance(value, list):
        raise BadInput(_NOT_WORDS)
    if value and all(isinstance(item, list) for item in value):
        return _read_rows(value, column)
    if column == ALL_COLUMNS and all(isinstance(item, dict) for item in value):
        found = (_every_word(item.values(), _verdict(item)) for item in value)
        return "every word in each JSON object", list(chain.from_iterable(found))
    key = next((_word_key(item, column) for item in value if isinstance(item, dict)), None)
    entries = [entry for item in value for entry in _item_entries(item, column)]
    return f"the {quoted(key)} of each JSON object" if key else "a JSON array", entries


def _read_rows(rows: list[list[Any]], column: str | None) -> _Found:
    """An array of arrays is a table."""
    names = [str(cell).lower() for cell in rows[0]]
    headed = [
        i for i, name in enumerate(names) if name in HEADINGS or name == (column or "").lower()
    ]
    entries = [ListEntry(0, " ".join(names), DropReason.TITLE)] if headed else []
    body = rows[len(entries) :]
    if column == ALL_COLUMNS:
        return "every word in each JSON array", entries + [
            entry for row in body for entry in _every_word(row)
        ]
    if column and re.fullmatch("[1-9][0-9]{0,3}", column):
        index = int(column) - 1
    elif headed:
        index = names.index(column.lower()) if column and column.lower() in names else headed[0]
    else:
        choices = [
            Choice("column", str(number), f"take item {number} of each ({first_few([cell])}, ...)")
            for number, cell in enumerate(rows[0][:_KEYS_OFFERED], 1)
            if _is_word(cell)
        ]
        every = Choice("column", ALL_COLUMNS, "take every word")
        raise AmbiguousList("the JSON is an array of arrays", [*choices, every])
    for row in body:
        if index < len(row) and isinstance(row[index], str):
            entries += [ListEntry(0, row[index].strip()), *_unread(row[:index] + row[index + 1 :])]
        else:
            entries.append(ListEntry(0, " ".join(map(str, row)), DropReason.EMPTY_CELL))
    return f"item {index + 1} of each JSON array", entries


def _every_word(values: Iterable[Any], dropped: DropReason | None = None) -> Iterator[ListEntry]:
    for value in values:
        yield from [ListEntry(0, value, dropped)] if _is_word(value) else _unread([value])


def _verdict(value: Any) -> DropReason | None:
    is_valid = value.get("valid") if isinstance(value, dict) else value
    return DropReason.NOT_VALID if is_valid is False else None


def _unread(values: Iterable[Any]) -> Iterator[ListEntry]:
    return beside(0, *(str(value) for value in values if isinstance(value, str | list | dict)))


def _item_entries(item: Any, column: str | None) -> Iterator[ListEntry]:
    dropped, words = None, [item]
    if isinstance(item, dict):
        dropped = _verdict(item)
        key = _word_key(item, column)
        yield from _unread(value for name, value in item.items() if name != key)
        field = item[key]
        words = field if isinstance(field, list) else [field]  # as from `tilework anagram --json`
    for word in words:
        if not isinstance(word, str):
            raise BadInput(_NOT_WORDS)
        yield ListEntry(0, word.strip(), dropped)


def _word_key(record: dict[str, Any], column: str | None) -> str:
    if (key := _key_named(record, column)) is not None:
        return key
    choices = [
        Choice("column", key, f"take each {quoted(key)} ({first_few([value])}, ...)")
        for key, value in record.items()
        if _is_word(value)
    ]
    if not choices:
        raise BadInput(_NOT_WORDS)
    cause = f"an object in the JSON has no {quoted(column or 'word')}"
    raise AmbiguousList(cause, choices[:_KEYS_OFFERED])


def _read_object(mapping: dict[str, Any], column: str | None) -> _Found:
    """A dictionary, whose keys are the words, or a wrapper round the list."""
    key = _key_named(mapping, column)
    if key is not None and isinstance(mapping[key], list | dict):
        is_uniform = len(mapping) > 1 and len(set(map(type, mapping.values()))) == 1
        # In a dictionary, WORDS is a word like any other.
        if column or not is_uniform or len(mapping[key]) > len(mapping):
            return _read_inner(mapping, [key], f"the {quoted(key)} of a JSON object")
    inner = _inner_lists(mapping)
    if column == ALL_COLUMNS and inner:
        return _read_inner(mapping, inner, "every list in a JSON object")
    if column not in (None, _KEYS):
        raise BadInput(f"the JSON has no list called {quoted(column or '')}")
    has_text = len(mapping) <= _KEYS_OFFERED and isinstance(mapping.get("words"), str)
    if column is None and (inner or has_text):
        choices = [
            Choice("column", key, f"take the list {quoted(key)}") for key in inner[:_KEYS_OFFERED]
        ]
        if len(inner) > 1:
            choices.append(Choice("column", ALL_COLUMNS, "take every list"))
        choices.append(Choice("column", _KEYS, f"take the keys ({first_few(mapping)})"))
        raise AmbiguousList("the words may be the JSON object's keys, or inside it", choices)
    entries = []
    for word, value in mapping.items():
        entries += [ListEntry(0, word.strip(), _verdict(value)), *_unread([value])]
    return "the keys of a JSON object", entries


def _read_inner(mapping: dict[str, Any], keys: list[str], description: str) -> _Found:
    chosen = set(keys)
    unread = [
        ListEntry(0, f"{key}: {value}", DropReason.BESIDE)
        for key, value in mapping.items()
        if key not in chosen
    ]
    if len(keys) > 1:  # the lists' names may be words too
        unread += [entry for key in keys for entry in beside(0, key)]
    try:
        return description, unread + [one for key in keys for one in _read(mapping[key], None)[1]]
    except AmbiguousList as error:  # the one option is spent on the outer object
        raise BadInput(f"{error.cause}; save the words as a plain array") from error


def _inner_lists(mapping: dict[str, Any]) -> list[str]:
    """The keys whose values hold words; none if most such values are definitions."""
    nested = {key: value for key, value in mapping.items() if isinstance(value, list | dict)}
    objects = [value for value in nested.values() if isinstance(value, dict)]
    # A dictionary's objects have the same fields, which are not words of the list.
    are_records = len(objects) > 1 and bool(objects[0].keys() & objects[1].keys())
    inner = [
        key
        for key, value in nested.items()
        if _holds_words(value) and not (are_records and isinstance(value, dict))
    ]
    return inner if 2 * len(inner) >= len(nested) else []


def _holds_words(value: list[Any] | dict[str, Any]) -> bool:
    some = list(value)[:SAMPLE_SIZE]
    found = (_is_word(one) or (isinstance(one, dict) and _key_named(one, None)) for one in some)
    return 2 * sum(map(bool, found)) > len(some)


def _key_named(mapping: dict[str, Any], column: str | None) -> str | None:
    wanted = {column.lower()} if column else HEADINGS
    keys = [key for key in mapping if key.lower() in wanted]
    return min(keys, key=lambda key: key.lower() not in ("word", "words"), default=None)


def _is_verdict(mapping: dict[str, Any]) -> bool:
    return isinstance(mapping.get("word"), str) and isinstance(mapping.get("valid"), bool)


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and value.isalpha()
