"""A bound on the mover's gain against passes, for any number of tiles, from the final board alone.

Whatever the order of the plays, the board ends with some of `LineWords`' words in its rows and
some in its columns, and the scores add up to no more than their values. The two directions are
solved apart (a Lagrangian relaxation). Each *placement*, a tile on a square, is given a *share*, so
that the shares of any column word cover its value. Dynamic programming then finds the row words
with the best total of values and shares.

A word is dropped if no total that includes it beats alpha, or if nothing left can cross one of its
tiles. That lowers the shares, so the two directions take turns until little changes.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, count_bits, lowest_bit, to_int
    from tilework.engine.core.layout import (
        DOWN,
        LINES,
        RACK_SIZE,
        SQUARE_BITS,
        SQUARES,
        STRIDE,
        SUBSETS,
        TILE_BITS,
        first_square,
        first_tile,
        flip,
        rack_code,
    )
    from tilework.engine.endgame.incremental import UNBOUNDED, USED_MASK
    from tilework.engine.endgame.line_words import END_SHIFT, KINDS, START_SHIFT, LineWords
    from tilework.engine.movegen.move_list import MoveList

    UNIT = 60  # parts of a point
    NEVER = -1_000_000_000
    FEW_DROPPED = 8  # one word in this many
    ROUND_WORK = 3  # for each word


class LineCeiling:
    """A direction is named by its ``base``, the border line before its first: 0 or `STRIDE`.

    Attributes:
        words, starts, ends: the words that are left, and where each line's lie.
        needs: for a placement, a bit for each subset of other tiles that makes a word across it.
            Subsets 64 apart share a bit, which only keeps more words.
        fitting: for a subset, the bits of those that the rest of the rack holds.
        totals: for a subset, its best total in the lines so far.
        waiting: at ``place * SUBSETS``, the totals whose last word ends before that place.
        gains: for a subset, the most that it can gain, with the tiles left over counted.
        highest: in units, the most that any dropped word can lead to.
    """

    def __init__(self, source: LineWords) -> None:
        self.source = source
        self.words = MoveList()
        self.base = self.highest = self.work = 0
        if not cython.compiled:
            self.starts = [0] * LINES
            self.ends = [0] * LINES
            self.needs = [0] * (SQUARES * KINDS)
            self.shares = [0] * (SQUARES * KINDS)
            self.fitting = [0] * SUBSETS
            self.totals = [0] * SUBSETS
            self.waiting = [0] * ((STRIDE + 1) * SUBSETS)
            self.gains = [0] * SUBSETS

    def bound(self, their_points: int, alpha: int) -> int:
        """The most that a play can gain unless it `survives`. That is not above alpha."""
        self.gather()
        self.base, self.highest = 0, -UNBOUNDED * UNIT
        self.mark_needs()
        self.turn()
        self.mark_needs()
        floor, last, settled = (alpha + 1) * UNIT, to_int(-NEVER), False
        while not settled:
            self.share_values()
            count = self.turn()
            self.work += ROUND_WORK * count
            self.add_up()
            best = self.count_leftovers(their_points)
            dropped = self.drop(floor)
            self.mark_needs()
            settled = dropped == count or (best >= last and FEW_DROPPED * dropped < count)
            last = best
        return min(alpha, (self.highest + UNBOUNDED * UNIT) // UNIT - UNBOUNDED)

    def survives(self, move: int, cover: int) -> bool:
        """Whether each tile of a play is in a word that is left."""
        start, tiles = first_square(move) & -STRIDE, move >> SQUARE_BITS
        while cover:
            square = start + lowest_bit(cover)
            if square & DOWN == self.base * STRIDE:
                square = flip(square)
            kind = lowest_bit(self.source.places[rack_code(first_tile(tiles))])
            if not self.needs[square * KINDS + kind]:
                return False
            cover &= cover - 1
            tiles >>= TILE_BITS
        return True

    def gather(self) -> None:
        self.words.clear()
        self.work = 0
        for line in range(1, LINES - 1):
            self.starts[line] = self.words.count
            self.work += self.source.add_words(line, self.words)
            self.ends[line] = self.words.count
        self.work += self.words.count
        for part in range(self.source.full + 1):
            others = rest = self.source.full ^ part
            self.fitting[part] = 1
            while rest:
                self.fitting[part] |= bit(self.source.canonical[rest] & 63)
                rest = (rest - 1) & others

    def along(self, line: int, tiles: int) -> int:
        """Where the tables hold the first of these placements, for the words of its own line."""
        return line * STRIDE * KINDS + to_int(tiles & 127)

    def across(self, line: int, tiles: int) -> int:
        """The same, for the words that cross it."""
        return flip(line * STRIDE + to_int(tiles >> 3 & 15)) * KINDS + to_int(tiles & 7)

    def mark_needs(self) -> None:
        """Tell the other direction which placements this one's words allow."""
        first = (self.base ^ STRIDE) * STRIDE * KINDS
        for at in range(first, first + DOWN * KINDS):
            self.needs[at] = self.shares[at] = 0
        for line in range(self.base + 1, self.base + STRIDE):
            for index in range(self.starts[line], self.ends[line]):
                tiles, used = self.words.moves[index], self.words.equities[index] & USED_MASK
                while tiles:
                    others = to_int(self.source.canonical[used ^ 1 << to_int(tiles & 7)])
                    self.needs[self.across(line, tiles)] |= bit(others & 63)
                    tiles >>= 8

    def share_values(self) -> None:
        """Shorter words go first, and a longer one shares out only what they leave uncovered."""
        for line in range(self.base + 1, self.base + STRIDE):
            size = 1
            while size <= RACK_SIZE:
                next_size = RACK_SIZE + 1
                for index in range(self.starts[line], self.ends[line]):
                    count = count_bits(self.words.equities[index] & USED_MASK)
                    next_size = min(next_size, count if count > size else RACK_SIZE + 1)
                    if count == size:
                        self.share_value(line, index, size)
                size = next_size

    def share_value(self, line: int, index: int, size: int) -> None:
        tiles, uncovered = self.words.moves[index], self.words.scores[index] * UNIT
        while tiles:
            uncovered -= self.shares[self.across(line, tiles)]
            tiles >>= 8
        tiles = self.words.moves[index] if uncovered > 0 else 0
        while tiles:
            self.shares[self.across(line, tiles)] += (uncovered + size - 1) // size
            tiles >>= 8

    def turn(self) -> int:
        """Change direction, and keep the words that the rack can cross. Returns how many."""
        self.base ^= STRIDE
        left = 0
        for line in range(self.base + 1, self.base + STRIDE):
            count = self.starts[line]
            for index in range(self.starts[line], self.ends[line]):
                tiles, used = self.words.moves[index], self.words.equities[index] & USED_MASK
                spare = self.source.size - count_bits(used)
                while tiles and spare >= 0:
                    needs = self.needs[self.along(line, tiles)] & self.fitting[used]
                    spare -= to_int(~needs & 1) if needs else RACK_SIZE
                    tiles >>= 8
                self.move_word(index, count)
                count += to_int(spare >= 0)
            self.ends[line] = count
            left += count - self.starts[line]
        return left

    def move_word(self, index: int, to: int) -> None:
        self.words.moves[to] = self.words.moves[index]
        self.words.scores[to] = self.words.scores[index]
        self.words.equities[to] = self.words.equities[index]

    def worth(self, line: int, index: int) -> int:
        tiles, total = self.words.moves[index], self.words.scores[index] * UNIT
        while tiles:
            total += self.shares[self.along(line, tiles)]
            tiles >>= 8
        return total

    def add_up(self) -> None:
        """Fill ``totals``. A line's words are in order of their starts, and may not touch."""
        full = self.source.full
        for part in range(1, full + 1):
            self.totals[part] = NEVER
        for line in range(self.base + 1, self.base + STRIDE):
            pending = 0
            for index in range(self.starts[line], self.ends[line]):
                worth, detail = self.worth(line, index), self.words.equities[index]
                pending = self.release(pending, (2 << (detail >> START_SHIFT & 15)) - 1)
                end, used = detail >> END_SHIFT, detail & USED_MASK
                if not pending >> end & 1:
                    pending |= 1 << end
                    for part in range(full + 1):
                        self.waiting[end * SUBSETS + part] = NEVER
                at, others = end * SUBSETS + used, full ^ used
                self.waiting[at] = max(self.waiting[at], worth)
                rest = others
                while rest:
                    total = worth + self.totals[self.source.canonical[rest]]
                    self.waiting[at + rest] = max(self.waiting[at + rest], total)
                    rest = (rest - 1) & others
            self.release(pending, -1)

    def release(self, pending: int, ready: int) -> int:
        """Merge the waiting totals at the places in both masks. Returns the other pending ones."""
        ends, parts = pending & ready, self.source.full + 1
        while ends:
            row = lowest_bit(ends) * SUBSETS
            ends &= ends - 1
            for part in range(parts):
                self.totals[part] = max(self.totals[part], self.waiting[row + part])
        return pending & ~ready

    def count_leftovers(self, their_points: int) -> int:
        """Fill ``gains``, and return it for the whole rack. Only going out doubles their rack."""
        for part in range(self.source.full + 1):
            gain = self.totals[self.source.canonical[part]] + their_points * UNIT
            rest = part
            while rest:
                tile = rest & -rest
                rest ^= tile
                gain = max(gain, self.gains[part ^ tile] - self.source.points[tile] * UNIT)
            self.gains[part] = gain
        for part in range(self.source.full + 1):
            out = self.totals[self.source.canonical[part]] + 2 * their_points * UNIT
            self.gains[part] = max(self.gains[part], out)
        return self.gains[self.source.full]

    def drop(self, floor: int) -> int:
        """Drop the words that cannot lead to this gain. Returns how many."""
        dropped, most = 0, self.gains[self.source.full]
        for line in range(self.base + 1, self.base + STRIDE):
            count = self.starts[line]
            for index in range(self.starts[line], self.ends[line] if most >= floor else 0):
                others = self.source.full ^ self.words.equities[index] & USED_MASK
                gain = self.worth(line, index) + self.gains[others]
                self.highest = max(self.highest, gain if gain < floor else NEVER)
                self.move_word(index, count)
                count += to_int(gain >= floor)
            dropped += self.ends[line] - count
            self.ends[line] = count
        self.highest = max(self.highest, most if most < floor else NEVER)
        return dropped
