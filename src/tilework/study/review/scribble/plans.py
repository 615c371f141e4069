"""Scribble's moves in words, and what each leaves the player needing."""

from collections import Counter
from typing import NamedTuple, Self

from tilework.analysis.scribble import JudgedMove, pool_after
from tilework.games.actions import Action
from tilework.games.public_state import without
from tilework.games.scribble import Discard, ScribbleView, Take, Word
from tilework.games.scribble.options import JOKER
from tilework.games.scribble.scoring import spell
from tilework.text import counted, listed


def written(action: Action) -> str:
    """As in the table of moves."""
    match action:
        case Word(word):
            return word
        case Take(letter) | Discard(letter):
            return f"{action.kind} {letter}"
    return "shuffle"


def name_of(action: Action) -> str:
    """As in a sentence."""
    match action:
        case Word(word):
            return word
        case Take(letter) | Discard(letter):
            verb = "taking" if isinstance(action, Take) else "discarding"
            return f"{verb} the {'joker' if letter == JOKER else letter}"
    return "shuffling"


def hand_after(view: ScribbleView, action: Action) -> tuple[str, ...]:
    match action:
        case Word(word):
            return without(view.hand, spell(view.hand, word, view.options).spent)
        case Discard(letter):
            return without(view.hand, [letter])
        case Take(letter):
            return (*view.hand, letter)
    return view.hand


class Plan(NamedTuple):
    """The word that a move heads for.

    Attributes:
        worth: its score with no joker in it and nothing left over.
        lacking, absent: the letters that the hand lacks for it, and those that the pool lacks too.
    """

    word: str
    worth: int
    lacking: list[str]
    absent: list[str]
    jokers: int

    @classmethod
    def of(cls, view: ScribbleView, move: JudgedMove) -> Self | None:
        if not (word := move.aim):
            return None
        hand = hand_after(view, move.action)
        lacking = Counter(word) - Counter(hand)
        absent = lacking - Counter(pool_after(view.pool, move.action))
        worth = spell(word, word, view.options).score
        return cls(
            word, worth, sorted(lacking.elements()), sorted(absent.elements()), hand.count(JOKER)
        )

    @property
    def to_take(self) -> int:
        return max(len(self.lacking) - self.jokers, 0)

    @property
    def to_turn_up(self) -> int:
        """The letters that must still be drawn into the pool."""
        return max(len(self.absent) - self.jokers, 0)

    def __str__(self) -> str:
        return f"{self.word} {self.state}"

    @property
    def state(self) -> str:
        if not self.to_take:
            return "is ready"
        if not self.absent:
            where = {1: "in the pool", 2: "both in the pool"}.get(
                len(self.lacking), "all in the pool"
            )
        elif self.absent == self.lacking:
            where = "not in the pool"
        else:
            where = f"the pool lacks {listed(self.absent)}"
        jokers = f"; {counted(self.jokers, 'joker')} in hand" if self.jokers else ""
        return f"needs {listed(self.lacking)} ({where}{jokers})"
