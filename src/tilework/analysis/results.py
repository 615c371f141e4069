"""A move with its figures, in the same shape for every game and method."""

from dataclasses import dataclass
from typing import NamedTuple

from tilework.games.scrabble import Placed


class LineMove(NamedTuple):
    """One move of an endgame, by the player in ``seat``."""

    seat: int
    move: str
    score: int
    placed: tuple[Placed, ...]


class DrawResult(NamedTuple):
    """How the game ends after a move, given what it draws from a nearly empty bag.

    Attributes:
        tiles: those drawn; or after a pass, those in the bag.
        share: the chance of this draw.
        win: 1 for a win, 0.5 for a tie and 0 for a loss. It can lie between them if the result
            is not proved, or depends on a tile that stays in the bag.
        spread: the final lead, in the best line found.
        proved: whether ``win`` is certain with best play.
    """

    tiles: str
    share: float
    win: float
    spread: float
    proved: bool


@dataclass(frozen=True)
class MoveOption:
    """A move that was open to the player. A figure that is not known is None.

    Attributes:
        leave: the tiles kept.
        equity: in Scrabble, the score plus what the leave and the board left are worth.
        win: the chance of winning after it, from 0 to 1.
        margin: the error bar on ``win``, either way, at 95%.
        spread: in Scrabble, the expected final lead over the best of the others.
        trials: how many times it was played out.
        line, proved: in an endgame, best play from this move on, and whether that is certain.
        draws: with one or two tiles in the bag, the result of each draw.
        turns_left, aim: in Scribble, the turns to reach the target, and the word it heads for.
    """

    move: str
    score: int
    leave: str = ""
    played: bool = False
    equity: float | None = None
    win: float | None = None
    margin: float | None = None
    spread: float | None = None
    trials: int = 0
    placed: tuple[Placed, ...] = ()
    line: tuple[LineMove, ...] = ()
    proved: bool = False
    turns_left: float | None = None
    aim: str = ""
    draws: tuple[DrawResult, ...] = ()
