"""The tiles a player cannot see."""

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


class UnseenTiles:
    """Their counts by code, and summaries for `LineFeatures`.

    Attributes:
        planes: the letters' counts in binary, a mask for each digit, to add up many at once.
        dear, dearest: the unseen letters worth at least 3 points, and at least 8.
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
        """Call `build_index` after the last."""
        for build_index in range(first, end):
            self.counts[tiles[build_index] & LETTER_MASK] += 1
        self.total += end - first

    def build_index(self, points: list[int]) -> None:
        self.mid_value = self.high_value = 0
        for digit in range(4):
            self.count_planes[digit] = 0
        for letter in range(1, CODES):
            count = min(self.counts[letter], 15)
            if count:
                for digit in range(4):
                    self.count_planes[digit] |= bit(letter) * (count >> digit & 1)
                self.mid_value |= bit(letter) * (points[letter] >= 3)
                self.high_value |= bit(letter) * (points[letter] >= 8)


# States 1 to 26 are a tile of that letter. The rest are for an empty square that touches one.
OPEN_LINE = 0  # of the first square: the line can be played on at all
HOOK = 27  # with a cross-word: 7 bands of supply, by whether an unseen S fits
HOOK_SCORE = 41  # and also: 3 grades of the dearest unseen tile that fits, by 4 bands of cross-word
EXTENSION = 53  # without one: 7 bands of supply

LETTER_S = 19
# By the percentage of unseen tiles that fit. Band 0 is for a square that no letter fits.
SUPPLY_BANDS = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6]
CROSS_BANDS = [0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3]


class LineFeatures:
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
        """Put the line's features in ``found``, and say how many there are."""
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
            grade = to_int(letters & self.unseen.mid_value != 0) + to_int(
                letters & self.unseen.high_value != 0
            )
            score_band = 4 * grade + CROSS_BANDS[min(board.cross_scores[square], 16)]
            self.found[count + 1] = states + HOOK_SCORE + score_band
            count += 1 + to_int(letters > 1)
        return count

    def supply_band(self, letters: int) -> int:
        supply = 0
        for digit in range(4):
            supply += count_bits(letters & self.unseen.count_planes[digit]) << digit
        percentage = (100 * supply + self.unseen.total) // (self.unseen.total + 1)
        return SUPPLY_BANDS[min(percentage, 24)] * to_int(letters > 1)


class BoardNetwork:
    """``weights`` is native 16-bit numbers with `WEIGHT_BITS` after the point, in four blocks:

    `UNITS` for each feature; `UNITS` for each unit of the second layer; `UNITS` for the output,
    in tens of points; and for each stage, `UNITS` biases of the second layer, one of the output,
    and factors for the mover's leave and for the points in it.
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
        for unit in range(UNITS):
            units[unit] = 0
        for index in range(count):
            row = features[index] * UNITS
            for unit in range(UNITS):
                units[unit] += self.weights[row + unit]
        for unit in range(UNITS):
            units[unit] = max(units[unit], 0)

    def evaluate(self, units: list[int], stage: int, leave: int, points: int) -> int:
        """The worth, as equity, given the lines' summed units and what the last mover kept."""
        biases = self.stages_start + stage * (UNITS + 3)
        total = to_i64(self.weights[biases + UNITS]) << WEIGHT_BITS
        for hidden in range(UNITS):
            activation = to_i64(0)
            for unit in range(UNITS):
                activation += (
                    to_i64(units[unit]) * self.weights[self.hidden_start + hidden * UNITS + unit]
                )
            activation = (activation >> WEIGHT_BITS) + self.weights[biases + hidden]
            total += max(activation, 0) * self.weights[self.output_start + hidden]
        total = total * 10 * POINT >> WEIGHT_BITS
        total += self.weights[biases + UNITS + 1] * leave
        total += self.weights[biases + UNITS + 2] * points * POINT
        return to_int(total >> WEIGHT_BITS)
