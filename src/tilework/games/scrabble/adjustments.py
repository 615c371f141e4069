"""The points won and lost when a game ends: for the tiles left on racks, and for time."""

import math
from collections.abc import Mapping, Sequence

from tilework.games.outcome import Adjustment
from tilework.games.scrabble.options import MINUTE_MS, ScrabbleOptions
from tilework.words import TileSet


def rack_adjustments(
    racks: Mapping[int, tuple[str, ...]], seats: int, options: ScrabbleOptions, tile_set: TileSet
) -> list[Adjustment]:
    """``racks`` are those of the seats still playing. A seat with an empty one has gone out."""
    losses = [
        Adjustment(seat, "rack", -tile_set.value(rack), rack)
        for seat, rack in racks.items()
        if rack
    ]
    finisher = next((seat for seat, rack in racks.items() if not rack), None)
    if finisher is None:
        return losses
    caught = tile_set.sorted(tile for rack in racks.values() for tile in rack)
    gain = tile_set.value(caught)
    if options.going_out == "double" and seats == 2:
        return [Adjustment(finisher, "out", 2 * gain, caught)]
    return [Adjustment(finisher, "out", gain, caught), *losses]


def time_fines(options: ScrabbleOptions, clocks: Sequence[int] | None) -> list[Adjustment]:
    fines = []
    for seat, remaining in enumerate(clocks or ()):
        minutes_over = min(math.ceil(-remaining / MINUTE_MS), options.overtime_limit)
        if minutes_over > 0 and options.overtime_fine:
            fines.append(Adjustment(seat, "time", -minutes_over * options.overtime_fine))
    return fines
