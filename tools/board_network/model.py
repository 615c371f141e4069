"""The network in floating point, learning by temporal differences and Adam."""

import numpy as np
from scipy import sparse

from tilework.engine.core.layout import SIDE
from tilework.engine.evaluation.network import FEATURES, STAGES, STATES, UNITS, WEIGHT_BITS
from tilework.words import ENGLISH
from tools.board_network.examples import Batch

PLAYED_OUT_WEIGHT = 0.3  # a whole ending is noisier than one turn
OWN_WEIGHT_DECAY = 0.3  # a feature's own weights are kept small, so that it relies on shared ones


def sharing() -> sparse.csr_array:
    """A feature's weights are the sum of its own and of some shared with similar features."""
    feature = np.arange(FEATURES)
    square, state = np.divmod(feature, STATES)
    kind, place = np.divmod(square, SIDE)
    letters = [
        1 if face in ENGLISH.vowels else 2 if value < 3 else 3
        for face, value in zip(ENGLISH.letters, ENGLISH.values[1:], strict=True)
    ]
    hooks = np.repeat([4, 5, 6, 6, 7, 7, 7], 2)
    family = np.concatenate([[0], letters, hooks, np.repeat([8, 9, 10], 4), [4, 5] + [11] * 5])
    groups = feature, square * 12 + family[state], kind * STATES + state, place * STATES + state
    blocks = [sparse.csr_array((np.ones(FEATURES), (feature, group))) for group in (*groups, state)]
    return sparse.hstack(blocks, format="csr", dtype=np.float32)


class Model:
    def __init__(self, seed: int) -> None:
        normal = np.random.default_rng(seed).normal
        self.sharing = sharing()
        start = {
            "features": normal(0, 0.03, (self.sharing.shape[1], UNITS)),
            "hidden": normal(0, 0.1, (UNITS, UNITS)),
            "output": normal(0, 0.1, UNITS),
            "biases": np.full((STAGES, UNITS), 0.5),
            "linear": np.tile([2.0, 0, 0], (STAGES, 1)),
        }
        start["features"][:FEATURES] = 0
        self.weights = {name: array.astype(np.float32) for name, array in start.items()}
        self.moments = {name: (0 * array, 0 * array) for name, array in self.weights.items()}
        self.steps = 0

    def learn(self, batch: Batch, rate: float) -> float:
        """Take one step. Returns the mean squared error before it, in points."""
        weights, count = self.weights, len(batch.stages)
        line_starts = np.flatnonzero(batch.features % STATES == 0)
        lines = _summing(batch.features, np.append(line_starts, len(batch.features)), FEATURES)
        ends = np.searchsorted(line_starts, np.append(0, batch.lengths.cumsum()))
        boards = _summing(np.arange(len(line_starts)), ends, len(line_starts))
        stages = _summing(batch.stages, np.arange(count + 1), STAGES)
        inputs = np.column_stack([np.full(count, 10, np.float32), batch.kept])

        units = np.maximum(lines @ (self.sharing @ weights["features"]), 0)
        totals = boards @ units
        hidden = np.maximum(totals @ weights["hidden"].T + stages @ weights["biases"], 0)
        values = 10 * hidden @ weights["output"] + (inputs * (stages @ weights["linear"])).sum(1)
        errors = values - batch.gains + np.where(batch.played_out, 0, np.roll(values, -1))

        importance = np.where(batch.played_out, PLAYED_OUT_WEIGHT, 1)
        slope = (errors * importance / count).astype(np.float32)
        hidden_slope = np.outer(10 * slope, weights["output"]) * (hidden > 0)
        unit_slope = (boards.T @ (hidden_slope @ weights["hidden"])) * (units > 0)
        gradients = {
            "features": self.sharing.T @ (lines.T @ unit_slope),
            "hidden": hidden_slope.T @ totals,
            "output": 10 * slope @ hidden,
            "biases": stages.T @ hidden_slope,
            "linear": stages.T @ (slope[:, None] * inputs),
        }
        if rate:
            self._step(gradients, rate)
        return float(np.mean(errors[~batch.played_out] ** 2))

    def packed(self) -> bytes:
        """The weights as `BoardNetwork` takes them."""
        weights = self.weights
        stages = np.hstack([weights["biases"], weights["linear"]])
        blocks = self.sharing @ weights["features"], weights["hidden"], weights["output"], stages
        scaled = np.concatenate([block.ravel() for block in blocks]) * 2**WEIGHT_BITS
        return scaled.round().clip(-32767, 32767).astype(np.int16).tobytes()

    def _step(self, gradients: dict[str, np.ndarray], rate: float) -> None:
        self.steps += 1
        correction = (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in gradients.items():
            mean, square = self.moments[name]
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            self.weights[name] -= rate * correction * mean / (np.sqrt(square) + 1e-4)
        self.weights["features"][:FEATURES] *= 1 - rate * OWN_WEIGHT_DECAY


def _summing(columns: np.ndarray, starts: np.ndarray, width: int) -> sparse.csr_array:
    """A matrix in which each row adds up the columns listed for it."""
    ones = np.ones(len(columns), np.float32)
    return sparse.csr_array((ones, columns, starts), shape=(len(starts) - 1, width))
