"""Scribble for PettingZoo. See docs/environments.md."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from pettingzoo import AECEnv

from tilework.environments.encoding import (
    END,
    Encoding,
    Steps,
    arguments,
    feature_space,
    seats_from,
    tile_counts,
)
from tilework.environments.table_env import Observation, TableEnv, wrapped
from tilework.games.actions import Action
from tilework.games.scribble import Discard, ScribbleView, Take, Word
from tilework.games.scribble.options import ALPHABET, FULL_HAND, POOL_SIZE

__all__ = ["env", "raw_env"]


class ScribbleEncoding(Encoding[ScribbleView]):
    def __init__(self, view: ScribbleView) -> None:
        seats = len(view.players)
        self.step_names = (
            *(f"{verb} {tile}" for verb in (Take.kind, Discard.kind) for tile in ALPHABET),
            *(f"letter {letter}" for letter in ascii_uppercase),
            *(END, "shuffle", "accept", "object"),
        )
        self.features = feature_space(
            hands=(seats, len(ALPHABET)),
            pool=(len(ALPHABET),),
            word=(FULL_HAND, len(ascii_uppercase)),
            players=(seats, 3),
            idle=(1,),
            asked=(1,),
        )

    def steps(self, move: Action, view: ScribbleView) -> Steps:
        match move:
            case Take(letter) | Discard(letter):
                return (f"{move.kind} {letter}",)
            case Word(word):
                return *[f"letter {letter}" for letter in word.upper()], END
        return (move.kind,)

    def observe(self, view: ScribbleView, taken: Steps) -> Mapping[str, ArrayLike]:
        seats, options = seats_from(view), view.options
        word = np.zeros((FULL_HAND, len(ascii_uppercase)), np.float32)
        spelt = view.question.words[0] if view.question else arguments(taken, "letter")
        for place, letter in enumerate(spelt):
            word[place, ascii_uppercase.index(letter)] = 1
        allowance = options.shuffle_allowance(len(seats)) or 1
        shuffles = view.shuffles_left or (allowance,) * len(seats)
        return {
            "hands": [tile_counts(view.hands[seat], ALPHABET) / FULL_HAND for seat in seats],
            "pool": tile_counts(view.pool, ALPHABET) / POOL_SIZE,
            "word": word,
            "players": [
                (view.scores[seat] / options.target, shuffles[seat] / allowance, seat == view.mover)
                for seat in seats
            ],
            "idle": [view.idle_turns / (options.idle_rounds * len(seats))],
            "asked": ["accept" in view.actions],
        }


class raw_env(TableEnv[ScribbleView]):  # noqa: N801 - PettingZoo's name
    """Without PettingZoo's wrappers."""

    _game = "scribble"
    _default_rules = "book", {"judge": "dictionary", "offensive": "allow"}

    def _make_encoding(self, view: ScribbleView) -> ScribbleEncoding:
        return ScribbleEncoding(view)


def env(**settings: Any) -> AECEnv[str, Observation, int]:
    """The settings are those of `raw_env`."""
    return wrapped(raw_env(**settings))
