"""The board network: a small neural network that values a board for the player about to move.

Each row and column has sparse features, which a first ReLU layer turns into `UNITS` numbers. Those
are summed over the lines, so a move recomputes only the lines it changes, and a second ReLU layer
gives the value. The arithmetic is fixed-point, so every machine gets the same result.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import (
        as_bytes,
        as_shorts,
        bit,
        count_bits,
        lowest_bit,
        to_i64,
        to_int,
    )
    from tilework.engine.core.layout import (
        CODES,
        LETTER_MASK,
        LINES,
        NO_CROSS_WORD,
        POINT,
        SIDE,
        STRIDE,
    )
    from tilework.engine.movegen.board import EngineBoard

    STATES = 60  # of a square
    FEATURES = 7200  # 8 kinds of line, 15 squares, STATES
    UNITS = 16
    STAGES = 28  # the bag's size less the tiles just played, from -6 to 21 or more
    WEIGHT_BITS = 11

# A square's states. 1 to 26 are a tile of that English letter; the rest describe an anchor.
OPEN_LINE = 0  # set on the first square of any line that has an anchor
HOOK = 27  # an anchor with a cross-word: 7 supply bands, times whether an unseen S fits
HOOK_SCORE = 41  # the same anchor: 3 grades of the best unseen tile that fits, times 4 CROSS_BANDS
EXTENSION = 53  # an anchor with no cross-word: 7 supply bands

LETTER_S = 19
# The supply band for each percentage of unseen tiles that fit. Band 0 means no letter fits.
SUPPLY_BANDS = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6]
CROSS_BANDS = [0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3]


class UnseenTiles:
    """The tiles that the mover cannot see, counted by code and summarised for `LineFeatures`.

    Attributes:
        count_planes: the counts as bit planes: mask ``n`` holds bit ``n`` of each letter's count.
        mid_value, high_value: masks of the unseen letters worth at least 3 points, and at least 8.
        reciprocal: of one more than the total, with 32 fractional bits, since dividing is slow.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.counts = [0] * CODES
            self.count_planes = [0] * 4
        self.clear()

    def load(self, unseen: bytes, board: EngineBoard) -> None:
        self.clear()
        self.add(as_bytes(unseen), 0, len(unseen))
        self.build_index(board.points)

    def clear(self) -> None:
        self.total = 0
        for code in range(CODES):
            self.counts[code] = 0

    def add(self, tiles: "memoryview | list[int]", first: int, end: int) -> None:
        """Add ``tiles[first:end]``. Call `build_index` after the last addition."""
        for index in range(first, end):
            self.counts[tiles[index] & LETTER_MASK] += 1
        self.total += end - first

    def build_index(self, points: list[int]) -> None:
        self.mid_value = self.high_value = 0
        self.reciprocal = bit(32) // (self.total + 1) + 1
        for digit in range(4):
            self.count_planes[digit] = 0
        for letter in range(1, CODES):
            count = min(self.counts[letter], 15)
            if count:
                for digit in range(4):
                    self.count_planes[digit] |= bit(letter) * (count >> digit & 1)
                self.mid_value |= bit(letter) * (points[letter] >= 3)
                self.high_value |= bit(letter) * (points[letter] >= 8)


