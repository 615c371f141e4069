"""Shadow pruning: an upper bound on the equity of any play in each *slot* of the board.

A slot is a run of squares that one play could fill. The best-move search skips slots whose bound
is too low, so it is exact only as long as no bound underestimates.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, lowest_bit, to_int, to_u64
    from tilework.engine.core.layout import (
        DOWN,
        LINES,
        MIN_EQUITY,
        NO_CROSS_WORD,
        POINT,
        RACK_SIZE,
        STRIDE,
        SUBSETS,
        may_be_word,
    )
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.rack import Rack

    STANDALONE = 8  # added to a size, for the group of subsets that may be words by themselves
    GROUPS = 16
    GROUP_SIZE = 36  # 35 ways to choose 3 of 7, and one spare to write past the last
    FACTORS = 4  # bounds are tabulated for word factors 1 to 3
    MAX_SLOTS = 3151  # 30 lines, 15 starts, 7 sizes, and slot 0
    BUCKETS = 64
    BUCKET_BITS = 8  # so a bucket is 2.56 points wide


class RackSubsets:
    """The sets of tiles that a play could use, grouped by size.

    Group ``n`` holds the subsets of ``n`` tiles. Group ``STANDALONE + n`` holds those of them that
    may spell a word without any tile on the board.

    Attributes:
        keys: for each subset, the anagram key of its letters, ignoring blanks.
        points, highest_value: the sum and the maximum of its tiles' values, in hundredths.
        leave_values: the value of the tiles that playing it would leave.
        upper_bounds: for each group and word factor, the maximum of ``factor * points + leave``.
    """

    def __init__(self, rack: Rack, anagrams: AnagramTable) -> None:
        self.rack = rack
        self.anagrams = anagrams
        self.alphabet = (bit(self.anagrams.letter_count) - 1) << 1
        if not cython.compiled:
            self.keys = [0] * SUBSETS
            self.points = [0] * SUBSETS
            self.highest_value = [0] * SUBSETS
            self.leave_values = [0] * SUBSETS
            self.sizes = [0] * SUBSETS
            self.members = [0] * (GROUPS * GROUP_SIZE)
            self.counts = [0] * GROUPS
            self.upper_bounds = [0] * (GROUPS * FACTORS)

    def prepare(self, points: list[int]) -> None:
        repeats = 0  # places whose tile is the same as the one before
        for place in range(self.rack.size):
            top = 1 << place
            code = self.rack.tiles[place]
            key, value = self.anagrams.keys[code], points[code] * POINT
            if place and code == self.rack.tiles[place - 1]:
                repeats |= top
            for rest in range(top):
                self.keys[top + rest] = self.keys[rest] + key
                self.points[top + rest] = self.points[rest] + value
                self.highest_value[top + rest] = max(self.highest_value[rest], value)
                self.sizes[top + rest] = self.sizes[rest] + 1
        for group in range(GROUPS):
            self.counts[group] = 0
        blanks = self.rack.places[0]
        bloom, mask, full = self.anagrams.bloom, self.anagrams.bloom_mask, self.rack.full
        for used in range(1, full + 1):
            # Branch-free: every subset is written, and kept only if the count then advances.
            canonical = to_int(not used & repeats & ~(used << 1))
            is_word = may_be_word(bloom, mask, self.keys[used]) | to_int(used & blanks != 0)
            group = self.sizes[used]
            self.leave_values[used] = self.rack.leave_values[full ^ used]
            self.members[group * GROUP_SIZE + self.counts[group]] = used
            self.counts[group] += canonical
            group += STANDALONE
            self.members[group * GROUP_SIZE + self.counts[group]] = used
            self.counts[group] += canonical & is_word
        for group in range(GROUPS):
            self.find_upper_bounds(group)

    def find_upper_bounds(self, group: int) -> None:
        single = double = triple = MIN_EQUITY
        for index in range(group * GROUP_SIZE, group * GROUP_SIZE + self.counts[group]):
            used = self.members[index]
            gain = self.leave_values[used] + self.points[used]
            single = max(single, gain)
            double = max(double, gain + self.points[used])
            triple = max(triple, gain + 2 * self.points[used])
        self.upper_bounds[group * FACTORS + 1] = single
        self.upper_bounds[group * FACTORS + 2] = double
        self.upper_bounds[group * FACTORS + 3] = triple


class Slots:
    """The slots, bucket-sorted by upper bound into linked lists that end at slot 0.

    A play in a slot scores ``base + factor * points + bonus``. ``base`` comes from the tiles on
    the board, and ``bonus`` is what letter premiums and cross-words add for the new tiles.

    Attributes:
        heads, links: each bucket's first slot, and each slot's successor.
        starts: the slot's first empty square.
        groups: the group of `RackSubsets` that could fill it.
        bonuses: the bonus if each square took the highest-value tile that fits it.
        weights: the bonus if every tile were worth 1.
        keys: the anagram key of the tiles played through.
        fits: a byte for each empty square, holding the subset of the rack that fits it.
    """

    def __init__(self, board: EngineBoard, subsets: RackSubsets) -> None:
        self.board = board
        self.subsets = subsets
        self.rack: Rack = self.subsets.rack
        if not cython.compiled:
            self.heads = [0] * BUCKETS
            self.links = [0] * MAX_SLOTS
            self.starts = [0] * MAX_SLOTS
            self.groups = [0] * MAX_SLOTS
            self.factors = [0] * MAX_SLOTS
            self.bases = [0] * MAX_SLOTS
            self.bonuses = [0] * MAX_SLOTS
            self.weights = [0] * MAX_SLOTS
            self.keys = [0] * MAX_SLOTS
            self.fits = [0] * MAX_SLOTS
            self.square_fits = [0] * (STRIDE + 1)

    def find(self, cutoff: int) -> None:
        """Collect every slot whose upper bound reaches the cutoff, where bucket 0 starts."""
        self.cutoff = cutoff
        self.count = 1
        for bucket in range(BUCKETS):
            self.heads[bucket] = 0
        for line in range(1, LINES - 1):
            anchors = self.board.anchors(line)
            if anchors:
                self.find_on_line(line, anchors)

    def find_on_line(self, line: int, anchors: int) -> None:
        origin = line * STRIDE
        for place in range(1, STRIDE):
            self.square_fits[place] = self.rack.full
        rest = anchors
        while rest:
            place = lowest_bit(rest)
            rest &= rest - 1
            square = origin + place
            letters = self.board.cross_checks[square] & self.board.left_letters[square]
            self.square_fits[place] = self.tiles_fitting(letters)
        leftmost = 1
        while anchors:
            anchor = lowest_bit(anchors)
            anchors &= anchors - 1
            if self.board.cells[origin + anchor - 1]:
                leftmost = anchor
            if self.square_fits[anchor]:
                for start in range(max(leftmost, anchor - self.rack.size + 1), anchor + 1):
                    self.add_slots_from(origin + start, origin + anchor)
            leftmost = anchor + 1

    def tiles_fitting(self, letters: int) -> int:
        """The subset of the rack that could be one of these letters."""
        fits = self.rack.places[0] if letters > 1 else 0
        for place in range(self.rack.size):
            fits |= (letters >> self.rack.tiles[place] & 1) << place
        return fits

    def add_slots_from(self, start: int, anchor: int) -> None:
        """Add the slots that begin at this empty square and reach the anchor."""
        through = cross_points = letter_bonus = letter_weight = cross_bonus = cross_weight = 0
        factor = 1
        key = to_u64(0)
        fits = to_u64(0x007F_7F7F_7F7F_7F7F)
        fit = self.square_fits[start & 15]
        square = start - 1
        if self.board.cells[square]:
            letters = self.board.cross_checks[start] & self.board.left_letters[start]
            fit = self.tiles_fitting(letters & self.board.right_letters[start])
            while self.board.cells[square]:
                through += self.board.points[self.board.cells[square]]
                key += self.subsets.anagrams.keys[self.board.cells[square]]
                square -= 1
        square = start
        for size in range(1, self.rack.size + 1):
            if not fit:
                return
            fits ^= to_u64(fit ^ 0x7F) << 8 * (size - 1)
            highest_value = self.subsets.highest_value[fit]
            letter_factor = self.board.letter_factor[square]
            factor *= self.board.word_factor[square]
            letter_weight += letter_factor - 1
            letter_bonus += (letter_factor - 1) * highest_value
            crosses = to_int(self.board.cross_scores[square] != NO_CROSS_WORD)
            cross_factor = crosses * self.board.word_factor[square]
            cross_points += cross_factor * self.board.cross_scores[square]
            cross_weight += cross_factor * letter_factor
            cross_bonus += cross_factor * letter_factor * highest_value
            square += 1
            while self.board.cells[square]:
                through += self.board.points[self.board.cells[square]]
                key += self.subsets.anagrams.keys[self.board.cells[square]]
                square += 1
            fit = self.square_fits[square & 15]
            if square <= anchor or (size == 1 and crosses and start >= DOWN):
                continue  # one tile that makes two words counts as the play across
            group = size if key else size + STANDALONE
            bingo = self.board.bingo_bonus if size == RACK_SIZE else 0
            base = (through * factor + cross_points + bingo) * POINT
            bonus = letter_bonus * factor + cross_bonus
            bound = base + bonus + self.subsets.upper_bounds[group * FACTORS + min(factor, 3)]
            if factor > 3:
                bound += (factor - 3) * self.subsets.points[self.rack.full]
            if bound < self.cutoff:
                continue
            slot = self.count
            self.count += 1
            bucket = min((bound - self.cutoff) >> BUCKET_BITS, BUCKETS - 1)
            self.links[slot] = self.heads[bucket]
            self.heads[bucket] = slot
            self.starts[slot] = start
            self.groups[slot] = group
            self.factors[slot] = factor
            self.bases[slot] = base
            self.bonuses[slot] = bonus
            self.weights[slot] = letter_weight * factor + cross_weight
            self.keys[slot] = key
            self.fits[slot] = fits
