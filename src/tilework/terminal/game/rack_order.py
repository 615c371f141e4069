"""The order in which each player likes their tiles."""

import random
from collections import Counter
from collections.abc import Sequence


class RackOrder:
    """Tiles keep their places from turn to turn, and new ones join at the right."""

    def __init__(self) -> None:
        self._orders: dict[int | None, list[str]] = {}

    def arrange(self, seat: int | None, tiles: Sequence[str]) -> list[str]:
        unplaced = Counter(tiles)
        order = []
        for tile in (*self._orders.get(seat, ()), *tiles):
            if unplaced[tile]:
                unplaced[tile] -= 1
                order.append(tile)
        self._orders[seat] = order
        return list(order)

    def shuffle(self, seat: int | None) -> None:
        order = self._orders.get(seat, [])
        before = list(order)
        while order == before and len(set(order)) > 1:
            random.shuffle(order)

    def move(self, seat: int | None, source: int, target: int) -> None:
        order = self._orders.get(seat, [])
        if source < len(order):
            order.insert(target, order.pop(source))

    def set(self, seat: int | None, order: Sequence[str]) -> None:
        self._orders[seat] = list(order)


def slots_of(wanted: Sequence[str], tiles: Sequence[str]) -> set[int]:
    """The places among `tiles` of as many of the wanted ones as are there."""
    missing = Counter(wanted)
    slots = set()
    for slot, tile in enumerate(tiles):
        if missing[tile]:
            missing[tile] -= 1
            slots.add(slot)
    return slots
