"""Facts common to every game. Each game adds its own.

Saves hold events by class and field name, so renaming either needs a migration.
"""

from dataclasses import dataclass

from tilework.games.outcome import Ending


@dataclass(frozen=True)
class Event:
    """Something that happened. Applying one needs no randomness, word list, clock or scoring."""


@dataclass(frozen=True)
class Draw(Event):
    """Any event that brought out new tiles, which an undo must bring out again."""

    drawn: tuple[str, ...]


@dataclass(frozen=True)
class Drew(Draw):
    seat: int


@dataclass(frozen=True)
class OrderSet(Event):
    """The playing order, and each round of the draw for it as (seat, tile) pairs."""

    order: tuple[int, ...]
    rounds: tuple[tuple[tuple[int, str], ...], ...] = ()


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True)
class Accepted(Event):
    seat: int


@dataclass(frozen=True)
class Left(Event):
    """A seat is out of the game, having ``resigned`` or run out of ``time``."""

    seat: int
    reason: str


@dataclass(frozen=True)
class Replaced(Event):
    """A computer has taken over a person's seat."""

    seat: int
    level: str


@dataclass(frozen=True)
class Ended(Event):
    ending: Ending


SHARED_EVENTS = (Drew, OrderSet, TurnBegan, Accepted, Left, Replaced, Ended)
