"""Each turn of a Scribble game, read back from its log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tilework.games.actions import Action
from tilework.games.catalogue import GAMES
from tilework.games.events import Event
from tilework.games.log import Entry
from tilework.games.scribble import Discard, ScribbleView, Shuffle, Take, Word, events
from tilework.games.setup import Setup


@dataclass(frozen=True)
class TurnContext:
    """A turn. ``fines`` are for words tried before it, and ``entry`` is its first in the log."""

    view: ScribbleView
    action: Action
    score: int
    fines: tuple[events.Fined, ...]
    entry: int


def turn_contexts(setup: Setup[Any], entries: Sequence[Entry]) -> Iterator[TurnContext]:
    rules = GAMES[setup.game]
    state = rules.start(setup)
    fines: list[events.Fined] = []
    began = 0
    for index, entry in enumerate(entries):
        if entry.action in ("take", "shuffle", "discard", "word"):
            began = index
        for event in entry.events:
            if isinstance(event, events.Fined):
                fines.append(event)
            elif isinstance(
                event, events.Took | events.Shuffled | events.Discarded | events.Scored
            ):
                view = replace(rules.view(state, event.seat), question=None)
                own = tuple(fine for fine in fines if fine.seat == event.seat)
                score = event.score if isinstance(event, events.Scored) else 0
                yield TurnContext(view, _action(event, view), score, own, began)
                fines.clear()
            state = rules.apply(state, event)


def _action(event: Event, view: ScribbleView) -> Action:
    match event:
        case events.Took(slot=slot):
            return Take(view.pool[slot])
        case events.Discarded(letter=letter):
            return Discard(letter)
        case events.Scored(word=word):
            return Word(word)
    return Shuffle()
