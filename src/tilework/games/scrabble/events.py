"""The facts of a Scrabble game. Saves hold them by class and field name."""

from tilework.games.events import Event
from tilework.games.outcome import Part
from tilework.games.scrabble.board import Placed


class Arranged(Event):
    """The game starts from a given position."""

    tiles: tuple[Placed, ...]
    racks: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    scoreless: int


class Played(Event):
    seat: int
    tiles: tuple[Placed, ...]
    move: str
    words: tuple[str, ...]
    parts: tuple[Part, ...]
    score: int


class Exchanged(Event):
    seat: int
    tiles: tuple[str, ...]


class Passed(Event):
    seat: int


class WindowOpened(Event):
    """These people may dispute the last play."""

    answer: str
    waiting: tuple[int, ...]
    blocking: bool


class WindowClosed(Event):
    """The last play stands."""


class Withdrawn(Event):
    """A challenge succeeded: the last play is lifted and its turn is spent."""

    challenger: int
    phonies: tuple[str, ...]


class TakenBack(Event):
    """Someone objected: the last play is lifted as if it had never been made."""

    objector: int


class Upheld(Event):
    """A challenge failed, giving the player a bonus or costing the challenger their next turn.

    ``words`` is empty if the play was challenged as a whole.
    """

    challenger: int
    bonus: int
    loses_turn: bool
    words: tuple[str, ...] = ()


class TurnLost(Event):
    seat: int
