"""Measures how far the judge's figures are from the truth in one position, and not on average.

The best move and another are each played on many times, with the same draws for both. If the
figures were true, the later figures would average out to them. What is left, beyond the noise of
so few branches, is the model's error.
"""

from math import hypot, sqrt
from random import Random
from statistics import fmean, linear_regression, stdev, variance
from typing import NamedTuple

from tilework.analysis.scribble import Analysis, JudgedMove, Vocabulary, shortfall
from tilework.analysis.scribble.chances import GapErrors, ModelErrors, error_scale
from tilework.analysis.scribble.figures import DEVIATIONS, has_word
from tools.scribble_fit.games import LONGEST_OPENING, WEAKER_LEVELS, Game, weaker_move

BRANCHES = 14
ROUNDS = 4  # by then most words in hand are made or abandoned
JUDGED_ROUNDS = 7  # at most, between the weak opening and the position
OPEN_RACE = 0.05  # nearer than this to certainty, a position says little about the error


class Sequel(NamedTuple):
    """What became of a move's figures in one branch."""

    win: float
    turns: float


class Fork(NamedTuple):
    best: JudgedMove
    other: JudgedMove
    branches: list[tuple[Sequel, Sequel]]


def fork(vocabulary: Vocabulary, seats: int, seed: str) -> Fork | None:
    """None if the game was over or decided by the turn that was picked."""
    game, random = Game(vocabulary, seats, seed), Random(f"players {seed}")
    level, lexicon = random.choice(WEAKER_LEVELS), vocabulary.lexicon
    opening = random.randrange(LONGEST_OPENING * seats)
    for turn in range(opening + random.randrange(JUDGED_ROUNDS * seats)):
        if turn < opening:
            game.act(weaker_move(game.view, lexicon, level, random))
        else:
            game.act(Analysis(game.view, vocabulary).moves[0].action)
        if game.view.finished:
            return None
    analysis = Analysis(game.view, vocabulary)
    best, *rest = analysis.moves
    if not rest or (seats > 1 and not OPEN_RACE < best.win < 1 - OPEN_RACE):
        return None
    other = analysis.judged(weaker_move(game.view, lexicon, level, random))
    other = random.choice(rest) if other is best else other
    seeds = (f"{seed} {branch}" for branch in range(BRANCHES))
    branches = [
        (_sequel(game.forked(one), best), _sequel(game.forked(one), other)) for one in seeds
    ]
    return Fork(best, other, branches)


def _sequel(game: Game, move: JudgedMove) -> Sequel:
    seat, turns = game.view.turn, move.turns
    game.act(move.action)
    rounds = 0
    while not (view := game.view).finished:
        move = Analysis(view, game.vocabulary).moves[0]
        if view.turn == seat:
            rounds += 1
            turns = rounds + move.turns
            if rounds == ROUNDS:
                return Sequel(move.win, turns)
        game.act(move.action)
    return Sequel(game.result(seat), turns)


def measure(forks: list[Fork]) -> ModelErrors:
    races = [one for one in forks if one.best.win is not None]
    chance = _deviation("a chance", [_squared(*_chance_errors(one)) for one in races])
    gaps = []
    for name, with_word in (("without a word", False), ("with a word", True)):
        chosen = [one for one in forks if has_word(one.best, one.other) == with_word]
        raced = [one for one in chosen if one.best.win is not None]
        solo = [one for one in chosen if one.best.win is None]
        gaps.append(
            GapErrors(
                _deviation(f"a gap {name}", [_squared(*_gap_errors(one)) for one in raced]),
                _deviation(f"turns {name}", [_squared(_turn_errors(one)) for one in raced]),
                _deviation(f"solo turns {name}", [_squared(_turn_errors(one)) for one in solo]),
            )
        )
    return ModelErrors(chance, *gaps)


def report(forks: list[Fork]) -> None:
    """Whether the error bars now in place hold, and whether the losses come true."""
    races = [one for one in forks if one.best.win is not None]
    gaps = [shortfall(one.other, one.best) for one in races]
    chances = sum(_is_covered(_chance_errors(one)[0], one.best.margin) for one in races)
    pairs = list(zip(races, gaps, strict=True))
    losses = sum(_is_covered(_gap_errors(one)[0], gap.win.margin) for one, gap in pairs)
    print(f"Of {len(races)} error bars, {chances} held for the chance and {losses} for the gap.")
    said = [one.best.win - one.other.win for one in races]
    found = [fmean(best.win - other.win for best, other in one.branches) for one in races]
    slope = linear_regression(said, found, proportional=True).slope
    print(f"A loss was {slope:.2f} times what the judge said.")
    misses = [loss for loss, gap in zip(found, gaps, strict=True) if gap.is_clear]
    print(f"Of {len(misses)} misses, {sum(loss > 0 for loss in misses)} did worse than the best.")


def _chance_errors(one: Fork) -> tuple[list[float], float]:
    """The error in each branch, and the chance at which it arose."""
    return [sequel.win - one.best.win for sequel, _ in one.branches], one.best.win


def _gap_errors(one: Fork) -> tuple[list[float], float]:
    said, middle = one.best.win - one.other.win, (one.best.win + one.other.win) / 2
    return [best.win - other.win - said for best, other in one.branches], middle


def _turn_errors(one: Fork) -> list[float]:
    said = one.other.turns - one.best.turns
    return [other.turns - best.turns - said for best, other in one.branches]


def _is_covered(errors: list[float], margin: float) -> bool:
    """The branches' own noise widens the bar."""
    return abs(fmean(errors)) <= hypot(margin, DEVIATIONS * stdev(errors) / sqrt(len(errors)))


def _deviation(name: str, squares: list[float]) -> float:
    mean, error = fmean(squares), stdev(squares) / sqrt(len(squares))
    print(f"The variance of {name} is {mean:.4f} ± {error:.4f}, in {len(squares)} positions.")
    return round(sqrt(max(mean, error)), 3)  # one too small to measure is not taken for nothing


def _squared(errors: list[float], chance: float = 0.5) -> float:
    """An unbiased estimate of the square of their true mean, as it would be at an even chance."""
    return (fmean(errors) ** 2 - variance(errors) / len(errors)) / error_scale(chance) ** 2
