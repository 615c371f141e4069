"""How a game looks to a learner: its moves as steps, and its views as numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from tilework.games.actions import Action
from tilework.games.view import View

ViewT = TypeVar("ViewT", bound=View)
Steps = tuple[str, ...]

END = "end"


class Encoding(ABC, Generic[ViewT]):
    """There are too many moves to number, so each is a few steps, and the steps are numbered.

    No move's steps begin another's. Both spaces depend only on the tiles and the number of seats.

    Attributes:
        step_names: every step, in the order of the action space.
        features: the parts of an observation, in order.
    """

    step_names: Steps
    features: spaces.Dict

    @abstractmethod
    def steps(self, move: Action, view: ViewT) -> Steps: ...

    @abstractmethod
    def observe(self, view: ViewT, taken: Steps) -> Mapping[str, ArrayLike]:
        """Each of the features, for a seat that has ``taken`` these steps of a move."""


def feature_space(**shapes: tuple[int, ...]) -> spaces.Dict:
    """Every figure is scaled to lie from -1 to 1."""
    return spaces.Dict([(name, spaces.Box(-1, 1, shape)) for name, shape in shapes.items()])


def tile_counts(tiles: Iterable[str], faces: Sequence[str]) -> NDArray[np.float32]:
    held = list(tiles)
    return np.array([held.count(face) for face in faces], np.float32)


def seats_from(view: View) -> list[int]:
    """In playing order from the view's own, so that one policy can serve any seat."""
    start = view.order.index(view.seat or 0)
    return [*view.order[start:], *view.order[:start]]


def arguments(taken: Steps, verb: str) -> list[str]:
    """What follows the verb in each step that has it, as ``A`` does in ``tile A``."""
    return [step.removeprefix(f"{verb} ") for step in taken if step.startswith(f"{verb} ")]
