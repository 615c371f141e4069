"""Fits the weights of `tilework.analysis.scribble.chances` to games that the judge played.

A turn is fitted to a mixture of the same seat's later figures and the result, as in TD(λ). That
is far less noisy than the result alone, and it lets a game be used on both sides of a weak move.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tilework.analysis.scribble.chances import FEWEST_TURNS, delay_features, duel_features
from tools.scribble_fit.games import PlayedGame, Turn

LAMBDA = 0.75  # the share of a target that comes from beyond the seat's next turn
PASSES = 25
RIDGE = 0.5
DIGITS = 4


class Row(NamedTuple):
    """``following`` is the row of the same seat's next turn, or None if the game ended first."""

    turn: Turn
    result: float
    following: int | None


def rows_of(games: Sequence[PlayedGame]) -> list[Row]:
    rows: list[Row] = []
    for game in games:
        seats, count = len(game.results), len(game.turns)
        start = len(rows)
        rows += (
            Row(turn, game.results[turn.seat], start + at + seats if at + seats < count else None)
            for at, turn in enumerate(game.turns)
        )
    return rows


def fit_duels(games: Sequence[PlayedGame]) -> dict[str, float]:
    """Maximum likelihood by Fisher scoring, with the targets renewed at each step."""
    rows = rows_of(games)
    races = [(at, race) for at, row in enumerate(rows) for race in row.turn.move.races]
    duels = [
        (at, duel_features(race, one)) for at, (_, race) in enumerate(races) for one in race.duels
    ]
    row_of, race_of = (np.array([at for at, _ in each]) for each in (races, duels))
    names, features = _matrix([each for _, each in duels])
    given = np.array([row.turn.move.win for row in rows])
    is_estimate = (given > 0) & (given < 1)
    used = is_estimate & [row.turn.is_followed_up for row in rows]
    pools = np.bincount(row_of)

    weights = np.zeros(len(names))
    for step in range(PASSES):
        odds = np.exp(-features @ weights)
        by_race = 1 / (1 + np.bincount(race_of, odds))
        chances = np.where(is_estimate, np.bincount(row_of, by_race) / pools, given)
        slopes = _sums(race_of, features * odds[:, None]) * by_race[:, None] ** 2
        slopes = (_sums(row_of, slopes) / pools[:, None])[used]
        # Until the weights mean something, the figures from play stand in for theirs.
        later = chances if step > 2 else given
        targets = _targets(rows, later, [row.result for row in rows], per_turn=0)
        variances = np.maximum(chances * (1 - chances), 1e-4)[used]
        weights += _step(slopes, (targets - chances)[used], variances, weights)
    return _named(names, weights)


def fit_delays(games: Sequence[PlayedGame]) -> dict[str, float]:
    """Least squares. A loser's last turn has no sequel, so its plain forecast stands for one."""
    rows = rows_of(games)
    races = [(at, race) for at, row in enumerate(rows) for race in row.turn.move.races]
    row_of = np.array([at for at, _ in races])
    pools = np.bincount(row_of)
    names, features = _matrix([delay_features(race) for _, race in races])
    features = _sums(row_of, features) / pools[:, None]
    forecasts = np.bincount(row_of, [race.mover.turns for _, race in races]) / pools
    has_won = np.array([row.turn.move.wins for row in rows])
    used = np.array([row.turn.is_followed_up and row.following is not None for row in rows])

    weights = np.zeros(len(names))
    for _ in range(PASSES):
        turns = np.where(has_won, 1, np.maximum(forecasts + features @ weights, FEWEST_TURNS))
        errors = (_targets(rows, turns, np.where(has_won, 1, forecasts), per_turn=1) - turns)[used]
        weights += _step(features[used], errors, np.ones(len(errors)), weights)
    return _named(names, weights)


def _targets(rows: list[Row], figures, endings, per_turn: int) -> np.ndarray:
    figures = list(figures)
    targets = figures.copy()
    for at, (turn, _, following) in reversed(list(enumerate(rows))):
        if turn.is_followed_up and following is None:
            targets[at] = endings[at]
        elif turn.is_followed_up:
            targets[at] = per_turn + (1 - LAMBDA) * figures[following] + LAMBDA * targets[following]
    return np.array(targets)


def _step(slopes, errors, variances, weights) -> np.ndarray:
    information = slopes.T @ (slopes / variances[:, None]) + RIDGE * np.eye(len(weights))
    return np.linalg.solve(information, slopes.T @ (errors / variances) - RIDGE * weights)


def _sums(groups: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return np.stack([np.bincount(groups, column) for column in matrix.T], axis=1)


def _matrix(features: list[dict[str, float]]) -> tuple[list[str], np.ndarray]:
    return list(features[0]), np.array([list(each.values()) for each in features], dtype=float)


def _named(names: list[str], weights: np.ndarray) -> dict[str, float]:
    return {name: round(float(weight), DIGITS) for name, weight in zip(names, weights, strict=True)}