class LineFeatures:
    """A feature is one state of one square on one kind of line. Symmetry leaves eight kinds."""

    def __init__(self, unseen: UnseenTiles) -> None:
        self.unseen = unseen
        if not cython.compiled:
            self.found = [0] * (2 * STRIDE)

    def after_move(self, board: EngineBoard, move: int) -> bytearray:
        """For training: make the move, and list every line's features as native 16-bit numbers."""
        board.place(move)
        buffer = bytearray(2 * LINES * 2 * STRIDE)
        features = as_shorts(buffer)
        length = 0
        for line in range(1, LINES - 1):
            for index in range(self.find(board, line)):
                features[length] = self.found[index]
                length += 1
        return buffer[: 2 * length]

    def find(self, board: EngineBoard, line: int) -> int:
        """Put the line's features in ``found``, and return how many there are."""
        anchors = board.anchors(line)
        if not anchors:
            return 0
        kind = min(line % STRIDE, STRIDE - line % STRIDE) - 1
        first = (kind * SIDE - 1) * STATES
        self.found[0] = first + STATES + OPEN_LINE
        count = 1
        tiles = board.occupied[line]
        while tiles:
            place = lowest_bit(tiles)
            tiles &= tiles - 1
            letter = board.cells[line * STRIDE + place] & LETTER_MASK
            self.found[count] = first + place * STATES + letter
            count += 1
        while anchors:
            place = lowest_bit(anchors)
            anchors &= anchors - 1
            square, states = line * STRIDE + place, first + place * STATES
            letters = board.cross_checks[square] & board.left_letters[square]
            if board.cross_scores[square] == NO_CROSS_WORD:
                letters &= board.right_letters[square]
                self.found[count] = states + EXTENSION + self.supply_band(letters)
                count += 1
                continue
            takes_s = to_int(letters >> LETTER_S & 1) & to_int(self.unseen.counts[LETTER_S] > 0)
            self.found[count] = states + HOOK + 2 * self.supply_band(letters) + takes_s
            grade = to_int(letters & self.unseen.mid_value != 0)
            grade += to_int(letters & self.unseen.high_value != 0)
            score_band = 4 * grade + CROSS_BANDS[min(board.cross_scores[square], 16)]
            self.found[count + 1] = states + HOOK_SCORE + score_band
            count += 1 + to_int(letters > 1)
        return count

    def supply_band(self, letters: int) -> int:
        supply = 0
        for digit in range(4):
            supply += count_bits(letters & self.unseen.count_planes[digit]) << digit
        percentage = to_int((100 * supply + self.unseen.total) * self.unseen.reciprocal >> 32)
        return SUPPLY_BANDS[min(percentage, 24)] * to_int(letters > 1)


class BoardNetwork:
    """``weights`` is native 16-bit numbers with `WEIGHT_BITS` fractional bits, in four blocks.

    1. First layer: `UNITS` weights for each feature.
    2. Second layer: `UNITS` weights for each unit.
    3. Output, in tens of points: `UNITS` weights.
    4. For each stage of the game: the second layer's `UNITS` biases, the output's bias, and
       weights for the value of the last mover's leave and for the points in it.
    """

    def __init__(self, weights: bytes) -> None:
        self.hidden_start = FEATURES * UNITS
        self.output_start = self.hidden_start + UNITS * UNITS
        self.stages_start = self.output_start + UNITS
        if len(weights) != 2 * (self.stages_start + STAGES * (UNITS + 3)):
            raise ValueError("the weights are for another network")
        self.weight_buffer = weights
        self.weights = as_shorts(weights)

    def encode_line(self, features: list[int], count: int, units: list[int]) -> None:
        if not cython.compiled:
            sums = [0] * UNITS  # local, so that the compiler keeps them in vector registers
        for unit in range(UNITS):
            sums[unit] = 0
        for index in range(count):
            row = to_i64(features[index]) * UNITS
            for unit in range(UNITS):
                sums[unit] += self.weights[row + unit]
        for unit in range(UNITS):
            units[unit] = max(sums[unit], 0)

    def evaluate(self, units: list[int], stage: int, leave: int, points: int) -> int:
        """The board's value as equity, from the lines' summed units and the last mover's leave."""
        biases = self.stages_start + stage * (UNITS + 3)
        total = to_i64(self.weights[biases + UNITS]) << WEIGHT_BITS
        for hidden in range(UNITS):
            activation, row = to_i64(0), self.hidden_start + hidden * UNITS
            for unit in range(UNITS):
                activation += to_i64(units[unit]) * self.weights[row + unit]
            activation = (activation >> WEIGHT_BITS) + self.weights[biases + hidden]
            total += max(activation, 0) * self.weights[self.output_start + hidden]
        total = total * 10 * POINT >> WEIGHT_BITS
        total += self.weights[biases + UNITS + 1] * leave
        total += self.weights[biases + UNITS + 2] * points * POINT
        return to_int(total >> WEIGHT_BITS)
