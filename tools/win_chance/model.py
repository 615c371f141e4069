"""The horizon's model in NumPy, fitted to the results of games."""

from typing import NamedTuple

import numpy as np
from scipy import optimize

from tilework.engine.simulation.horizon import ENDINGS, FACTS, SEAT_WEIGHTS, SMALLEST_SCALE, TAIL

# A weight is a straight line between these sizes of the bag. The value of being on turn swings
# with each of the last tiles, so it has many knots. The rest change slowly, and have few.
FINE_KNOTS = (*range(1, 17), 18, 20, 24, 32, 48, 60, 72, 86)
COARSE_KNOTS = (1, 4, 8, 14, 24, 48, 86)
STEPS = 8
FIRST_SCALE = 40  # points
COPIES, ENDING_COPIES = 2, 6
LEAST_DOUBT = 5  # points
LEAST_TAIL = -0.95  # at -1, a chance would stop falling
RIDGE = 0.02  # holds at 0 the weights that the games say nothing about


class Outcomes(NamedTuple):
    """One stage's rows from `sample_outcomes`."""

    facts: np.ndarray
    scores: np.ndarray
    leaves: np.ndarray
    finals: np.ndarray

    @property
    def wins(self) -> np.ndarray:
        """Each seat's share of the win."""
        won = self.finals == self.finals.max(1, keepdims=True)
        return won / won.sum(1, keepdims=True)


def by_stage(samples: bytes, players: int) -> dict[int, Outcomes]:
    rows = np.frombuffer(samples, np.float32).reshape(-1, 1 + FACTS + 3 * players)
    stages = {}
    for stage in np.unique(rows[:, 0]):
        own = rows[rows[:, 0] == stage, 1:].astype(float)
        stages[int(stage)] = Outcomes(own[:, :FACTS], *np.split(own[:, FACTS:], 3, axis=1))
    return stages


def made_close(outcomes: Outcomes, copies: int, random: np.random.Generator) -> Outcomes:
    """The same turns, with new scores that leave the result in doubt.

    The players ignored the scores, so they would have gained the same points from any. Most
    real games are decided early, and would teach little about their last turns.
    """
    facts, scores, leaves, finals = (np.tile(column, (copies, 1)) for column in outcomes)
    gains = finals - scores
    doubt = max((gains[:, 0] - gains[:, 1]).std(), LEAST_DOUBT)
    scores = random.normal(0, doubt, scores.shape).round()
    return Outcomes(facts, scores, leaves, scores + gains)


def predict(weights: np.ndarray, outcomes: Outcomes) -> tuple[np.ndarray, np.ndarray]:
    """Each seat's chance as `Horizon` has it, and the slope of its logit in each weight."""
    facts, (count, players) = outcomes.facts, outcomes.scores.shape
    seats = weights[FACTS:].reshape(players, SEAT_WEIGHTS)
    projected = outcomes.scores + facts @ seats[:, :FACTS].T + outcomes.leaves * seats[:, FACTS]
    scale = np.maximum(facts @ weights[:FACTS], SMALLEST_SCALE)[:, None]
    behind = (projected.max(1, keepdims=True) - projected) / scale
    tail = np.maximum(behind - TAIL, 0)
    shares = np.exp(-behind - seats[:, -1] * tail)
    steepness = (1 + seats[:, -1] * (tail > 0)) / scale
    slopes = np.zeros((count, players, len(weights)))
    widening = steepness * behind * (scale > SMALLEST_SCALE)
    slopes[:, :, :FACTS] = widening[:, :, None] * facts[:, None]
    for seat in range(players):
        first = FACTS + seat * SEAT_WEIGHTS
        pull = steepness * (np.eye(players)[seat] - (projected.argmax(1) == seat)[:, None])
        inputs = np.column_stack([facts, outcomes.leaves[:, seat]])
        slopes[:, :, first : first + FACTS + 1] = pull[:, :, None] * inputs[:, None]
        slopes[:, seat, first + FACTS + 1] = -tail[:, seat]
    return shares / shares.sum(1, keepdims=True), slopes


def fit(stages: dict[int, Outcomes], players: int) -> list[list[float]]:
    """A row for each knot: its stage, then its weights."""
    random = np.random.default_rng(1)
    rows = []
    for stage in range(ENDINGS):
        nearest = min(stages, key=lambda other: abs(other - stage))  # some lengths hardly occur
        rows.append((stage, _fit_ending(made_close(stages[nearest], ENDING_COPIES, random))))
    by_bag = {
        stage - ENDINGS + 1: made_close(outcomes, COPIES, random)
        for stage, outcomes in stages.items()
        if stage >= ENDINGS
    }
    rows += [(ENDINGS - 1 + bag, weights) for bag, weights in _fit_bags(by_bag, players)]
    return [[stage, *weights.round(4).tolist()] for stage, weights in rows]


def _fit_ending(outcomes: Outcomes) -> np.ndarray:
    """A greedy result is often exact and sometimes far out, so its tails need bounds."""
    wins = outcomes.wins
    seat = [(None, None), *[(0, 0)] * FACTS, (LEAST_TAIL, 1)]
    bounds = [(SMALLEST_SCALE + 1e-3, None), *[(0, 0)] * FACTS, *seat[1:]]
    bounds += seat * (wins.shape[1] - 1)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chances, slopes = predict(weights, outcomes)
        slope = np.einsum("ns,nsw->w", chances - wins, slopes)
        return -(wins * np.log(chances + 1e-300)).sum() / len(wins), slope / len(wins)

    start = 3 * np.eye(len(bounds))[0]
    return optimize.minimize(loss, start, jac=True, bounds=bounds, options={"maxfun": 40}).x


def _fit_bags(by_bag: dict[int, Outcomes], players: int) -> list[tuple[int, np.ndarray]]:
    """Fisher scoring, of all sizes of the bag at once."""
    bases = {bag: _basis(bag, players) for bag in {*by_bag, *FINE_KNOTS}}
    width, count = bases[1].shape
    start, free = FIRST_SCALE * np.eye(width)[0], np.zeros(count)
    for step in range(STEPS):
        slope, curvature = -RIDGE * free, RIDGE * np.eye(count)
        for bag, outcomes in by_bag.items():
            basis = bases[bag]
            chances, slopes = predict(start + basis @ free, outcomes)
            slopes -= np.einsum("ns,nsw->nw", chances, slopes)[:, None]
            slopes = slopes.reshape(-1, width)
            slope += basis.T @ (outcomes.wins.ravel() @ slopes)
            curvature += basis.T @ (slopes.T @ (slopes * chances.reshape(-1, 1))) @ basis
        free += np.linalg.solve(curvature, slope) * (0.5 if step < STEPS // 2 else 1)
    return [(bag, start + bases[bag] @ free) for bag in FINE_KNOTS]


def _basis(bag: int, players: int) -> np.ndarray:
    """Turns the free numbers into the weights for this size of bag."""
    width = FACTS + players * SEAT_WEIGHTS
    columns = []
    for weight in range(width):
        seat, part = divmod(weight - FACTS, SEAT_WEIGHTS)
        if seat == 0 and part < FACTS:
            continue  # only differences count, so the first seat's projection is the origin
        knots = FINE_KNOTS if weight == 0 or (seat > 0 and part == 0) else COARSE_KNOTS
        parts = [np.interp(bag, knots, one) for one in np.eye(len(knots))]
        columns.append(np.outer(np.eye(width)[weight], parts))
    return np.hstack(columns)
