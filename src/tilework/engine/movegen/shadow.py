"""Shadow pruning: an upper bound on the equity of any play in each *slot* of the board.

A slot is a run of squares that one play could fill. The best-move search skips slots whose bound
is too low, so it is exact only as long as no bound underestimates.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import highest_bit, lowest_bit, to_int, to_u64
    from tilework.engine.core.layout import (
        DOWN,
        LETTER_MASK,
        LINES,
        NO_CROSS_WORD,
        POINT,
        RACK_SIZE,
        SQUARES,
        STRIDE,
        signature_bit,
        signature_from,
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.rack import Rack
    from tilework.engine.movegen.subsets import (
        ANY_TILES,
        FACTORS,
        LARGE,
        OF_SIZE,
        OVERLAPPING,
        STANDALONE,
        RackSubsets,
    )

    MAX_SLOTS = 3152  # 30 lines, 15 starts, 7 sizes; slot 0, and one to write past the last
    BUCKETS = 64
    BUCKET_BITS = 8  # so a bucket is 2.56 points wide

EVERY_SUBSET = 0xFFFF_FFFF_FFFF_FFFF


class Slots:
    """The slots, bucket-sorted by upper bound into linked lists that end at slot 0.

    Attributes:
        heads, links: each bucket's first slot, and each slot's successor.
        befores, lasts: the square before the slot's word, and the word's last.
        sizes: how many of its squares are empty.
        families: the subsets of the rack that could fill it, as far as is known.
        bases, factors: a play there scores at most ``base + factor * points``, in hundredths,
            where ``points`` is the plain value of the new tiles.
        key_sums, signature_sums: for each square, the anagram key and the signature of its line's
            tiles up to it. Two bits that coincide cancel, which only makes a signature ask less.
        hooks: for each line, a bit for each empty square that has a cross-word.
        point_sums: as ``key_sums`` for the tiles' points, but only for the line being read.
        fitting: for each empty square of that line, both halves of the family that has a tile
            for it. The border has none.
        word_gains, cross_gains: the most that a letter premium there adds to the main word's
            points, and that the cross-word scores.
        bonuses: for each size of slot, the bingo bonus or 0.
        halves: the family for the slots being added, before its size is chosen.
    """

    def __init__(self, board: EngineBoard, subsets: RackSubsets) -> None:
        self.board = board
        self.subsets = subsets
        self.rack: Rack = self.subsets.rack
        if not cython.compiled:
            self.heads = [0] * BUCKETS
            self.links = [0] * MAX_SLOTS
            self.bounds = [0] * MAX_SLOTS
            self.befores = [0] * MAX_SLOTS
            self.lasts = [0] * MAX_SLOTS
            self.sizes = [0] * MAX_SLOTS
            self.families = [0] * MAX_SLOTS
            self.bases = [0] * MAX_SLOTS
            self.factors = [0] * MAX_SLOTS
            self.key_sums = [0] * SQUARES
            self.signature_sums = [0] * SQUARES
            self.hooks = [0] * LINES
            self.halves = [0] * 2
            self.bonuses = [0] * (RACK_SIZE + 1)
            self.point_sums = [0] * STRIDE
            self.fitting = [0] * (2 * (STRIDE + 1))
            self.word_gains = [0] * STRIDE
            self.cross_gains = [0] * STRIDE
        self.bonuses[RACK_SIZE] = self.board.bingo_bonus * POINT

    def find(self, cutoff: int) -> None:
        """Collect every slot whose upper bound reaches the cutoff, where bucket 0 starts."""
        self.cutoff = cutoff
        self.count = 1
        for line in range(1, LINES - 1):
            anchors = self.board.anchors(line)
            if anchors:
                self.find_on_line(line * STRIDE, anchors)
        for bucket in range(BUCKETS):
            self.heads[bucket] = 0
        for slot in range(1, self.count):
            bucket = min((self.bounds[slot] - cutoff) >> BUCKET_BITS, BUCKETS - 1)
            self.links[slot] = self.heads[bucket]
            self.heads[bucket] = slot

    def sift(self, slot: int) -> None:
        """Narrow the family of a slot that plays through several tiles, as `find` did the rest."""
        size = self.sizes[slot]
        if self.lasts[slot] - self.befores[slot] - size > 1:
            self.families[slot] = self.subsets.sift(self.families[slot], size, self.key(slot))

    def key(self, slot: int) -> int:
        """The anagram key of the tiles that a slot plays through."""
        return self.key_sums[self.lasts[slot]] - self.key_sums[self.befores[slot]]

    def signature(self, slot: int) -> int:
        """The bits that a word's signature must have, for it to fit the slot's length and tiles."""
        before, last = self.befores[slot], self.lasts[slot]
        bits = self.signature_sums[last] ^ self.signature_sums[before]
        return signature_from(bits, (before & 15) + 1) | signature_bit(0, last - before)

    def find_on_line(self, origin: int, anchors: int) -> None:
        self.read_line(origin)
        usable, rest = to_int(0), anchors
        while rest:
            place = lowest_bit(rest)
            rest &= rest - 1
            usable |= self.read_anchor(origin + place) << place
        plain = ~(anchors | self.board.occupied[origin >> 4] | 1)
        while usable:
            place = lowest_bit(usable)
            usable &= usable - 1
            room = place - 1 - highest_bit(~plain & ((1 << place) - 1))
            self.add_slots_at(origin, place, room)

    def read_line(self, origin: int) -> None:
        """Sum the line's tiles, and take every square to be free of cross-words."""
        highest_value = self.subsets.highest_value[self.rack.full]
        for place in range(STRIDE):
            self.fitting[2 * place] = self.fitting[2 * place + 1] = EVERY_SUBSET
            self.word_gains[place] = (self.board.letter_factor[origin + place] - 1) * highest_value
            self.cross_gains[place] = 0
        self.hooks[origin >> 4] = 0
        key, bits, points = to_u64(0), to_u64(0), to_int(0)
        for place in range(1, STRIDE):
            tile = self.board.cells[origin + place]
            key += self.subsets.anagrams.keys[tile]
            points += self.board.points[tile] * POINT
            bits ^= signature_bit(tile & LETTER_MASK, place) * to_u64(tile != 0)
            self.signature_sums[origin + place] = bits
            self.key_sums[origin + place], self.point_sums[place] = key, points

    def read_anchor(self, square: int) -> int:
        """Narrow a square to the tiles that fit it. Returns 1 if there are any, or else 0."""
        place = square & 15
        fit = self.tiles_fitting(self.board.cross_checks[square] & self.board.left_letters[square])
        self.fitting[2 * place] = OVERLAPPING[2 * fit]
        self.fitting[2 * place + 1] = OVERLAPPING[2 * fit + 1]
        highest_value = self.subsets.highest_value[fit]
        points = self.board.letter_factor[square] * highest_value
        self.word_gains[place] = points - highest_value
        points += self.board.cross_scores[square] * POINT
        crosses = to_int(self.board.cross_scores[square] != NO_CROSS_WORD)
        self.cross_gains[place] = crosses * self.board.word_factor[square] * points
        self.hooks[square >> 4] |= crosses << place
        return to_int(fit != 0)

    def tiles_fitting(self, letters: int) -> int:
        """The subset of the rack that could be one of these letters."""
        letters |= to_u64(letters > 1)  # the blank's code is 0
        fit = to_int(0)
        for place in range(RACK_SIZE - 1, -1, -1):
            fit = 2 * fit + to_int(letters >> self.rack.tiles[place] & 1)
        return fit & self.rack.full

    def add_slots_at(self, origin: int, place: int, room: int) -> None:
        """Add the slots whose first anchor is at this place, with ``room`` to start before it.

        The outer loop extends a slot rightwards from the anchor, a square at a time. The inner
        one extends it leftwards, over squares that have no cross-word and so take any tile.
        """
        anchor, tiles = origin + place, self.board.occupied[origin >> 4]
        before = highest_bit(~tiles & ((1 << place) - 1))
        small = large = EVERY_SUBSET  # the halves of the family that has a tile for each square
        if before + 1 < place:
            letters = self.board.cross_checks[anchor] & self.board.left_letters[anchor]
            fit = self.tiles_fitting(letters & self.board.right_letters[anchor])
            small, large = OVERLAPPING[2 * fit], OVERLAPPING[2 * fit + 1]
        first_tile = origin + before + lowest_bit((tiles | 1 << STRIDE) >> before)
        letter = self.board.cells[first_tile] & LETTER_MASK
        free = ~tiles & -(2 << place)
        # One tile that makes two words counts as the play across.
        small &= ~(OF_SIZE[1] * to_u64((anchor >= DOWN) & self.hooks[origin >> 4] >> place))
        main, cross, factor = -self.point_sums[before], to_int(0), to_int(1)
        slot = self.count
        for rightwards in range(1, self.rack.size + 1):
            small &= self.fitting[2 * place]
            large &= self.fitting[2 * place + 1]
            if not large:
                break
            main += self.word_gains[place]
            cross += self.cross_gains[place]
            factor *= self.board.word_factor[origin + place]
            place = lowest_bit(free)
            free &= free - 1
            through = place - before - 1 - rightwards
            # 0 with no tile to play through, the letter with one, and ANY_TILES with more.
            row = min(through * letter + (through >> 1) * ANY_TILES, ANY_TILES)
            self.halves[0] = small & self.subsets.spelling[2 * row]
            self.halves[1] = large & self.subsets.spelling[2 * row + 1]
            groups = STANDALONE * to_int(through == 0)
            points, times = main + self.point_sums[place - 1], factor
            outside = before  # the square before the word
            for size in range(rightwards, min(rightwards + room, self.rack.size) + 1):
                family = OF_SIZE[size] & self.halves[size // LARGE]
                base = points * times + cross + self.bonuses[size]
                bound = base + self.subsets.upper_bounds[(groups + size) * FACTORS + min(times, 3)]
                if times > 3:
                    bound += (times - 3) * self.subsets.points[self.rack.full]
                # Branch-free: every slot is written, and kept only if the count then advances.
                self.bounds[slot], self.families[slot], self.sizes[slot] = bound, family, size
                self.bases[slot], self.factors[slot] = base, times
                self.befores[slot], self.lasts[slot] = origin + outside, origin + place - 1
                slot += to_int(bound >= self.cutoff) & to_int(family != 0)
                points += self.word_gains[outside]
                times *= self.board.word_factor[origin + outside]
                outside -= 1
        self.count = slot
