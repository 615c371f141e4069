"""Finds the best move without listing the rest, by branch and bound over the board's slots.

Slots are tried from the highest upper bound down, until none can match the best move so far. In
each, only the rack subsets that could still win are looked up, as anagrams. The result is always
the move that `MoveGenerator`'s list ranks first.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, count_bits, lowest_bit, to_int, to_u64
    from tilework.engine.core.layout import (
        BLANK_BIT,
        HEAD_LETTERS,
        LETTER_BITS,
        LETTER_MASK,
        MIN_EQUITY,
        NO_CROSS_WORD,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        TILE_BITS,
        fits_every_square,
        key_index,
        may_be_word,
    )
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import TopMoves
    from tilework.engine.movegen.rack import Rack
    from tilework.engine.movegen.shadow import (
        BUCKET_BITS,
        BUCKETS,
        GROUP_SIZE,
        STANDALONE,
        RackSubsets,
        Slots,
    )


class BestMoveSearch:
    """The result is left in ``move``, ``score`` and ``equity``. With no move, it is the pass."""

    def __init__(self, board: EngineBoard, rack: Rack, anagrams: AnagramTable) -> None:
        self.board = board
        self.rack = rack
        self.anagrams = anagrams
        self.top_moves = TopMoves()
        self.subsets = RackSubsets(rack, anagrams)
        self.slots = Slots(board, self.subsets)
        if not cython.compiled:
            self.letters = [0] * RACK_SIZE
            self.squares = [0] * RACK_SIZE

    def find(self, max_exchange: int) -> None:
        """Find the best move by score and leave alone."""
        self.top_moves.clear(1, 0)
        self.find_top_moves(max_exchange)
        self.pick_best()

    def find_top_moves(self, max_exchange: int) -> None:
        """Fill ``top_moves``. The rack's leaves must have been valued already."""
        self.subsets.prepare(self.board.points)
        self.try_exchanges(max_exchange)
        cutoff = self.top_moves.threshold
        if cutoff == MIN_EQUITY:
            cutoff = self.rack.leave_values[0]
            for kept in range(self.rack.full):
                cutoff = min(cutoff, self.rack.leave_values[kept])
        self.slots.find(cutoff)
        for bucket in range(BUCKETS - 1, -1, -1):
            bucket_end = cutoff + ((bucket + 1) << BUCKET_BITS)  # the top bucket has no end
            if bucket < BUCKETS - 1 and bucket_end <= self.top_moves.threshold:
                break
            slot = self.slots.heads[bucket]
            while slot:
                self.try_slot(slot)
                slot = self.slots.links[slot]

    def pick_best(self) -> None:
        if not self.top_moves.count:
            self.top_moves.offer(0, 0, self.rack.leave_values[self.rack.full])
        best = self.top_moves.best_index()
        self.move = self.top_moves.moves[best]
        self.score = self.top_moves.scores[best]
        self.equity = self.top_moves.equities[best]

    def try_exchanges(self, max_tiles: int) -> None:
        for size in range(min(max_tiles, self.rack.size), 0, -1):
            for index in range(size * GROUP_SIZE, size * GROUP_SIZE + self.subsets.counts[size]):
                used = self.subsets.members[index]
                if self.subsets.leave_values[used] >= self.top_moves.threshold:
                    move = self.rack.exchange_move(self.rack.full ^ used)
                    self.top_moves.offer(move, 0, self.subsets.leave_values[used])

    def try_slot(self, slot: int) -> None:
        self.slot = slot
        group, factor = self.slots.groups[slot], self.slots.factors[slot]
        bonus, weight = self.slots.bonuses[slot], self.slots.weights[slot]
        base, fits = self.slots.bases[slot], self.slots.fits[slot]
        blanks = self.rack.places[0]
        for index in range(group * GROUP_SIZE, group * GROUP_SIZE + self.subsets.counts[group]):
            used = self.subsets.members[index]
            bound = base + factor * self.subsets.points[used] + self.subsets.leave_values[used]
            bound += min(bonus, weight * self.subsets.highest_value[used])
            if (bound >= self.top_moves.threshold) & fits_every_square(fits, used):
                self.used = used
                key = self.slots.keys[slot] + self.subsets.keys[used]
                if used & blanks:
                    self.try_blanks(key, count_bits(used & blanks), self.subsets.alphabet)
                elif may_be_word(self.anagrams.bloom, self.anagrams.bloom_mask, key):
                    self.try_key(key)

    def try_blanks(self, key: int, blanks: int, letters: int) -> None:
        """Try each letter for each blank, in ascending order so that no combination repeats."""
        if blanks == 1:
            letters = self.anagrams.completions(key, letters)
        while letters:
            longer = key + self.anagrams.keys[lowest_bit(letters)]
            if blanks == 1:
                self.try_key(longer)
            else:
                self.try_blanks(longer, blanks - 1, letters)
            letters &= letters - 1

    def try_key(self, key: int) -> None:
        table = self.anagrams.table
        entry = key_index(key, self.anagrams.table_mask)
        low_half = key ^ key >> 32 << 32
        while table[2 * entry]:
            tail = table[2 * entry + 1]
            if tail >> 32 == low_half and self.match_word(table[2 * entry], tail ^ low_half << 32):
                move = to_u64(self.slots.starts[self.slot])
                self.assign_tiles(0, self.used, move, self.slots.bases[self.slot] // POINT)
            entry = (entry + 1) & self.anagrams.table_mask

    def match_word(self, head: int, tail: int) -> bool:
        """Whether a word fills the slot exactly. Records which letters the rack must supply."""
        square = self.slots.starts[self.slot]
        while self.board.cells[square - 1]:
            square -= 1
        size = self.slots.groups[self.slot] % STANDALONE
        count = 0
        while head:
            letter = to_int(head & LETTER_MASK)
            head = head >> LETTER_BITS | (tail & LETTER_MASK) << (HEAD_LETTERS - 1) * LETTER_BITS
            tail >>= LETTER_BITS
            if self.board.cells[square]:
                if self.board.cells[square] & LETTER_MASK != letter:
                    return False
            elif count < size and self.board.cross_checks[square] & bit(letter):
                self.letters[count] = letter
                self.squares[count] = square
                count += 1
            else:
                return False
            square += 1
        return count == size and not self.board.cells[square]

    def assign_tiles(self, index: int, unplaced: int, move: int, score: int) -> None:
        """Try each way to make the letters from ``index`` on with real tiles and blanks."""
        if not unplaced:
            self.top_moves.offer(move, score, score * POINT + self.subsets.leave_values[self.used])
            return
        letter, square = self.letters[index], self.squares[index]
        shift = SQUARE_BITS + index * TILE_BITS
        real = unplaced & self.rack.places[letter]
        if real:
            factor = to_int(self.slots.factors[self.slot])
            if self.board.cross_scores[square] != NO_CROSS_WORD:
                factor += self.board.word_factor[square]
            total = score + factor * self.board.letter_factor[square] * self.board.points[letter]
            longer = move | to_u64(letter) << shift
            self.assign_tiles(index + 1, unplaced ^ (real & -real), longer, total)
        blanks = unplaced & self.rack.places[0]
        if blanks:
            move |= to_u64(letter | BLANK_BIT) << shift
            self.assign_tiles(index + 1, unplaced ^ (blanks & -blanks), move, score)
