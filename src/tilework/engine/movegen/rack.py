"""A rack, with tables of facts about each of its subsets."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, to_u64
    from tilework.engine.core.layout import (
        BLANK_BIT,
        CODES,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        SUBSETS,
        TILE_BITS,
        first_tile,
        rack_code,
    )
    from tilework.engine.movegen.board import EngineBoard

STUCK_PENALTY = 10 * POINT  # for not going out, which gives the others another turn


class Rack:
    """Up to seven tiles. A subset of them is a bit mask over the places in ``tiles``.

    Of two equal tiles the first is always played first, so each leave has one *canonical* subset.

    Attributes:
        tiles: the codes, sorted.
        full: the subset that holds every tile.
        places: for each code, the subset of the tiles that have it.
        letters: for each subset, a bit for each code in it.
        playable: for each subset, a bit for each letter that one of its tiles could be.
        leave_values: for each subset, what keeping it adds to a move's equity.
    """

    def __init__(self, tiles: bytes = b"") -> None:
        if not cython.compiled:
            self.tiles = [0] * RACK_SIZE
            self.places = [0] * CODES
            self.letters = [0] * SUBSETS
            self.playable = [0] * SUBSETS
            self.leave_values = [0] * SUBSETS
        self.size = 0
        if len(tiles) > RACK_SIZE or max(tiles, default=0) >= CODES:
            raise ValueError("not a rack")
        for code in tiles:
            self.add(code)
        self.build_index()

    def leave(self, move: int) -> bytes:
        kept = self.kept_after(move)
        return bytes([self.tiles[place] for place in range(self.size) if kept >> place & 1])

    def scale_leave_values(self, weight: float) -> None:
        for kept in range(self.full + 1):
            self.leave_values[kept] = round(self.leave_values[kept] * weight)

    def leave_value(self, move: int) -> int:
        return self.leave_values[self.kept_after(move)]

    def clear(self) -> None:
        for place in range(self.size):
            self.places[self.tiles[place]] = 0
        self.size = 0

    def add(self, code: int) -> None:
        """Add a tile. Call `build_index` after the last one."""
        place = self.size
        while place and self.tiles[place - 1] > code:
            self.tiles[place] = self.tiles[place - 1]
            place -= 1
        self.tiles[place] = code
        self.size += 1

    def build_index(self) -> None:
        self.full = (1 << self.size) - 1
        for place in range(self.size):
            top = 1 << place
            self.places[self.tiles[place]] |= top
            letter = bit(self.tiles[place])
            playable = letter if self.tiles[place] else ~letter
            for rest in range(top):
                self.letters[top + rest] = self.letters[rest] | letter
                self.playable[top + rest] = self.playable[rest] | playable

    def value_for_endgame(self, board: EngineBoard, out_bonus: int) -> None:
        """Value the leaves for an empty bag: going out gains the bonus, and kept tiles cost."""
        self.leave_values[0] = -STUCK_PENALTY
        for place in range(self.size):
            top = 1 << place
            penalty = 2 * POINT * board.points[self.tiles[place]]
            for rest in range(top):
                self.leave_values[top + rest] = self.leave_values[rest] - penalty
        if self.size:
            self.leave_values[0] = out_bonus * POINT

    def is_canonical(self, kept: int) -> bool:
        for place in range(1, self.size):
            if self.tiles[place] == self.tiles[place - 1] and kept >> (place - 1) & 3 == 1:
                return False
        return True

    def exchange_move(self, kept: int) -> int:
        """The packed move that keeps this subset and exchanges the other tiles."""
        move = to_u64(0)
        for place in range(self.size - 1, -1, -1):
            if not kept >> place & 1:
                move = move << TILE_BITS | (self.tiles[place] or BLANK_BIT)
        return move << SQUARE_BITS

    def kept_after(self, move: int) -> int:
        kept = self.full
        tiles = move >> SQUARE_BITS
        while tiles:
            held = kept & self.places[rack_code(first_tile(tiles))]
            kept ^= held & -held
            tiles >>= TILE_BITS
        return kept
