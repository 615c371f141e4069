"""What the review gives each game, and what each game must supply."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from tilework.analysis.effort import Effort
from tilework.formats.record import Record
from tilework.games.actions import Action
from tilework.games.log import Entry
from tilework.games.players import LONGEST_NAME, Player
from tilework.games.setup import Setup
from tilework.games.view import View
from tilework.store import Store
from tilework.study.review.results import TurnReview
from tilework.table import Table
from tilework.words import Lexicon

OPTIONS_SHOWN = 5  # and the move made, if it is not among them
_STRONG_LEVELS = ("expert", "champion")


@dataclass(frozen=True)
class ReviewedGame:
    """A game, with its players in playing order and the word list to judge it by.

    Attributes:
        kind: which game it is, such as ``scrabble``.
        is_own_list: whether it was played under this list, so that a word outside it is a phony.
        record: for a game that has a record format.
        setup, entries: for a game that was played here.
    """

    kind: str
    title: str
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    finished: bool
    lexicon: Lexicon
    is_own_list: bool
    notes: tuple[str, ...]
    record: Record | None = None
    setup: Setup[Any] | None = None
    entries: tuple[Entry, ...] = ()

    @property
    def is_casual(self) -> bool:
        """Whether its players are likelier to want the gentle review."""
        if self.setup is None or self.setup.preset == "tournament" or not self.lexicon.tiers:
            return False
        return not any(player.level in _STRONG_LEVELS for player in self.players)


class TurnJudge(Protocol):
    """Judges the turns of one game. Threads may share it.

    Attributes:
        unjudged: the turns as they were played, with nothing yet said about them.
        notes: anything that limits this review.
    """

    unjudged: tuple[TurnReview, ...]
    notes: tuple[str, ...]

    def judge(self, index: int, effort: Effort) -> tuple[TurnReview, float]:
        """The turn, and the depth of its search. Infinity means that more time cannot help."""

    def attempt(self, index: int, move: Action | str, effort: Effort) -> TurnReview:
        """The turn as it would be judged with this move. Raises `BadInput` or `Refused`."""

    def play_on(self, index: int, level: str, store: Store, seed: int | None) -> Table[Any]:
        """A new saved game in which a person has this turn, and computers the other seats."""


@dataclass(frozen=True)
class GameReview:
    """One game's entry in the registry. It also needs ``report/data/NAME.html`` to draw a turn.

    Attributes:
        judge: takes the game, and whether to count only everyday words.
        key: a paragraph that explains the figures.
        leave_heading: heads the column of the tiles kept.
        loss_unit, loss_text: what a miss is measured in, and one loss in words ("" if too small).
        position: the JSON fields that describe a view.
    """

    judge: Callable[[ReviewedGame, bool], TurnJudge]
    key: str
    leave_heading: str
    loss_unit: str
    loss_text: Callable[[float], str]
    position: Callable[[Any], dict[str, str]]
    has_bingos: bool = False


def person_on_turn(view: View) -> Player:
    """Who takes the mover's seat when play goes on from a review."""
    mover = view.players[view.turn]
    return Player("You" if mover.is_computer else mover.name[:LONGEST_NAME].strip())
