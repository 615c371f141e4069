"""What a move lets the next player score, measured over racks that they might hold."""

from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tilework.analysis.scrabble.analyser import Analyser
from tilework.analysis.scrabble.chances import error_bar
from tilework.engine import Move

Square = tuple[int, int]

RACKS = 80
LEAST_GAP = 2  # points


class SaferBoard(NamedTuple):
    """The mean reply after a safer move and after a more open one.

    Attributes:
        square: the premium square that accounts for most of the difference, if one does.
        is_exact: whether every rack gave the same replies, as when the rack is known.
    """

    safe_reply: int
    open_reply: int
    square: Square | None
    is_exact: bool


def safer_board(analyser: Analyser, move: Move, other: Move) -> SaferBoard | None:
    """None, unless the replies to ``move`` score significantly less than those to ``other``."""
    safe_scores, safe_squares = _replies(analyser, move)
    open_scores, open_squares = _replies(analyser, other)
    gaps = [high - low for low, high in zip(safe_scores, open_scores, strict=True)]
    if fmean(gaps) <= max(error_bar(stdev(gaps) / sqrt(RACKS), RACKS), LEAST_GAP):
        return None
    premiums = analyser.view.board.spec.premiums
    opened = {
        (row, column): (count - safe_count) * (2 if premiums[row][column] == "TW" else 1)
        for (row, column), count in open_squares.items()
        if premiums[row][column] not in ("", "DL") and count >= RACKS / 5
        if (safe_count := safe_squares[row, column]) <= count / 10
    }
    square = max(opened, key=opened.__getitem__, default=None)
    is_exact = len({*safe_scores, *open_scores}) <= 2
    return SaferBoard(round(fmean(safe_scores)), round(fmean(open_scores)), square, is_exact)


def _replies(analyser: Analyser, move: Move) -> tuple[list[int], Counter[Square]]:
    """The best reply's score from each of a fixed series of racks, and the squares they cover."""
    position = analyser.position
    after = replace(position, board=position.board_after(move), scoreless=0, known=())
    shown = position.known[0] if position.known else b""
    hidden = list((Counter(position.unseen) - Counter(b"".join(position.known))).elements())
    random, scores, squares = Random(0), [], Counter[Square]()
    for _ in range(RACKS):
        rack = shown + bytes(random.sample(hidden, position.rack_sizes[0] - len(shown)))
        reply = analyser.engine.best(replace(after, rack=rack))
        scores.append(reply.score)
        squares.update(placed[:2] for placed in analyser.placed(reply))
    return scores, squares
