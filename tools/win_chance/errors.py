"""Measures how far simulated chances are from the results of the expert's whole games."""

from collections.abc import Iterator
from itertools import count
from math import sqrt
from random import Random
from statistics import fmean, stdev, variance
from typing import NamedTuple

from tilework.engine import Engine, simulate
from tilework.engine.simulation.chance_model import error_shape
from tools.win_chance.games import expert_game

BAGS = (range(1, 4), range(4, 8), range(8, 15), range(15, 36), range(36, 87))
TRIALS, PLAYOUTS = 600, 250
DECIDED = 0.01  # a chance this near to 0 or 1 would need far more playouts to check


class Miss(NamedTuple):
    """``square`` is the square of the chance's error, less what sampling adds to that."""

    chance: float
    square: float


def misses(engine: Engine, players: int, bags: range) -> Iterator[Miss]:
    """One from each fresh game that is still undecided at a turn with such a bag."""
    autoplay = engine.autoplay(engine.evaluator(), engine.evaluator())
    for seed in count():
        random = Random(f"{players} {bags} {seed}")
        turns = [
            one for one in expert_game(engine, players, random.random()) if one.bag_size in bags
        ]
        if not turns:
            continue
        # The playouts deal whole racks at random, so the simulation must too.
        position, deals = random.choice(turns).with_random_racks(), random.getrandbits(48)
        # A short look picks the positions, so that the choice cannot favour a lucky estimate.
        (glance,) = simulate(engine, position, 1, rollouts=30, seed=deals - 1, threads=1).estimates
        if not DECIDED < glance.win_chance < 1 - DECIDED:
            continue
        (found,) = simulate(engine, position, 1, rollouts=TRIALS, seed=deals, threads=1).estimates
        finals = [autoplay.play_on(position, deals + game) for game in range(PLAYOUTS)]
        wins = [(scores[0] == max(scores)) / scores.count(max(scores)) for scores in finals]
        noise = found.win_error**2 + variance(wins) / PLAYOUTS
        yield Miss(found.win_chance, (fmean(wins) - found.win_chance) ** 2 - noise)


def even_error(found: list[Miss]) -> float:
    """The error of an even chance. It is never put below what so few positions could detect."""
    squares = [miss.square for miss in found]
    square = max(fmean(squares), stdev(squares) / sqrt(len(squares)))
    return sqrt(square / fmean(error_shape(miss.chance) ** 2 for miss in found))
