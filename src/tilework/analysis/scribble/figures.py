"""A move's figures, their error bars, and the gap between two moves."""

from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple, Self

from tilework.analysis.scribble.chances import (
    Weights,
    error_scale,
    model_errors,
    turns_left,
    win_chance,
)
from tilework.analysis.scribble.evaluation import ActionValue
from tilework.analysis.scribble.race import Race
from tilework.games.actions import Action
from tilework.games.scribble import Word

DEVIATIONS = 2  # in an error bar, which makes it one of 95%
DECIDED = 0.1  # this near to certainty, one move hardly changes the win chance, so turns count too


class JudgedMove(NamedTuple):
    """An action with its figures.

    Attributes:
        turns: to the target, counting this one.
        win: the chance of winning after it, or None in a solo game.
        races: the one that follows, or for a shuffle one for each pool tried.
        win_error, turn_error: the standard errors that come from trying only so many pools.
        aim: the word likeliest to be made next, or "" if none is in sight.
        replies: each opponent's best, in playing order. None are known after a shuffle.
    """

    action: Action
    score: int
    turns: float
    win: float | None
    races: tuple[Race, ...]
    win_error: float = 0.0
    turn_error: float = 0.0
    aim: str = ""
    replies: tuple[ActionValue, ...] = ()

    @classmethod
    def of(cls, value: ActionValue, races: tuple[Race, ...], weights: Weights) -> Self:
        turns, turn_error = _mean([turns_left(race, weights) for race in races])
        if not races[0].duels:
            return cls(value.action, value.score, turns, None, races, turn_error=turn_error)
        win, win_error = _mean([win_chance(race, weights) for race in races])
        return cls(value.action, value.score, turns, win, races, win_error, turn_error)

    @property
    def wins(self) -> bool:
        """Whether it reaches the target at once."""
        return self.turns == 1

    @property
    def margin(self) -> float | None:
        """The error bar on ``win``: the model's error, and that of sampling."""
        if self.win is None:
            return None
        return DEVIATIONS * hypot(model_errors().chance * error_scale(self.win), self.win_error)


class Loss(NamedTuple):
    """What a move gave up, its error bar, and the part of that which more pools would remove."""

    amount: float
    margin: float
    reducible: float

    @property
    def is_clear(self) -> bool:
        return self.amount > self.margin


class Shortfall(NamedTuple):
    """How far a move is behind the best.

    Attributes:
        win: None in a solo game.
        turns_decide: nobody is racing, or the race is as good as over.
        misses_win: the best move wins at once, and this one does not.
    """

    win: Loss | None
    turns: Loss
    turns_decide: bool
    misses_win: bool

    @property
    def is_clear(self) -> bool:
        """Whether the move is worse beyond the error bar, which is what makes it a miss."""
        by_turns = self.turns_decide and self.turns.is_clear
        return self.misses_win or by_turns or (self.win is not None and self.win.is_clear)


def best_first(move: JudgedMove) -> tuple[float, float, int]:
    return -(move.win or 0), move.turns, -move.score


def has_word(*moves: JudgedMove) -> bool:
    return any(isinstance(move.action, Word) for move in moves)


def shortfall(move: JudgedMove, best: JudgedMove) -> Shortfall:
    errors = model_errors().with_word if has_word(move, best) else model_errors().without_word
    misses_win = best.wins and not move.wins
    turn_error = errors.solo_turns if move.win is None else errors.turns
    turns = _loss(move.turns - best.turns, turn_error, move.turn_error, best.turn_error)
    if move.win is None or best.win is None:
        return Shortfall(None, turns, True, misses_win)
    if {move.win, best.win} & {0, 1}:  # a certain result has no error to share with the other
        model_error = model_errors().chance * (error_scale(move.win) + error_scale(best.win))
    else:
        model_error = errors.chance * error_scale((move.win + best.win) / 2)
    win = _loss(best.win - move.win, model_error, move.win_error, best.win_error)
    return Shortfall(win, turns, best.win < DECIDED or move.win > 1 - DECIDED, misses_win)


def _loss(gap: float, model_error: float, *sampling_errors: float) -> Loss:
    margin = DEVIATIONS * hypot(model_error, *sampling_errors)
    return Loss(max(gap, 0), margin, margin - DEVIATIONS * model_error)


def _mean(values: list[float]) -> tuple[float, float]:
    """And its standard error."""
    return fmean(values), stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
