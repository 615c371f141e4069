"""Messages as JSON. A game's history is most of its state, so it is written once for all pages."""

from collections.abc import Mapping
from operator import is_
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from tilework.games.outcome import Turn

_HISTORY = TypeAdapter(tuple[Turn, ...])


class _LatestHistory:
    """Compares by identity, since hashing a history would cost as much as writing it.

    When the history has only grown, just its new turns are written.
    """

    def __init__(self) -> None:
        self._entry: tuple[tuple[Turn, ...], bytes] = (), b"[]"

    def json(self, history: tuple[Turn, ...]) -> bytes:
        known, text = self._entry
        if known is history:
            return text
        if 0 < len(known) < len(history) and all(map(is_, known, history)):
            text = b"%b,%b" % (text[:-1], _HISTORY.dump_json(history[len(known) :])[1:])
        else:
            text = _HISTORY.dump_json(history)
        self._entry = history, text
        return text


_latest_history = _LatestHistory()


def encode_message(message: Mapping[str, Any]) -> bytes:
    if message.get("type") != "state" or not message.get("game"):
        return to_json(message)
    rest = dict(message)
    game = dict(rest.pop("game"))
    history = _latest_history.json(game.pop("history"))
    # Each object is reopened by dropping its closing brace.
    return b'%b,"game":%b,"history":%b}}' % (to_json(rest)[:-1], to_json(game)[:-1], history)
