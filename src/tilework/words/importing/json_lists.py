"""Word lists saved as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tilework.errors import BadInput
from tilework.words.importing.lines import HEADINGS, ListEntry

_OPENING = re.compile(r'\s*+(\[\s*+\{?|\{)\s*+"')


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def json_entries(text: str) -> Iterator[ListEntry]:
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
