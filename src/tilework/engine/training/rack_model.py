"""Models the equity of a full rack's best move, and averages the model into leave values.

The model is first a ridge regression on each pair of tiles, the number of vowels, the bingos that
the rack spells and the stage of the game. Its residuals are then averaged, with strong shrinkage,
over the rack's groups of three and four tiles.
"""

from itertools import combinations

import cython

from tilework.engine.evaluation.leaves import rank_step, table_length
from tilework.words import TileSet

if not cython.compiled:
    from tilework.engine.core.bits import (
        as_bytes,
        as_doubles,
        as_ints,
        as_shorts,
        bit,
        count_bits,
        lowest_bit,
        round_to_int,
        to_int,
        to_u64,
    )
    from tilework.engine.core.layout import (
        CODES,
        LEAVE_UNIT,
        POINT,
        RACK_SIZE,
        SAMPLE_BYTES,
        SUBSETS,
    )
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.lexicon.anagrams import AnagramTable

BALANCES = 8 * 3  # 0 to 7 vowels, times 0 to 2 blanks
EIGHT_BANDS = 12  # of how many tiles in the set would make an eight-letter word
BINGO_CLASSES = 2 * EIGHT_BANDS * 3  # has a seven-letter word or not, times band, times blanks
BAG_BANDS = 16  # of the bag's size, which explains variance that is not due to the rack
ACTIVE_FEATURES = 21 + 3  # a rack's pairs, then its balance, bingo class and bag band
# Shrinkage: a group seen this many times gets half of its mean residual.
TRIPLE_RIDGE = 1500.0
QUADRUPLE_RIDGE = 4000.0


