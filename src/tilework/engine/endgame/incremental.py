"""Incremental move generation: updates the board and both lists of plays along an endgame line.

A play's *cover* has a bit for each square of its line that it fills. Its *zone*, a mask for each
line, is those squares plus the empty square at each end of every word it makes. A play outside the
zone keeps its words and score, so only plays that enter the zone are dropped or generated afresh.

These lists reuse the equity field: its low bits hold the cover, and the rest the tiles used.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import lowest_bit, mix64, to_int, to_u64
    from tilework.engine.core.layout import (
        LINES,
        POINT,
        SQUARE_BITS,
        STRIDE,
        SUBSETS,
        TILE_BITS,
        first_square,
        first_tile,
        flip,
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.generator import MoveGenerator
    from tilework.engine.movegen.move_list import MoveList
    from tilework.engine.movegen.rack import Rack

    NOT_HELD = 255  # in `EndgameRack.remainders`
    USED_SHIFT = 16
    COVER_MASK = 65535
    MAX_SAVED = 1024  # 14 tiles, each with 4 squares to update and 4 numbers a square, rounded up


class EndgameRack:
    """A player's rack at the start of the endgame, with tables for each subset of it.

    Attributes:
        keys: a hash of the subset's tiles, which does not depend on the rest of the rack.
        canonical: the one subset that represents all those with the same tiles.
        remainders: at ``held * SUBSETS + used``, the subset that is left, or `NOT_HELD`.
    """

    def __init__(self, board: EngineBoard) -> None:
        self.rack = Rack()
        self.generator = MoveGenerator(board, self.rack, MoveList())
        if not cython.compiled:
            self.points = [0] * SUBSETS
            self.keys = [0] * SUBSETS
            self.canonical = [0] * SUBSETS
            self.remainders = [0] * (SUBSETS * SUBSETS)

    def load(self, tiles: bytes) -> None:
        self.rack.clear()
        for code in tiles:
            self.rack.add(code)
        self.build_tables()

    def build_tables(self) -> None:
        self.rack.build_index()
        self.full = self.rack.full
        for place in range(self.rack.size):
            top = 1 << place
            code = self.rack.tiles[place]
            for rest in range(top):
                self.points[top + rest] = self.points[rest] + self.generator.board.points[code]
                self.keys[top + rest] = mix64(self.keys[rest] + code + 1)
                # Equal tiles are played from the first, so the last free place is the one kept.
                free = self.rack.places[code] & ~self.canonical[rest]
                while free & (free - 1):
                    free &= free - 1
                self.canonical[top + rest] = self.canonical[rest] | free
        for held in range(self.full + 1):
            self.rack.leave_values[held] = held  # so that the generator's equity tells what is kept
            row = held * SUBSETS
            for used in range(self.full + 1):
                self.remainders[row + used] = NOT_HELD
            self.remainders[row] = self.canonical[held]
            part = held
            while part:
                self.remainders[row + self.canonical[part]] = self.canonical[held ^ part]
                part = (part - 1) & held

    def add_plays(self, plays: MoveList, held: int, anchors: list[int]) -> None:
        """Add the plays that put a tile on any empty square of these masks."""
        self.rack.full = held
        self.generator.found.clear()
        for line in range(1, LINES - 1):
            empty = anchors[line] & ~self.generator.board.occupied[line]
            if empty:
                self.generator.add_at_anchors(line, empty)
        for index in range(self.generator.found.count):
            move = self.generator.found.moves[index]
            score = self.generator.found.scores[index]
            kept = self.generator.found.equities[index] - score * POINT
            square = first_square(move)
            start = 1 << (square & 15)
            free = ~self.generator.board.occupied[square >> 4] & -start
            beyond = free
            tiles = move >> SQUARE_BITS
            while tiles:
                beyond &= beyond - 1
                tiles >>= TILE_BITS
            used = to_int(self.remainders[held * SUBSETS + kept])
            plays.add(move, score, used << USED_SHIFT | (free ^ beyond))

    def update_plays(self, plays: MoveList, previous: MoveList, held: int, zone: list[int]) -> None:
        """Fill ``plays`` from the ``previous`` list, after a play with this zone."""
        plays.clear()
        while plays.capacity < previous.count:
            with cython.gil:
                plays.grow()
        row = held * SUBSETS
        count = 0
        for index in range(previous.count):
            move = plays.moves[count] = previous.moves[index]
            packed = plays.equities[count] = previous.equities[index]
            plays.scores[count] = previous.scores[index]
            outside = to_int(zone[first_square(move) >> 4] & packed & COVER_MASK == 0)
            count += outside & to_int(self.remainders[row + (packed >> USED_SHIFT)] != NOT_HELD)
        plays.count = count
        self.add_plays(plays, held, zone)


class UndoStack:
    """Makes and unmakes plays on a board, saving the cross-checks that each one changes."""

    def __init__(self, board: EngineBoard) -> None:
        self.board = board
        self.size = 0
        if not cython.compiled:
            self.saved = [0] * MAX_SAVED

    def find_zone(self, move: int, cover: int, zone: list[int]) -> None:
        """Work out a play's zone, whether or not it is on the board."""
        for line in range(LINES):
            zone[line] = 0
        if not cover:
            return
        square = first = first_square(move)
        while cover:
            square = (first & -STRIDE) + lowest_bit(cover)
            cover &= cover - 1
            self.mark(square, zone)
            self.mark(self.end_of_run(flip(square), -1), zone)
            self.mark(self.end_of_run(flip(square), 1), zone)
        self.mark(self.end_of_run(first, -1), zone)
        self.mark(self.end_of_run(square, 1), zone)

    def mark(self, square: int, zone: list[int]) -> None:
        if square & 15:
            other = flip(square)
            zone[square >> 4] |= 1 << (square & 15)
            zone[other >> 4] |= 1 << (other & 15)

    def end_of_run(self, square: int, step: int) -> int:
        """The next empty square in this direction, which may be the border."""
        square += step
        while self.board.cells[square]:
            square += step
        return square

    def key_of(self, move: int, cover: int) -> int:
        """The play's Zobrist key: what it changes in the board's hash."""
        key = to_u64(0)
        start = first_square(move) & -STRIDE
        tiles = move >> SQUARE_BITS
        while cover:
            square = start + lowest_bit(cover)
            key ^= mix64(min(square, flip(square)) << TILE_BITS | first_tile(tiles))
            cover &= cover - 1
            tiles >>= TILE_BITS
        return key

    def place(self, move: int, cover: int) -> None:
        start = first_square(move) & -STRIDE
        tiles = move >> SQUARE_BITS
        while cover:
            square = start + lowest_bit(cover)
            self.board.put(square, first_tile(tiles))
            self.update_ends(flip(square))
            cover &= cover - 1
            tiles >>= TILE_BITS
            if not cover:
                self.update_ends(square)

    def update_ends(self, square: int) -> None:
        for side in range(2):
            end = self.end_of_run(square, 2 * side - 1)
            if end & 15:
                other = flip(end)
                score = to_u64(self.board.cross_scores[other] + 1)
                self.saved[self.size] = score << SQUARE_BITS | to_u64(end)
                self.saved[self.size + 1] = self.board.cross_checks[other]
                self.saved[self.size + 2] = self.board.left_letters[end]
                self.saved[self.size + 3] = self.board.right_letters[end]
                self.size += 4
                self.board.update_square(end)

    def remove(self, move: int, cover: int, size: int) -> None:
        """Take back the latest play, which was placed when the stack had this size."""
        while self.size > size:
            self.size -= 4
            end = first_square(self.saved[self.size])
            other = flip(end)
            self.board.cross_scores[other] = to_int(self.saved[self.size] >> SQUARE_BITS) - 1
            self.board.cross_checks[other] = self.saved[self.size + 1]
            self.board.left_letters[end] = self.saved[self.size + 2]
            self.board.right_letters[end] = self.saved[self.size + 3]
        start = first_square(move) & -STRIDE
        while cover:
            self.board.remove(start + lowest_bit(cover))
            cover &= cover - 1
