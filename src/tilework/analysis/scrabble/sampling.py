"""Estimates over random racks: the replies that a move allows, and a partial rack's chances."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tilework.analysis.effort import Effort
from tilework.analysis.scrabble.analyser import Analyser
from tilework.engine import Move
from tilework.games.actions import Action

Square = tuple[int, int]

REPLY_RACKS = 80
LEAST_GAP = 2  # points
_RACK_GUESSES = 12
_TRIALS_PER_GUESS = 20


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
    if fmean(gaps) <= max(_error_bar_of_mean(gaps), LEAST_GAP):
        return None
    premiums = analyser.view.board.spec.premiums
    opened = {
        (row, column): (count - safe_count) * (2 if premiums[row][column] == "TW" else 1)
        for (row, column), count in open_squares.items()
        if premiums[row][column] not in ("", "DL") and count >= REPLY_RACKS / 5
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
    for _ in range(REPLY_RACKS):
        rack = shown + bytes(random.sample(hidden, position.rack_sizes[0] - len(shown)))
        reply = analyser.engine.best(replace(after, rack=rack))
        scores.append(reply.score)
        squares.update(placed[:2] for placed in analyser.placed(reply))
    return scores, squares


def chance_with_partial_rack(analyser: Analyser, action: Action, seed: int) -> tuple[float, float]:
    """The win chance after an action, and its error bar, over guesses at the rest of the rack."""
    view, random = analyser.view, Random(seed)
    missing = view.rack_sizes[view.turn] - len(view.rack)
    shown = [tile for rack in analyser.known or () for tile in rack]
    hidden = list((Counter(view.unseen) - Counter(shown)).elements())
    chances = []
    for _ in range(_RACK_GUESSES):
        unseen = random.sample(hidden, len(hidden)) + shown
        guess = replace(view, rack=(*view.rack, *unseen[:missing]), unseen=tuple(unseen[missing:]))
        filled = Analyser(guess, analyser.lexicon, analyser.max_tier, analyser.known)
        effort = Effort(threads=1, seed=random.getrandbits(32), work=_TRIALS_PER_GUESS)
        chances.append(filled.simulate([filled.move_of(action)], effort)[0].win_chance)
    return fmean(chances), _error_bar_of_mean(chances)


def error_bar(standard_error: float, trials: int) -> float:
    """Half a 95% interval. The terms after 1.96 approximate Student's t, for few trials."""
    freedom = max(trials - 1, 1)
    return standard_error * (1.96 + 2.4 / freedom + 8.3 / freedom**2)


def _error_bar_of_mean(values: Sequence[float]) -> float:
    return error_bar(stdev(values) / sqrt(len(values)), len(values))
