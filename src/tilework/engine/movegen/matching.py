"""Finds the words that a set of letters spells in a slot, and offers their plays.

Most sets spell nothing that fits, and finding that out is a read from a large table. They are
therefore queued, and sifted in loops without branches, so that the reads overlap.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, lowest_bit, prefetch, to_int, to_u64
    from tilework.engine.core.layout import (
        BLANK_BIT,
        HEAD_LETTERS,
        LETTER_BITS,
        LETTER_MASK,
        NO_CROSS_WORD,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        TILE_BITS,
        key_index,
        next_entry,
        signature,
        signature_from,
    )
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import TopMoves
    from tilework.engine.movegen.rack import Rack
    from tilework.engine.movegen.shadow import MAX_SLOTS, Slots
    from tilework.engine.movegen.subsets import RackSubsets

    QUEUE_SIZE = 256


class Queue:
    """Sets of letters to try, each in a slot.

    Attributes:
        slots, subsets: the slot, and the subset of the rack that would fill it.
        keys: the anagram key of the whole word.
        blank_letters: the letters chosen for the subset's blanks.
    """

    def __init__(self) -> None:
        self.count = 0
        if not cython.compiled:
            self.slots = [0] * QUEUE_SIZE
            self.subsets = [0] * QUEUE_SIZE
            self.keys = [0] * QUEUE_SIZE
            self.blank_letters = [0] * QUEUE_SIZE


class WordMatcher:
    """Add to ``queue``, and call `flush` before it overflows.

    Attributes:
        signatures: `Slots.signature`, which the caller sets for each slot that it queues.
        entries: each item's index in the anagram table's signatures.
        chosen: the items of the queue that have passed the filters so far.
        letters, squares: the new tiles of the word last matched.
    """

    def __init__(self, slots: Slots, top_moves: TopMoves) -> None:
        self.slots = slots
        self.top_moves = top_moves
        self.board: EngineBoard = self.slots.board
        self.rack: Rack = self.slots.rack
        self.subsets: RackSubsets = self.slots.subsets
        self.anagrams: AnagramTable = self.subsets.anagrams
        self.queue = Queue()
        if not cython.compiled:
            self.signatures = [0] * MAX_SLOTS
            self.entries = [0] * QUEUE_SIZE
            self.chosen = [0] * QUEUE_SIZE
            self.letters = [0] * RACK_SIZE
            self.squares = [0] * RACK_SIZE

    def flush(self) -> None:
        """Offer every play that the queue's letters make, and empty it."""
        signatures = self.anagrams.signatures
        for item in range(self.queue.count):
            self.entries[item] = key_index(self.anagrams.regions, self.queue.keys[item])
            prefetch(signatures, self.entries[item])
        count = 0
        for item in range(self.queue.count):
            bits = signature(signatures[self.entries[item]], self.queue.keys[item])
            self.chosen[count] = item
            count += to_int(not self.signatures[self.queue.slots[item]] & ~bits)
        fitting = 0
        for index in range(count):
            item = self.chosen[fitting] = self.chosen[index]
            fitting += self.fits_hooks(item)
        for index in range(fitting):
            prefetch(self.anagrams.table, 4 * self.entries[self.chosen[index]])
        for index in range(fitting):
            item = self.chosen[index]
            self.slot, self.used = self.queue.slots[item], self.queue.subsets[item]
            self.try_key(self.queue.keys[item], 2 * self.entries[item])
        self.queue.count = 0

    def fits_hooks(self, item: int) -> int:
        """1 if the signature has a letter that suits each cross-word, and otherwise 0."""
        key, slot = self.queue.keys[item], self.queue.slots[item]
        bits = signature(self.anagrams.signatures[self.entries[item]], key)
        letters = self.rack.letters[self.queue.subsets[item]] | self.queue.blank_letters[item]
        first = self.slots.befores[slot] + 1
        hooks = self.slots.hooks[first >> 4] & ((2 << (self.slots.lasts[slot] & 15)) - 1)
        hooks >>= first & 15
        fits = 1
        while hooks:
            place = lowest_bit(hooks)
            hooks &= hooks - 1
            allowed = letters & self.board.cross_checks[first + place]
            fits &= to_int(allowed & signature_from(bits, place) != 0)
        return fits

    def try_key(self, key: int, entry: int) -> None:
        table = self.anagrams.table
        low_half = key ^ key >> 32 << 32
        while table[2 * entry]:
            tail = table[2 * entry + 1]
            if tail >> 32 == low_half and self.match_word(table[2 * entry], tail ^ low_half << 32):
                self.offer_word()
            entry = next_entry(entry, self.anagrams.table_size)

    def match_word(self, head: int, tail: int) -> bool:
        """Whether a word fills the slot exactly. Records which letters the rack must supply."""
        square, size = self.slots.befores[self.slot] + 1, self.slots.sizes[self.slot]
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

    def offer_word(self) -> None:
        """Score the matched word's tiles on the board, and then place the new ones."""
        size, through, cross = self.slots.sizes[self.slot], to_int(0), to_int(0)
        for square in range(self.slots.befores[self.slot] + 1, self.slots.lasts[self.slot] + 1):
            through += self.board.points[self.board.cells[square]]
        for index in range(size):
            square = self.squares[index]
            cross += max(self.board.cross_scores[square], 0) * self.board.word_factor[square]
        bingo = self.board.bingo_bonus if size == RACK_SIZE else 0
        score = through * self.slots.factors[self.slot] + cross + bingo
        self.assign_tiles(0, self.used, to_u64(self.squares[0]), score)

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
