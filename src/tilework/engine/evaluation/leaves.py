"""Leave values: what the tiles kept after a move are worth, from a trained table or a heuristic."""

from math import comb

import cython

from tilework.words import TileSet

if not cython.compiled:
    from tilework.engine.core.bits import as_shorts, count_bits, lowest_bit, to_i64, to_int
    from tilework.engine.core.layout import CODES, LEAVE_UNIT, POINT, RACK_SIZE
    from tilework.engine.evaluation.network import UnseenTiles
    from tilework.engine.movegen.rack import Rack

REPEAT_PENALTY = 400  # for each copy of a letter after the first
IMBALANCE_PENALTY = 14  # times the square of the leave's vowel-consonant imbalance


def table_length(codes: int) -> int:
    """How many leaves of up to six tiles there are, whether or not the bag holds enough of each."""
    return comb(codes + RACK_SIZE - 1, RACK_SIZE - 1)


def rank_step(codes: int, place: int, code: int) -> int:
    """One tile's term in a leave's index, which is the sum of these over its sorted tiles.

    Shorter leaves come first, and those of one length follow the combinatorial number system.
    """
    return comb(codes + place - 1, place) + comb(code + place, place + 1)


class Leaves:
    """Leave values, as equity. ``table`` is `table_length` native 16-bit numbers.

    Attributes:
        singles: what each tile is worth kept by itself.
        synergy: how much more each pair is worth together than apart.
    """

    def __init__(self, tiles: TileSet, table: bytes | None = None) -> None:
        codes = len(tiles.faces)
        if not cython.compiled:
            self.rank_steps = [0] * (RACK_SIZE * CODES)
            self.singles = [0] * CODES
            self.balance = [0] * CODES
            self.set_counts = [0] * CODES
            self.synergy = [0] * (CODES * CODES)
        self.trained = table is not None
        self.table_buffer = table
        if table is not None:
            if len(table) != 2 * table_length(codes):
                raise ValueError("the table is for another number of tiles")
            self.table = as_shorts(table)
        for code in range(codes):
            for place in range(RACK_SIZE - 1):
                self.rank_steps[place * CODES + code] = rank_step(codes, place, code)
            self.singles[code] = round(POINT * _heuristic_value(tiles, code))
            if code:  # two vowels balance three consonants
                self.balance[code] = 3 if tiles.faces[code] in tiles.vowels else -2
            self.set_counts[code] = tiles.counts[code]
        self.codes, self.set_size = codes, sum(tiles.counts)
        if table is not None:
            for code in range(self.codes):
                self.singles[code] = self.table[self.rank_steps[code]] * LEAVE_UNIT
                for other in range(code + 1):
                    both = (
                        self.table[self.rank_steps[other] + self.rank_steps[CODES + code]]
                        * LEAVE_UNIT
                    )
                    gain = both - self.singles[code] - self.singles[other]
                    if other != code or self.set_counts[code] > 1:
                        self.synergy[code * CODES + other] = gain
                        self.synergy[other * CODES + code] = gain

    def value_rack(self, rack: Rack) -> None:
        """Fill in the rack's ``leave_values``. Keeping all seven tiles is valued at 0."""
        if not self.trained:
            self.fill_heuristic(rack.tiles, rack.size, rack.leave_values)
            return
        # Ranks first, so that the look-ups, most of which miss the cache, can overlap.
        self.rank(rack.tiles, rack.size, rack.leave_values)
        for kept in range(1 << rack.size):
            rack.leave_values[kept] = self.table[rack.leave_values[kept]] * LEAVE_UNIT

    def draw_adjustment(self, rack: Rack, kept: int, unseen: UnseenTiles) -> float:
        """The extra value of drawing one tile to this leave from the real unseen tiles.

        The table assumes that the draw comes from the rest of a full set.
        """
        actual = assumed = to_i64(0)
        for code in range(self.codes):
            gain, set_counts = self.singles[code], self.set_counts[code]
            rest = kept
            while rest:
                tile = rack.tiles[lowest_bit(rest)]
                rest &= rest - 1
                gain += self.synergy[tile * CODES + code]
                set_counts -= to_int(tile == code)
            actual += to_i64(unseen.counts[code]) * gain
            assumed += to_i64(set_counts) * gain
        rest_of_set = self.set_size - count_bits(kept)
        return float(actual) / max(unseen.total, 1) - float(assumed) / max(rest_of_set, 1)

    def rank(self, tiles: list[int], size: int, ranks: list[int]) -> None:
        """Find each subset's index in the table."""
        ranks[0] = 0
        for index in range(size):
            top = 1 << index
            for rest in range(top):
                step = self.rank_steps[count_bits(rest) * CODES + tiles[index]]
                ranks[top + rest] = ranks[rest] + step
        if size == RACK_SIZE:
            ranks[(1 << size) - 1] = 0

    def fill_heuristic(self, tiles: list[int], size: int, values: list[int]) -> None:
        for kept in range(1 << size):
            value = balance = 0
            previous = -1
            rest = kept
            while rest:
                code = tiles[lowest_bit(rest)]
                rest &= rest - 1
                value += self.singles[code] - (REPEAT_PENALTY if code == previous else 0)
                balance += self.balance[code]
                previous = code
            values[kept] = value - IMBALANCE_PENALTY * balance * balance
        if size == RACK_SIZE:
            values[(1 << size) - 1] = 0


def _heuristic_value(tiles: TileSet, code: int) -> float:
    """Common, low-value letters combine well. High-value ones are awkward, but they score."""
    if code == 0:
        return 25.0
    if tiles.faces[code] == "Q":
        return -9.0
    if tiles.faces[code] == "S":
        return 6.0
    share = 100.0 * tiles.counts[code] / sum(tiles.counts)
    if tiles.faces[code] in tiles.vowels:
        return 0.5 * share - 4.0
    return 0.5 * share - 1.5 if tiles.values[code] < 8 else 1.0
