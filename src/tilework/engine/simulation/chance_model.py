"""The fitted figures behind chances of winning: the horizon's weights, and their error."""

import json
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from tilework.engine.core.position import EnginePosition
from tilework.engine.evaluation.files import SHIPPED_LEAVES, damaged_installation

SHIPPED_CHANCES = SHIPPED_LEAVES.with_suffix(".chances")

Knots = Sequence[Sequence[float]]  # rows by their first number, with straight lines between


class ChanceModel(NamedTuple):
    """Both are by the number of players.

    Attributes:
        weights: native doubles, with a row for each stage, as `Horizon` reads them.
        errors: rows of a bag size and the model error of an even chance.
    """

    weights: dict[int, bytes]
    errors: dict[int, Knots]


@cache
def shipped_model() -> ChanceModel:
    model = ChanceModel({}, {})
    try:
        for players, fitted in json.loads(SHIPPED_CHANCES.read_bytes()).items():
            knots = fitted["weights"]
            rows = (interpolate(knots, stage) for stage in range(knots[-1][0] + 1))
            model.weights[int(players)] = b"".join(array("d", row).tobytes() for row in rows)
            model.errors[int(players)] = fitted["errors"]
    except (OSError, ValueError, LookupError) as error:
        raise damaged_installation(SHIPPED_CHANCES) from error
    return model


def model_error(position: EnginePosition, chance: float) -> float:
    """One standard error of a simulated chance that more trials would not remove.

    It is how far such chances are from the results of playing the same positions out.
    """
    (even,) = interpolate(shipped_model().errors[len(position.rack_sizes) + 1], position.bag_size)
    return even * error_shape(chance)


def error_shape(chance: float) -> float:
    """The error of this chance, where that of an even chance is 1. No chance is beyond doubt."""
    return sqrt(max(4 * chance * (1 - chance), 0.02))


def interpolate(knots: Knots, at: float) -> list[float]:
    """Beyond the first or last knot, the values stay as they are there."""
    after = bisect_right(knots, at, key=lambda row: row[0])
    (start, *low), (end, *high) = knots[max(after - 1, 0)], knots[min(after, len(knots) - 1)]
    part = (at - start) / (end - start) if end > start else 0
    return [one + part * (other - one) for one, other in zip(low, high, strict=True)]
