"""The sets of tiles that a play could use, and which of them spell words.

A *family* is a set of a rack's subsets, held as a bit mask so that one AND narrows all of it.
Sorted by size, the 128 subsets fall into two *halves* of 64: those of under `LARGE` tiles, and the
rest. A family of one size is therefore a single 64-bit number. A table of families that mix sizes
holds both halves side by side.
"""

from collections.abc import Container

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, count_bits, lowest_bit, prefetch, to_int, to_u64
    from tilework.engine.core.layout import (
        MIN_EQUITY,
        POINT,
        RACK_SIZE,
        SUBSETS,
        completions,
        key_index,
        may_be_word,
    )
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.movegen.rack import Rack

    LARGE = 4  # so a size's half is ``size // LARGE``
    HALF = 64
    ANY_TILES = 64  # in `RackSubsets.spelling`, after the letters
    STANDALONE = 8  # added to a size, for the group of subsets that may be words by themselves
    GROUPS = 16
    FACTORS = 4  # bounds are tabulated for word factors 1 to 3, and 0 for an exchange


def _family(subsets: Container[int], half: int) -> int:
    return sum(bit(index) for index in range(HALF) if MEMBERS[half * HALF + index] in subsets)


def _overlapping() -> list[int]:
    families = [0, 0]
    for place in range(RACK_SIZE):
        holding = {subset for subset in range(SUBSETS) if subset >> place & 1}
        halves = [_family(holding, 0), _family(holding, 1)]
        families += [family | halves[index % 2] for index, family in enumerate(families)]
    return families


