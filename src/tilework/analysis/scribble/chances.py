"""Turns a race into a chance of winning and a number of turns, with weights fitted to self-play.

The forecasts are hopeful, too sure of the leader, and undervalue jokers and points already scored.
``python -m tools.scribble_fit`` measures by how much, and the error that remains.
"""

import json
from collections.abc import Mapping
from functools import cache
from math import asinh, exp, log, sqrt
from pathlib import Path
from typing import NamedTuple

from tilework.analysis.scribble.model import PlayerModel
from tilework.analysis.scribble.race import Duel, Race, Standing

WEIGHTS_FILE = Path(__file__).parent / "data" / "weights.json"
ERRORS_FILE = WEIGHTS_FILE.with_name("errors.json")
FEWEST_TURNS = 2  # for any action that does not win: itself, and then a word
_SETTLING_TURNS = 3  # a forecast's delay fades out over about this many turns before the finish
_LATE_FEATURES = ("lead", "moves_first", "to_score", "fills_hand")  # they change near the finish
_EARLY_TURNS = 10  # further than this from the finish, these change too:
_EARLY_FEATURES = ("lead", "turns", "to_score", "tiles", "jokers")
_SUREST = 1e-9
_LARGEST_EXPONENT = 500  # keeps `exp` from overflowing

Features = dict[str, float]


class Weights(NamedTuple):
    """For `duel_features`, and for `delay_features` with opponents and without."""

    duel: Mapping[str, float]
    delay: Mapping[str, float]
    solo_delay: Mapping[str, float]


class GapErrors(NamedTuple):
    """Of the gap between two moves: in an even chance, and in turns with opponents and without."""

    chance: float
    turns: float
    solo_turns: float


class ModelErrors(NamedTuple):
    """Standard deviations of the truth about a figure, from one position to another.

    Two moves share much of the error in a chance, and most if neither of them makes a word.

    Attributes:
        chance: of an even chance.
    """

    chance: float
    without_word: GapErrors
    with_word: GapErrors


def weights_for(model: PlayerModel) -> Weights:
    return _weights()["everyday" if model.is_everyday else "full"]


@cache
def _weights() -> dict[str, Weights]:
    return {name: Weights(**each) for name, each in json.loads(WEIGHTS_FILE.read_bytes()).items()}


@cache
def model_errors() -> ModelErrors:
    saved = json.loads(ERRORS_FILE.read_bytes())
    gaps = (GapErrors(**saved[name]) for name in ("without_word", "with_word"))
    return ModelErrors(saved["chance"], *gaps)


def error_scale(chance: float) -> float:
    """An error at this chance, relative to one at an even chance."""
    return 2 * sqrt(chance * (1 - chance))


def win_chance(race: Race, weights: Weights) -> float:
    """The odds against the mover are the sum of those that each opponent gives."""
    leads = (_weighted(duel_features(race, duel), weights.duel) for duel in race.duels)
    return 1 / (1 + sum(exp(min(-lead, _LARGEST_EXPONENT)) for lead in leads))


def turns_left(race: Race, weights: Weights) -> float:
    delay = _weighted(delay_features(race), weights.delay if race.duels else weights.solo_delay)
    return max(race.mover.turns + delay, FEWEST_TURNS)


def duel_features(race: Race, duel: Duel) -> Features:
    """Luck grows with the root of the turns to go, so an advantage counts for that much less."""
    chance = min(max(duel.chance, _SUREST), 1 - _SUREST)
    lead = 2 * asinh(log(chance / (1 - chance)) / 2)  # the log odds, with the extremes drawn in
    mover, crowd = race.mover, log(len(race.duels))
    to_go = min(mover.turns, duel.opponent.turns)
    nearness, earliness = 1 / sqrt(to_go), max(to_go / _EARLY_TURNS - 1, 0)
    features = {
        name: mine - theirs
        for name, mine, theirs in zip(Standing._fields, mover, duel.opponent, strict=True)
    }
    features |= {
        "lead": lead,
        "crowded_lead": lead * crowd,
        "crowd": crowd,
        "moves_first": 1,
        "mover_made_word": mover.made_word,
        "mover_shuffled": mover.shuffled,
        "passes_joker": duel.passes_joker / len(race.duels),
    }
    features |= {f"late_{name}": features[name] * nearness for name in _LATE_FEATURES}
    features |= {f"early_{name}": features[name] * earliness for name in _EARLY_FEATURES}
    return {name: value * nearness for name, value in features.items()}


def delay_features(race: Race) -> Features:
    distance = 1 - exp(min(FEWEST_TURNS - race.mover.turns, 0) / _SETTLING_TURNS)
    facts = race.mover._asdict()
    return {name: value * distance for name, value in facts.items() if name != "turns"}


def _weighted(features: Features, weights: Mapping[str, float]) -> float:
    return sum([features[name] * weight for name, weight in weights.items()])
