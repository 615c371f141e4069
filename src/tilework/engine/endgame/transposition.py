"""The transposition table: what is known of the endgame positions searched so far."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import as_shorts, as_u64, to_int

INITIAL_SIZE = 1 << 12  # entries; it grows, so that a small endgame does not pay for a large table
MAX_SIZE = 1 << 20  # 24 MB

# An entry is three words: the key, the best move, and four 16-bit fields.
WORDS = 3
FIELDS = 12
LOWER_BOUND = 8  # proved bounds on the gain
UPPER_BOUND = 9
ESTIMATE = 10  # the gain from the latest search, proved or not
DEPTH = 11  # that search's depth, above two bits for AT_LEAST and AT_MOST
KIND_BITS = 2
AT_LEAST = 1
AT_MOST = 2

NO_BOUND = 32000
NO_MOVE = 1  # no move is packed this way


class TranspositionTable:
    """`find` selects an entry, and sets ``move``; `settles` then sets ``gain`` and ``proved``."""

    def __init__(self) -> None:
        self.size = INITIAL_SIZE
        self.filled = self.slot = self.gain = self.move = 0
        self.proved = False
        self.buffer = bytearray(8 * WORDS * self.size)
        self.words = as_u64(self.buffer)
        self.fields = as_shorts(self.buffer)

    def slot_for(self, key: int) -> int:
        """Of the key's two slots, the one that holds it, or else the shallower one to replace."""
        slot = to_int(key & (self.size - 2))
        if self.words[slot * WORDS] == key:
            return slot
        if self.words[(slot + 1) * WORDS] == key:
            return slot + 1
        return slot + (
            self.fields[(slot + 1) * FIELDS + DEPTH] <= self.fields[slot * FIELDS + DEPTH]
        )

    def find(self, key: int) -> None:
        self.slot = self.slot_for(key)
        if self.words[self.slot * WORDS] == key:
            self.move = self.words[self.slot * WORDS + 1]
        else:
            self.slot = -1
            self.move = NO_MOVE

    def cuts_off(self, beta: int, depth: int) -> bool:
        """Whether the entry can replace a null-window search of this depth against beta."""
        if self.slot < 0:
            return False
        at = self.slot * FIELDS
        self.proved = True
        self.gain = self.fields[at + LOWER_BOUND]
        if self.gain >= beta:
            return True
        self.gain = self.fields[at + UPPER_BOUND]
        if self.gain < beta:
            return True
        self.proved = False
        self.gain = self.fields[at + ESTIMATE]
        needed = AT_LEAST if self.gain >= beta else AT_MOST
        return (
            self.fields[at + DEPTH] >> KIND_BITS >= depth and self.fields[at + DEPTH] & needed > 0
        )

    def store(
        self, key: int, move: int, gain: int, alpha: int, beta: int, depth: int, proved: bool
    ) -> None:
        slot = self.slot_for(key)
        at = slot * FIELDS
        if self.words[slot * WORDS] != key:
            self.filled += 1
            self.words[slot * WORDS] = key
            self.fields[at + LOWER_BOUND] = -NO_BOUND
            self.fields[at + UPPER_BOUND] = NO_BOUND
        self.words[slot * WORDS + 1] = move
        self.fields[at + ESTIMATE] = gain
        kind = (AT_LEAST if gain > alpha else 0) | (AT_MOST if gain < beta else 0)
        self.fields[at + DEPTH] = depth << KIND_BITS | kind
        if proved and gain > alpha:
            self.fields[at + LOWER_BOUND] = gain
        if proved and gain < beta:
            self.fields[at + UPPER_BOUND] = gain

    def grow_if_full(self) -> int:
        """Double a table that is half full: copy it, then clear entries in the wrong half."""
        if 2 * self.filled > self.size and self.size < MAX_SIZE:
            self.buffer = self.buffer * 2
            self.words = as_u64(self.buffer)
            self.fields = as_shorts(self.buffer)
            half = self.size
            self.size *= 2
            for slot in range(self.size):
                if (to_int(self.words[slot * WORDS] & half) ^ slot) & half:
                    self.words[slot * WORDS] = 0
                    self.fields[slot * FIELDS + DEPTH] = 0
        return 0
