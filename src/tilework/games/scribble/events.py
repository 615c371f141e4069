"""The facts of a Scribble game. Saves hold them by class and field name."""

from tilework.games.events import Draw, Event
from tilework.games.outcome import Part


class PoolDealt(Draw):
    """The first pool."""


class Took(Draw):
    """The letter in a slot of the pool went to a hand, and the one drawn took its place."""

    seat: int
    slot: int


class Shuffled(Draw):
    seat: int


class Discarded(Event):
    seat: int
    letter: str


class Offered(Event):
    """A word is put to the people waiting. It scores only if it stands."""

    seat: int
    word: str
    waiting: tuple[int, ...]


class Fined(Event):
    """An objection was upheld. The letters stay, and the player goes again."""

    seat: int
    word: str
    objector: int
    fine: int


class Overruled(Event):
    """An objection failed."""

    objector: int
    word: str


class Abandoned(Event):
    """The word in question lapsed, because a player left."""


class Scored(Event):
    seat: int
    word: str
    spent: tuple[str, ...]
    parts: tuple[Part, ...]
    score: int
