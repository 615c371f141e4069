"""A new game needs only its own rules and an entry in the registry."""

from dataclasses import dataclass

import pytest

from tilework.errors import BadInput, Refused
from tilework.games import events
from tilework.games.actions import Action
from tilework.games.catalogue import GAMES
from tilework.games.events import Event, OrderSet, TurnBegan
from tilework.games.options import Options
from tilework.games.protocol import Rules
from tilework.games.public_state import PublicState, apply_shared, with_turn
from tilework.games.view import Preview, View, open_actions
from tilework.messages import Message, TurnCode
from tilework.store import Store
from tilework.table import Table


@dataclass(frozen=True)
class Say(Action):
    kind = "say"
    word: str


class Said(Event):
    seat: int
    word: str


class LongestWord(Rules):
    """Each word scores its length."""

    name, title, seats = "longest", "Longest Word", range(2, 3)
    presets, preset_help = {"plain": Options()}, {"plain": "A point a letter."}
    events = (*events.events_in(events), Said)

    def start(self, setup):
        return PublicState(setup.players, (0, 0))

    def deal(self, state, context, position=None):
        return [OrderSet((0, 1))]

    def decide(self, state, seat, action, context):
        self.view(state, seat).check_turn(action)
        return [Said(seat, action.word), TurnBegan(1 - seat)]

    def apply(self, state, event):
        if not isinstance(event, Said):
            return apply_shared(state, event)
        message = Message(TurnCode.WORD, word=event.word, points=len(event.word))
        return with_turn(state, event.seat, message, len(event.word), turns=1)

    def view(self, state, seat):
        actions = open_actions(state, None, seat, ("say",))
        own = {"game": self.name, "seat": seat, "options": Options(), "question": None}
        return View(**vars(state), **own, actions=actions)

    def preview(self, view, action, lexicon):
        return Preview.of(words=(action.word,), score=len(action.word))

    def parse(self, view, text):
        return Say(text.upper())


def test_a_registered_game_is_played_saved_and_reopened(monkeypatch):
    monkeypatch.setitem(GAMES, LongestWord.name, LongestWord())
    with Store() as store:
        table = Table.new("longest", ["Ann", "Bob"], store=store)
        table.seat(0).act("cat")
        reopened = Table.open(store, table.id)
        assert reopened.view.history[-1].text == "Ann made CAT for 3."
        with pytest.raises(Refused, match="It is Bob's turn"):
            reopened.seat(0).act("dog")
        with pytest.raises(BadInput, match="only Scrabble"):
            reopened.record()
