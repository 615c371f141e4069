"""Finds the letter that one move keeps from an opponent and another does not."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from tilework.analysis.scribble.evaluation import pool_after
from tilework.analysis.scribble.figures import JudgedMove
from tilework.games.scribble import ScribbleView, Take

NOTABLE = 0.3  # turns


class Block(NamedTuple):
    """The opponent in ``seat`` would take this letter, which its hand lacks for this word."""

    seat: int
    letter: str
    word: str


def block_by(view: ScribbleView, move: JudgedMove, other: JudgedMove) -> Block | None:
    """Of the opponents whom it delays notably, that of the one nearest to the target."""
    left = pool_after(view.pool, move.action)
    blocks = []
    for place, (seat, reply) in enumerate(zip(view.after(view.turn), other.replies, strict=False)):
        lacking = Counter(reply.aim) - Counter(view.hands[seat])
        letter = reply.action.letter if isinstance(reply.action, Take) else ""
        delay = fmean(race.duels[place].opponent.turns for race in move.races) - reply.turns
        if letter in lacking and letter not in left and delay > NOTABLE:
            blocks.append((reply.turns, Block(seat, letter, reply.aim)))
    return min(blocks)[1] if blocks else None
