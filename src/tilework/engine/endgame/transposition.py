"""The transposition table: what is known of the endgame positions searched so far.

Threads share it without locks. An entry is two words, ``key ^ data`` and ``data``, so one that two
threads wrote at once matches no key. The data holds, from the lowest bit:

- A lower and an upper bound on the gain, each with a depth. A lower bound can be wrong only if the
  opponent's moves were limited, so it has the opponent's depth, and an upper bound the mover's.
- A *hint*: a short hash of the best move.
- The *effort*: the logarithm of the work that the search took. The cheaper entry is replaced.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import as_u64, to_int, to_u64

    PROVED = 63  # as a depth; it is also the mask of one
    DEPTH_BITS = 6
    BOUND_BITS = 22
    BOUND_MASK = 4194303
    GAIN_OFFSET = 32768
    HINT_SHIFT = 44
    HINT_MASK = 16383
    EFFORT_SHIFT = 58
    MARKS = 4096

INITIAL_SIZE = 1 << 12  # entries; it grows, so that a small endgame does not pay for a large table
MAX_SIZE = 1 << 21  # 32 MB


class TableMemory:
    """What the threads share. ``entries`` is never resized in place: a thread may be using it."""

    def __init__(self) -> None:
        self.entries = bytearray(16 * INITIAL_SIZE)
        self.marks = bytearray(8 * MARKS)
        self.filled = 0

    def clear_marks(self) -> None:
        """Forget the marks that a stopped search left. No thread may be searching."""
        self.marks[:] = bytes(8 * MARKS)

    def grow_if_full(self) -> int:
        """Double a table that is half full: copy it, then clear entries in the wrong half."""
        half = to_int(len(self.entries) // 16)
        if 2 * self.filled > half and half < MAX_SIZE:
            entries = self.entries * 2
            words = as_u64(entries)
            for slot in range(2 * half):
                if (words[2 * slot] ^ words[2 * slot + 1] ^ to_u64(slot)) & half:
                    words[2 * slot] = words[2 * slot + 1] = 0
            self.entries = entries
        return 0


class TranspositionTable:
    """One thread's access. `find` sets ``hint``; `cuts_off` then sets ``gain`` and ``proved``."""

    def __init__(self, memory: TableMemory) -> None:
        self.memory = memory
        self.marks = as_u64(self.memory.marks)
        self.added = self.gain = self.hint = self.data = 0
        self.proved = False
        self.refresh()

    def refresh(self) -> int:
        """Let the table grow, and follow it if another thread has made it grow."""
        self.memory.filled = min(self.memory.filled + self.added, MAX_SIZE)
        self.added = 0
        self.memory.grow_if_full()
        self.buffer = self.memory.entries
        self.words = as_u64(self.buffer)
        self.mask = len(self.buffer) // 16 - 2
        return 0

    def find(self, key: int) -> int:
        """Read the key's data, or 0. Returns where in ``words`` it is, or should go."""
        at = 2 * to_int(key & self.mask)
        first, second = to_u64(self.words[at + 1]), to_u64(self.words[at + 3])
        self.data = 0
        if self.words[at] ^ first == key:
            self.data = first
        elif self.words[at + 2] ^ second == key:
            self.data = second
            at += 2
        elif second >> EFFORT_SHIFT < first >> EFFORT_SHIFT:
            at += 2
        self.hint = to_int(self.data >> HINT_SHIFT & HINT_MASK)
        return at

    def gain_of(self, bound: int) -> int:
        return to_int(bound >> DEPTH_BITS) - GAIN_OFFSET

    def cuts_off(self, beta: int, depth: int, reply_depth: int) -> bool:
        """Whether the entry can replace a null-window search against beta."""
        lower, upper = self.data & BOUND_MASK, self.data >> BOUND_BITS & BOUND_MASK
        if lower and self.gain_of(lower) >= beta:
            self.gain = self.gain_of(lower)
            self.proved = lower & PROVED == PROVED
            return self.proved or to_int(lower & PROVED) >= reply_depth
        self.gain = self.gain_of(upper)
        self.proved = upper & PROVED == PROVED
        return upper != 0 and self.gain < beta and (self.proved or to_int(upper & PROVED) >= depth)

    def store(
        self, key: int, hint: int, gain: int, lower_depth: int, upper_depth: int, work: int
    ) -> None:
        """A depth is negative if the gain is not that kind of bound."""
        at = self.find(key)
        self.added += to_int(not self.data)
        lower, upper = self.data & BOUND_MASK, self.data >> BOUND_BITS & BOUND_MASK
        packed = to_u64(gain + GAIN_OFFSET) << DEPTH_BITS
        if lower_depth >= 0 and not (lower & PROVED == PROVED and self.gain_of(lower) >= gain):
            lower = packed | lower_depth
        if upper_depth >= 0 and not (upper & PROVED == PROVED and self.gain_of(upper) <= gain):
            upper = packed | upper_depth
        if lower and upper and self.gain_of(lower) > self.gain_of(upper):
            # They disagree, so keep a proof, or else the newer.
            if upper & PROVED == PROVED or (lower & PROVED != PROVED and upper_depth >= 0):
                lower = 0
            else:
                upper = 0
        effort = self.data >> EFFORT_SHIFT
        while work >> effort:
            effort += 1
        data = effort << EFFORT_SHIFT | to_u64(hint or self.hint) << HINT_SHIFT
        data |= upper << BOUND_BITS | lower
        self.words[at] = key ^ data
        self.words[at + 1] = data

    def claim(self, key: int) -> bool:
        """Mark a move as being searched, unless another thread has. A lost mark costs only time."""
        if self.marks[key & (MARKS - 1)] == key:
            return False
        self.marks[key & (MARKS - 1)] = key
        return True

    def release(self, key: int) -> None:
        if self.marks[key & (MARKS - 1)] == key:
            self.marks[key & (MARKS - 1)] = 0
