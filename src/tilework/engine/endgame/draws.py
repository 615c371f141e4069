"""The ways in which a few unseen tiles can be split between the bag and the opponent's rack."""

from collections import Counter
from itertools import combinations
from random import Random
from typing import NamedTuple

MAX_LISTED_BAG = 4  # a larger bag has too many draws to finish, so they are sampled
SAMPLES = 2000


class BagDraw(NamedTuple):
    """The bag, in a random order; the opponent's rack; and how many ways there are to deal them."""

    bag: bytes
    opponent_rack: bytes
    ways: int


def possible_draws(unseen: bytes, bag_size: int, seed: int, known: bytes = b"") -> list[BagDraw]:
    """Shuffled, so that the first few are a fair sample. ``known`` tiles are on the rack."""
    random = Random(seed)
    tiles = sorted((Counter(unseen) - Counter(known)).elements())
    if bag_size <= MAX_LISTED_BAG:
        bags = Counter(combinations(tiles, bag_size))
    else:
        bags = Counter(tuple(sorted(random.sample(tiles, bag_size))) for _ in range(SAMPLES))
    draws = []
    for bag, ways in bags.items():
        opponent_rack = tiles.copy()
        for code in bag:
            opponent_rack.remove(code)
        order = bytes(random.sample(bag, bag_size))
        draws.append(BagDraw(order, bytes(opponent_rack) + known, ways))
    random.shuffle(draws)
    return draws
