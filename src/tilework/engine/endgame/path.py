"""The board along the line being searched, and the squares that each move has touched.

A play's *cover* has a bit for each square of its line that it fills. Its *ends* are the empty
squares just beyond each run of tiles that it adds to, and its *zone* is both together. A later play
that stays outside the zone has the same words and score as it had before, so the two commute.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, lowest_bit, mix64, to_int, to_u64
    from tilework.engine.core.layout import (
        CODES,
        DOWN,
        LETTER_MASK,
        LINES,
        SQUARE_BITS,
        SQUARES,
        STRIDE,
        TILE_BITS,
        first_square,
        first_tile,
        flip,
    )
    from tilework.engine.movegen.board import EngineBoard

    MAX_PLIES = 32  # 14 plays, a pass before each, and two to end
    MAX_PLACED = 14
    MAX_ENDS = 64  # up to four for each tile


class SearchPath:
    """Makes and unmakes moves. Cross-checks, which cost more, wait for `update_checks`.

    Attributes:
        moves, keys: at each ply, the move that led to it and the board's hash.
        placed, ends: those squares of each move in turn. An end is in the direction of its run.
        placed_counts, end_counts: at each ply, how many of them there are.
        checked_counts: at each ply, how many of the ends have had their cross-checks updated.
        saved: for each of those, four numbers that undo the update, or 0 if it needed none.
        before, after: for an empty square, the nearest ones on its line, which may be the border.
        run_points, run_keys: of the tiles between an empty square and the next, the sum of their
            points and a hash of their letters.
        letter_keys: what a letter adds to that hash, at ``place in the line * CODES + letter``.
    """

    def __init__(self, board: EngineBoard) -> None:
        self.board = board
        self.ply = 0
        if not cython.compiled:
            self.moves = [0] * MAX_PLIES
            self.keys = [0] * MAX_PLIES
            self.placed = [0] * MAX_PLACED
            self.ends = [0] * MAX_ENDS
            self.placed_counts = [0] * MAX_PLIES
            self.end_counts = [0] * MAX_PLIES
            self.checked_counts = [0] * MAX_PLIES
            self.saved = [0] * (4 * MAX_ENDS)
            self.before = [0] * SQUARES
            self.after = [0] * SQUARES
            self.run_points = [0] * SQUARES
            self.run_keys = [0] * SQUARES
            self.letter_keys = [0] * (STRIDE * CODES)
        for index in range(STRIDE * CODES):
            self.letter_keys[index] = mix64(index)

    def begin(self, after_pass: bool) -> None:
        """Make the board as it stands the root."""
        self.ply = self.keys[0] = 0
        self.moves[0] = to_u64(not after_pass)
        for square in range(SQUARES):
            self.before[square], self.after[square] = square - 1, square + 1
            self.run_points[square] = self.run_keys[square] = 0
        for square in range(DOWN):
            tile = self.board.cells[square]
            if tile:
                self.keys[0] ^= mix64(square << TILE_BITS | tile)
                self.unlink(square, tile)
                self.unlink(flip(square), tile)

    def after_pass(self) -> bool:
        """Whether a pass now would end the game."""
        return not self.moves[self.ply]

    def make(self, move: int, cover: int) -> None:
        ply = self.ply = self.ply + 1
        key = self.keys[ply - 1]
        placed, ends = self.placed_counts[ply - 1], self.end_counts[ply - 1]
        start = first_square(move) & -STRIDE
        tiles = move >> SQUARE_BITS
        while cover:
            square, tile = start + lowest_bit(cover), first_tile(tiles)
            other = flip(square)
            self.board.put(square, tile)
            self.unlink(square, tile)
            self.unlink(other, tile)
            key ^= mix64(min(square, other) << TILE_BITS | tile)
            self.placed[placed] = square
            placed += 1
            ends = self.add_ends(other, ends)
            cover &= cover - 1
            tiles >>= TILE_BITS
            if not cover:
                ends = self.add_ends(square, ends)
        self.moves[ply], self.keys[ply] = move, key
        self.placed_counts[ply], self.end_counts[ply] = placed, ends
        self.checked_counts[ply] = self.checked_counts[ply - 1]

    def unlink(self, square: int, tile: int) -> None:
        """Take a square out of the chain of empty ones. It keeps its own links, for `relink`."""
        left, right = self.before[square], self.after[square]
        self.after[left], self.before[right] = right, left
        self.run_points[left] += self.board.points[tile] + self.run_points[square]
        self.run_keys[left] ^= self.letter_keys[(square & 15) * CODES + (tile & LETTER_MASK)]
        self.run_keys[left] ^= self.run_keys[square]

    def relink(self, square: int, tile: int) -> None:
        left, right = self.before[square], self.after[square]
        self.after[left] = self.before[right] = square
        self.run_points[left] -= self.board.points[tile] + self.run_points[square]
        self.run_keys[left] ^= self.letter_keys[(square & 15) * CODES + (tile & LETTER_MASK)]
        self.run_keys[left] ^= self.run_keys[square]

    def add_ends(self, square: int, count: int) -> int:
        """Add the ends of the run through a square just filled, unless they are on the border."""
        self.ends[count] = self.before[square]
        count += to_int(self.before[square] & 15 != 0)
        self.ends[count] = self.after[square]
        return count + to_int(self.after[square] & 15 != 0)

    def unmake(self) -> None:
        ply = self.ply
        self.ply = ply - 1
        for index in range(self.checked_counts[ply] - 1, self.checked_counts[ply - 1] - 1, -1):
            if self.saved[4 * index]:
                end = self.ends[index]
                other = flip(end)
                self.board.cross_scores[other] = to_int(self.saved[4 * index]) - 2
                self.board.cross_checks[other] = self.saved[4 * index + 1]
                self.board.left_letters[end] = self.saved[4 * index + 2]
                self.board.right_letters[end] = self.saved[4 * index + 3]
        for index in range(self.placed_counts[ply] - 1, self.placed_counts[ply - 1] - 1, -1):
            square = self.placed[index]
            tile = self.board.cells[square]
            self.relink(square, tile)
            self.relink(flip(square), tile)
            self.board.remove(square)

    def update_checks(self) -> None:
        for index in range(self.checked_counts[self.ply], self.end_counts[self.ply]):
            end = self.ends[index]
            self.saved[4 * index] = 0
            if not self.board.cells[end]:
                other = flip(end)
                self.saved[4 * index] = to_u64(self.board.cross_scores[other] + 2)
                self.saved[4 * index + 1] = self.board.cross_checks[other]
                self.saved[4 * index + 2] = self.board.left_letters[end]
                self.saved[4 * index + 3] = self.board.right_letters[end]
                self.board.update_square(end)
        self.checked_counts[self.ply] = self.end_counts[self.ply]

    def find_zone(self, since: int, zones: list[int], offset: int) -> int:
        """Write the zones after ply ``since`` as a mask for each line. Returns a mask of lines."""
        for line in range(LINES - 1):
            zones[offset + line] = 0
        lines = to_u64(0)
        for index in range(self.placed_counts[since], self.placed_counts[self.ply]):
            self.mark(self.placed[index], zones, offset)
        for index in range(self.end_counts[since], self.end_counts[self.ply]):
            lines |= self.mark(self.ends[index], zones, offset)
        return lines

    def mark(self, square: int, zones: list[int], offset: int) -> int:
        other = flip(square)
        zones[offset + (square >> 4)] |= 1 << (square & 15)
        zones[offset + (other >> 4)] |= 1 << (other & 15)
        return bit(square >> 4) | bit(other >> 4)

    def surroundings(self, move: int, cover: int) -> int:
        """A measure of the runs beside a play's squares. Any move touching them changes it."""
        start = first_square(move) & -STRIDE
        if cover & self.board.occupied[start >> 4]:
            return -1
        total = 0
        while cover:
            square = start + lowest_bit(cover)
            other = flip(square)
            total += self.after[square] - self.before[square]
            total += self.after[other] - self.before[other]
            cover &= cover - 1
        return total
