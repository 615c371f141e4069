"""One rack's best few plays with each subset of its tiles, and the squares that would spoil each.

A set of squares is `WORDS` 64-bit numbers, with a bit for each square of the board by rows.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit
    from tilework.engine.core.layout import (
        DOWN,
        SQUARE_BITS,
        STRIDE,
        SUBSETS,
        TILE_BITS,
        first_square,
        flip,
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import MoveList
    from tilework.engine.movegen.rack import Rack

    WORDS = 4
    SLOTS = 4  # for each subset: a play that the first move opens, then the best on the board now
    ENTRIES = 512  # SUBSETS times SLOTS

OUT_NEXT_TURN = 10  # points for keeping tiles that can all be played at once
NO_WAY_OUT = 10  # points against keeping tiles of which none can be played


class Footprint:
    """Attributes:
    covered: the squares that a play fills.
    touched: those, and the empty square at each end of each of its words.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.covered = [0] * WORDS
            self.touched = [0] * WORDS

    def trace(self, board: EngineBoard, move: int) -> None:
        for word in range(WORDS):
            self.covered[word] = self.touched[word] = 0
        square, tiles = first_square(move), move >> SQUARE_BITS
        self.touch_end(board, square, -1)
        while tiles:
            if not board.cells[square]:
                across = square if square < DOWN else flip(square)
                self.covered[across >> 6] |= bit(across & 63)
                self.touched[across >> 6] |= bit(across & 63)
                self.touch_end(board, flip(square), -1)
                self.touch_end(board, flip(square), 1)
                tiles >>= TILE_BITS
            square += 1
        self.touch_end(board, square - 1, 1)

    def touch_end(self, board: EngineBoard, square: int, step: int) -> None:
        square += step
        while board.cells[square]:
            square += step
        if square % STRIDE:
            across = square if square < DOWN else flip(square)
            self.touched[across >> 6] |= bit(across & 63)


class PlayTable:
    """An *entry* is a subset's canonical form times `SLOTS`, plus a slot. Entry 0 is no play.

    Attributes:
        points: the value of each subset's tiles.
        prospects: roughly what holding each subset will gain next turn, in points.
    """

    def __init__(self, rack: Rack) -> None:
        self.rack = rack
        self.footprint = Footprint()
        if not cython.compiled:
            self.canonical = [0] * SUBSETS
            self.points = [0] * SUBSETS
            self.prospects = [0] * SUBSETS
            self.moves = [0] * ENTRIES
            self.scores = [0] * ENTRIES
            self.covered = [0] * (ENTRIES * WORDS)
            self.touched = [0] * (ENTRIES * WORDS)

    def load(self, board: EngineBoard, found: MoveList) -> None:
        """Keep the best of the rack's plays, which ``found`` must list."""
        for place in range(self.rack.size):
            top, code = 1 << place, self.rack.tiles[place]
            for rest in range(top):
                free = self.rack.places[code] & ~self.canonical[rest]
                self.canonical[top + rest] = self.canonical[rest] | free & -free
                self.points[top + rest] = self.points[rest] + board.points[code]
        for entry in range((self.rack.full + 1) * SLOTS):
            self.moves[entry], self.scores[entry] = 0, -1
        for index in range(found.count):
            self.insert(found.moves[index], found.scores[index])
        for entry in range((self.rack.full + 1) * SLOTS):
            if self.moves[entry]:
                self.trace(board, entry)
        for held in range(1, self.rack.full + 1):
            self.prospects[held] = self.prospect(held)

    def insert(self, move: int, score: int) -> None:
        """A subset keeps one play on any line, so that one block does not spoil them all."""
        first = (self.rack.full ^ self.rack.kept_after(move)) * SLOTS + 1
        entry = first
        while entry < first + SLOTS - 2 and (self.moves[entry] ^ move) >> 4 & 31:
            entry += 1
        if score <= self.scores[entry]:
            return
        while entry > first and score > self.scores[entry - 1]:
            self.moves[entry], self.scores[entry] = self.moves[entry - 1], self.scores[entry - 1]
            entry -= 1
        self.moves[entry], self.scores[entry] = move, score

    def clear_opened(self) -> None:
        for subset in range(self.rack.full + 1):
            self.moves[subset * SLOTS], self.scores[subset * SLOTS] = 0, -1

    def load_opened(self, board: EngineBoard, found: MoveList) -> None:
        """Keep the best of the plays that the first move opens, until `clear_opened`."""
        for index in range(found.count):
            entry = (self.rack.full ^ self.rack.kept_after(found.moves[index])) * SLOTS
            if found.scores[index] > self.scores[entry]:
                self.moves[entry], self.scores[entry] = found.moves[index], found.scores[index]
        for subset in range(self.rack.full + 1):
            if self.moves[subset * SLOTS]:
                self.trace(board, subset * SLOTS)

    def trace(self, board: EngineBoard, entry: int) -> None:
        self.footprint.trace(board, self.moves[entry])
        for word in range(WORDS):
            self.covered[entry * WORDS + word] = self.footprint.covered[word]
            self.touched[entry * WORDS + word] = self.footprint.touched[word]

    def prospect(self, held: int) -> int:
        best = -2 * self.points[held] - NO_WAY_OUT
        used = held
        while used:
            score = self.scores[self.canonical[used] * SLOTS + 1]
            if score >= 0:
                rest = -2 * self.points[held ^ used] if used != held else OUT_NEXT_TURN
                best = max(best, score + rest)
            used = (used - 1) & held
        return best

    def is_open(self, entry: int, taken: list[int], first: int) -> bool:
        """Whether none of the squares in ``taken[first : first + WORDS]`` spoils the play."""
        clashes = self.touched[entry * WORDS] & taken[first]
        for word in range(1, WORDS):
            clashes |= self.touched[entry * WORDS + word] & taken[first + word]
        return not clashes

    def best_open(self, used: int, taken: list[int], first: int) -> int:
        """The entry of the best unspoilt play of exactly these tiles."""
        opened = self.canonical[used] * SLOTS
        best = opened if self.moves[opened] and self.is_open(opened, taken, first) else 0
        for entry in range(opened + 1, opened + SLOTS):
            if self.scores[entry] <= self.scores[best]:
                break
            if self.is_open(entry, taken, first):
                return entry
        return best