# The subset that each bit of each half stands for.
MEMBERS = sorted(range(SUBSETS), key=int.bit_count)
# For each size, the family of that size.
OF_SIZE = [
    _family({subset for subset in range(SUBSETS) if count_bits(subset) == size}, size // LARGE)
    for size in range(RACK_SIZE + 1)
]
# For each subset, both halves of the family of those that share a tile with it.
OVERLAPPING = _overlapping()


class RackSubsets:
    """What the best-move search needs to know about each subset of the rack.

    Attributes:
        keys: for each subset, the anagram key of its letters, ignoring blanks.
        member_keys: the same for the canonical subsets, in the order of `MEMBERS`.
        points, highest_value: the sum and the maximum of its tiles' values, in hundredths.
        leave_values: the value of the tiles that playing it would leave.
        spelling: for each letter, the family that may spell a word through that one tile. At 0 is
            the family that may spell one alone, and at `ANY_TILES` every canonical subset.
        upper_bounds: for each group and word factor, the maximum of ``factor * points + leave``.
            Group ``n`` is the subsets of ``n`` tiles.
    """

    def __init__(self, rack: Rack, anagrams: AnagramTable) -> None:
        self.rack = rack
        self.anagrams = anagrams
        if not cython.compiled:
            self.keys = [0] * SUBSETS
            self.member_keys = [0] * SUBSETS
            self.points = [0] * SUBSETS
            self.highest_value = [0] * SUBSETS
            self.leave_values = [0] * SUBSETS
            self.spelling = [0] * (2 * (ANY_TILES + 1))
            self.upper_bounds = [0] * (GROUPS * FACTORS)

    def prepare(self, points: list[int]) -> None:
        for place in range(self.rack.size):
            top = 1 << place
            code = self.rack.tiles[place]
            key, value = self.anagrams.keys[code], points[code] * POINT
            for rest in range(top):
                self.keys[top + rest] = self.keys[rest] + key
                self.points[top + rest] = self.points[rest] + value
                self.highest_value[top + rest] = max(self.highest_value[rest], value)
        for index in range(SUBSETS):
            self.spelling[index] = 0
        for half in range(2):
            self.spelling[2 * ANY_TILES + half] = self.find_canonical(half)
            self.fetch_completions(half)
        full = self.rack.full
        for used in range(full + 1):
            self.leave_values[used] = self.rack.leave_values[full - used]
        for size in range(1, RACK_SIZE + 1):
            self.find_upper_bounds(size, self.of_size(size))
        for half in range(2):
            self.find_completions(half)
        # The letters of each subset become the subsets of each letter.
        self.transpose(32, 0x0000_0000_FFFF_FFFF)
        self.transpose(16, 0x0000_FFFF_0000_FFFF)
        self.transpose(8, 0x00FF_00FF_00FF_00FF)
        self.transpose(4, 0x0F0F_0F0F_0F0F_0F0F)
        self.transpose(2, 0x3333_3333_3333_3333)
        self.transpose(1, 0x5555_5555_5555_5555)
        for size in range(1, RACK_SIZE + 1):
            self.find_upper_bounds(STANDALONE + size, OF_SIZE[size] & self.spelling[size // LARGE])

    def find_canonical(self, half: int) -> int:
        """The subsets of this rack in which no tile is played before an equal one."""
        family = OVERLAPPING[2 * self.rack.full + half]
        family &= ~OVERLAPPING[2 * (SUBSETS - 1 - self.rack.full) + half]
        for place in range(1, self.rack.size):
            if self.rack.tiles[place] == self.rack.tiles[place - 1]:
                family &= OVERLAPPING[(1 << place) + half] | ~OVERLAPPING[(2 << place) + half]
        return family

    def fetch_completions(self, half: int) -> None:
        """Start the reads that `find_completions` needs, so that other work can hide their wait."""
        family = self.spelling[2 * ANY_TILES + half]
        while family:
            index = half * HALF + lowest_bit(family)
            family &= family - 1
            key = self.member_keys[index] = self.keys[MEMBERS[index]]
            prefetch(self.anagrams.completions, key_index(self.anagrams.completion_regions, key))

    def find_completions(self, half: int) -> None:
        """Put in ``spelling`` the letters that may complete each subset."""
        entries, regions = self.anagrams.completions, self.anagrams.completion_regions
        blanks, alphabet = self.rack.places[0], self.anagrams.alphabet
        family = self.spelling[2 * ANY_TILES + half]
        rest = family
        while rest:
            index = lowest_bit(rest)
            rest &= rest - 1
            key = self.member_keys[half * HALF + index]
            self.spelling[2 * index + half] = completions(entries[key_index(regions, key)], key)
        rest = family & OVERLAPPING[2 * blanks + half]
        while rest:
            index = lowest_bit(rest)
            rest &= rest - 1
            # The filter looks only one letter ahead, and a blank takes that up.
            held = MEMBERS[half * HALF + index] & blanks
            is_word = to_u64(self.spelling[2 * index + half] & alphabet != 0) | to_u64(held != 1)
            self.spelling[2 * index + half] = alphabet | is_word

    def transpose(self, width: int, low_bits: int) -> None:
        """One step of transposing both 64×64 bit matrices: swap the blocks of this width."""
        for block in range(SUBSETS // (4 * width)):
            for offset in range(2 * width):
                low = 4 * width * block + offset
                high = low + 2 * width
                different = (self.spelling[low] >> width ^ self.spelling[high]) & low_bits
                self.spelling[low] ^= different << width
                self.spelling[high] ^= different

    def find_upper_bounds(self, group: int, family: int) -> None:
        kept = single = double = triple = to_int(MIN_EQUITY)
        first = group % STANDALONE // LARGE * HALF
        while family:
            used = MEMBERS[first + lowest_bit(family)]
            family &= family - 1
            gain = self.leave_values[used] + self.points[used]
            kept = max(kept, self.leave_values[used])
            single = max(single, gain)
            double = max(double, gain + self.points[used])
            triple = max(triple, gain + 2 * self.points[used])
        self.upper_bounds[group * FACTORS] = kept
        self.upper_bounds[group * FACTORS + 1] = single
        self.upper_bounds[group * FACTORS + 2] = double
        self.upper_bounds[group * FACTORS + 3] = triple

    def of_size(self, size: int) -> int:
        """The family of canonical subsets of this size."""
        return OF_SIZE[size] & self.spelling[2 * ANY_TILES + size // LARGE]

    def sift(self, family: int, size: int, through: int) -> int:
        """Those of a family of one size that may spell a word with this key, or hold a blank."""
        bloom, mask = self.anagrams.bloom, self.anagrams.bloom_mask
        first = size // LARGE * HALF
        found = family & OVERLAPPING[2 * self.rack.places[0] + size // LARGE]
        family ^= found
        while family:
            key = through + self.member_keys[first + lowest_bit(family)]
            rest = family & (family - 1)
            found |= (family ^ rest) * may_be_word(bloom, mask, key)
            family = rest
        return found