class RackModel:
    """``tiles`` is the current rack, and ``ranks`` the leave index of each subset of it."""

    def __init__(self, tiles: TileSet, anagrams: AnagramTable) -> None:
        self.anagrams = anagrams
        self.leaves = Leaves(tiles)
        self.codes = len(tiles.faces)
        self.pairs_start = 1 + self.codes
        self.pair_count = self.codes * (self.codes + 1) // 2
        self.feature_count = self.pair_count + BALANCES + BINGO_CLASSES + BAG_BANDS
        self.group_count = sum([rank_step(len(tiles.faces), place, 0) for place in range(5)])
        if not cython.compiled:
            self.set_counts = [0] * CODES
            self.tiles = [0] * RACK_SIZE
            self.ranks = [0] * SUBSETS
            self.features = [0] * ACTIVE_FEATURES
            self.pairs = [0] * 21
            self.group_subsets = [0] * 70
        for code in range(self.codes):
            self.set_counts[code] = tiles.counts[code]
        for index, subset in enumerate(_subsets(2)):
            self.pairs[index] = subset
        for index, subset in enumerate(_subsets(3) + _subsets(4)):
            self.group_subsets[index] = subset

    def normal_equations(self, samples: bytes) -> tuple[bytearray, bytearray]:
        """XᵀX and Xᵀy, as native doubles."""
        width = self.feature_count
        square_buffer, target_buffer = bytearray(8 * width * width), bytearray(8 * width)
        squares, targets = as_doubles(square_buffer), as_doubles(target_buffer)
        racks, equities, count = as_bytes(samples), as_ints(samples), len(samples) // SAMPLE_BYTES
        with cython.nogil:
            for sample in range(count):
                self.load_sample(racks, sample)
                for one in range(ACTIVE_FEATURES):
                    row = self.features[one]
                    targets[row] += float(equities[3 * sample + 2]) / POINT
                    for other in range(ACTIVE_FEATURES):
                        squares[row * width + self.features[other]] += 1
        return square_buffer, target_buffer

    def fit(self, weights: bytes, samples: bytes) -> None:
        """Take the regression's solution, and fit the larger groups to its residuals."""
        if len(weights) != 8 * self.feature_count:
            raise ValueError("the weights are for another model")
        self.weight_buffer, self.group_buffer = weights, bytearray(8 * self.group_count)
        self.weights, self.groups = as_doubles(weights), as_doubles(self.group_buffer)
        seen_buffer = bytearray(4 * self.group_count)
        seen = as_ints(seen_buffer)
        racks, equities, count = as_bytes(samples), as_ints(samples), len(samples) // SAMPLE_BYTES
        with cython.nogil:
            for sample in range(count):
                self.load_sample(racks, sample)
                for index in range(70):
                    seen[self.ranks[self.group_subsets[index]]] += 1
            for sample in range(count):
                self.load_sample(racks, sample)
                error = float(equities[3 * sample + 2]) / POINT - self.predict()
                for index in range(70):
                    group = self.ranks[self.group_subsets[index]]
                    ridge = TRIPLE_RIDGE if index < 35 else QUADRUPLE_RIDGE
                    self.groups[group] += error / (seen[group] + ridge)

    def equity_of(self, rack: bytes) -> float:
        """The fitted model's prediction for a sorted full rack, in the middle of a game."""
        sample = rack + b"\x30"
        self.load_sample(as_bytes(sample), 0)
        return self.predict()

    def load_sample(self, samples: memoryview, sample: int) -> None:
        for place in range(RACK_SIZE):
            self.tiles[place] = samples[sample * SAMPLE_BYTES + place]
        self.find_features(self.bingo_class(), samples[sample * SAMPLE_BYTES + RACK_SIZE])

    def find_features(self, bingo_class: int, bag_size: int) -> None:
        """List the features of ``tiles``."""
        self.leaves.rank(self.tiles, RACK_SIZE, self.ranks)
        vowels = blanks = 0
        for place in range(RACK_SIZE):
            vowels += to_int(self.leaves.balance[self.tiles[place]] > 0)
            blanks += to_int(self.tiles[place] == 0)
        blanks = min(blanks, 2)
        for index in range(21):
            self.features[index] = self.ranks[self.pairs[index]] - self.pairs_start
        self.features[21] = self.pair_count + vowels * 3 + blanks
        self.features[22] = self.pair_count + BALANCES + bingo_class * 3 + blanks
        self.features[23] = self.feature_count - 1 - min(bag_size // 6, BAG_BANDS - 1)

    def bingo_class(self) -> int:
        """Classify ``tiles`` by whether they spell a word, and how many tiles make an eight."""
        key = to_u64(0)
        blanks = 0
        for place in range(RACK_SIZE):
            key += self.anagrams.keys[self.tiles[place]]
            blanks += to_int(self.tiles[place] == 0)
        letters = self.completing_letters(key, min(blanks, 2), 1)
        seven = letters & 1
        letters ^= seven
        set_counts = 0
        while letters:
            set_counts += self.set_counts[lowest_bit(letters)]
            letters &= letters - 1
        band = min(
            (set_counts + 2) // 3 if set_counts < 10 else 3 + set_counts // 10, EIGHT_BANDS - 1
        )
        return band * 2 + count_bits(seven)

    def completing_letters(self, key: int, blanks: int, first: int) -> int:
        """A bit for each letter that completes a word, and bit 0 if none is needed."""
        letters = to_u64(0)
        if not blanks:
            for letter in range(self.codes):
                if self.anagrams.has_word(key + self.anagrams.keys[letter]):
                    letters |= bit(letter)
            return letters
        for letter in range(first, self.codes):
            letters |= self.completing_letters(key + self.anagrams.keys[letter], blanks - 1, letter)
        return letters

    def predict(self) -> float:
        """The equity, in points, of the rack last given to `find_features`."""
        equity = 0.0
        for index in range(ACTIVE_FEATURES):
            equity += self.weights[self.features[index]]
        for index in range(70):
            equity += self.groups[self.ranks[self.group_subsets[index]]]
        return equity


def _subsets(size: int) -> list[int]:
    return [sum([2**place for place in places]) for places in combinations(range(7), size)]


def _count_racks(tiles: TileSet) -> int:
    """How many different full racks the set can deal."""
    ways = [1] + [0] * RACK_SIZE
    for count in tiles.counts:
        ways = [sum(ways[max(size - count, 0) : size + 1]) for size in range(len(ways))]
    return ways[RACK_SIZE]


class LeaveAverager:
    """Turns the model of full racks into a table of leaves.

    A leave's value is the mean of the leaves one tile longer, weighted by the chance of drawing
    that tile, less the empty leave's. Reuse one instance: it caches each rack's bingo class.
    """

    def __init__(self, tiles: TileSet, model: RackModel) -> None:
        self.model = model
        self.length = table_length(len(tiles.faces))
        self.total = sum(tiles.counts)
        self.class_buffer = bytearray(_count_racks(tiles))
        self.bingo_classes = as_bytes(self.class_buffer)
        if not cython.compiled:
            self.held = [0] * CODES

    def table(self) -> bytes:
        """The table for `Leaves`. A leave that the set cannot supply is 0."""
        self.value_buffer = bytearray(8 * self.length)
        self.values = as_doubles(self.value_buffer)
        table_buffer = bytearray(2 * self.length)
        table = as_shorts(table_buffer)
        self.racks_seen = 0
        with cython.nogil:
            for size in range(RACK_SIZE, 0, -1):
                self.visit(size, 0, 0)
            for leave in range(self.length):
                if self.values[leave]:
                    value = (self.values[leave] - self.values[0]) * POINT / LEAVE_UNIT
                    table[leave] = round_to_int(value)
        return bytes(table_buffer)

    def visit(self, size: int, place: int, first: int) -> None:
        """Visit every sorted set of ``size`` tiles that begins with the model's first ``place``."""
        if place == size:
            self.add_to_shorter(size)
            return
        for code in range(first, self.model.codes):
            if self.held[code] < self.model.set_counts[code]:
                self.model.tiles[place] = code
                self.held[code] += 1
                self.visit(size, place + 1, code)
                self.held[code] -= 1

    def add_to_shorter(self, size: int) -> None:
        """Add these tiles' weighted value to each leave that lacks one of them."""
        whole = (1 << size) - 1
        if size == RACK_SIZE:
            if not self.bingo_classes[self.racks_seen]:
                self.bingo_classes[self.racks_seen] = self.model.bingo_class() + 1
            self.model.find_features(self.bingo_classes[self.racks_seen] - 1, self.total // 2)
            self.racks_seen += 1
            value = self.model.predict()
        else:
            self.model.leaves.rank(self.model.tiles, size, self.model.ranks)
            value = self.values[self.model.ranks[whole]]
        value /= self.total - size + 1
        for place in range(size):
            code = self.model.tiles[place]
            if not place or code != self.model.tiles[place - 1]:
                copies = self.model.set_counts[code] - self.held[code] + 1
                self.values[self.model.ranks[whole ^ 1 << place]] += value * copies
