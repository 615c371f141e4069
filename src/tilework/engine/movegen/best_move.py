"""Finds the best move without listing the rest, by branch and bound over the board's slots.

Slots are tried from the highest upper bound down, until none can match the best move so far. In
each, only the rack subsets that could still win are looked up, as anagrams. The result is always
the move that `MoveGenerator`'s list ranks first.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, count_bits, lowest_bit, prefetch, to_int
    from tilework.engine.core.layout import MIN_EQUITY, completions, key_index
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.matching import QUEUE_SIZE, Queue, WordMatcher
    from tilework.engine.movegen.move_list import TopMoves
    from tilework.engine.movegen.rack import Rack
    from tilework.engine.movegen.shadow import BUCKET_BITS, BUCKETS, Slots
    from tilework.engine.movegen.subsets import (
        FACTORS,
        HALF,
        LARGE,
        MEMBERS,
        OVERLAPPING,
        RackSubsets,
    )

    BATCH = 24  # a longer queue overlaps more reads, but is filled against an older threshold


class BestMoveSearch:
    """The result is left in ``move``, ``score`` and ``equity``. With no move, it is the pass."""

    def __init__(self, board: EngineBoard, rack: Rack, anagrams: AnagramTable) -> None:
        self.board = board
        self.rack = rack
        self.anagrams = anagrams
        self.top_moves = TopMoves()
        self.subsets = RackSubsets(rack, anagrams)
        self.slots = Slots(board, self.subsets)
        self.matcher = WordMatcher(self.slots, self.top_moves)
        self.blank_queue = Queue()

    def find(self, max_exchange: int) -> None:
        """Find the best move by score and leave alone."""
        self.top_moves.clear(1, 0)
        self.find_top_moves(max_exchange)
        self.pick_best()

    def find_top_moves(self, max_exchange: int) -> None:
        """Fill ``top_moves``. The rack's leaves must have been valued already."""
        self.subsets.prepare(self.board.points)
        max_exchange = min(max_exchange, self.rack.size)
        best_exchange = MIN_EQUITY
        for size in range(1, max_exchange + 1):
            best_exchange = max(best_exchange, self.subsets.upper_bounds[size * FACTORS])
        # The best exchange sets a first threshold. The others wait until it has risen.
        self.try_exchanges(max_exchange, best_exchange)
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
            self.try_bucket(bucket)
        self.flush()
        self.try_exchanges(max_exchange, self.top_moves.threshold)

    def pick_best(self) -> None:
        if not self.top_moves.count:
            self.top_moves.offer(0, 0, self.rack.leave_values[self.rack.full])
        best = self.top_moves.best_index()
        self.move = self.top_moves.moves[best]
        self.score = self.top_moves.scores[best]
        self.equity = self.top_moves.equities[best]

    def try_exchanges(self, max_tiles: int, least: int) -> None:
        """Offer the exchanges whose equity is at least this."""
        for size in range(1, max_tiles + 1):
            if self.subsets.upper_bounds[size * FACTORS] < least:
                continue
            family = self.subsets.of_size(size)
            while family:
                used = MEMBERS[size // LARGE * HALF + lowest_bit(family)]
                family &= family - 1
                if self.subsets.leave_values[used] >= max(least, self.top_moves.threshold):
                    move = self.rack.exchange_move(self.rack.full ^ used)
                    self.top_moves.offer(move, 0, self.subsets.leave_values[used])

    def try_bucket(self, bucket: int) -> None:
        # Two passes, so that no branch waits for a read of the Bloom filter.
        slot = self.slots.heads[bucket]
        while slot:
            self.slots.sift(slot)
            slot = self.slots.links[slot]
        slot = self.slots.heads[bucket]
        while slot:
            if self.slots.families[slot]:
                self.try_slot(slot)
            slot = self.slots.links[slot]

    def try_slot(self, slot: int) -> None:
        """Queue the subsets that could fill the slot and score enough."""
        family, half = self.slots.families[slot], self.slots.sizes[slot] // LARGE
        with_blank = family & OVERLAPPING[2 * self.rack.places[0] + half]
        self.matcher.signatures[slot] = self.slots.signature(slot)
        self.enqueue(self.matcher.queue, slot, family ^ with_blank)
        if with_blank:
            self.enqueue(self.blank_queue, slot, with_blank)
        if self.matcher.queue.count + self.blank_queue.count >= BATCH:
            self.flush()

    def enqueue(self, queue: Queue, slot: int, family: int) -> None:
        first = self.slots.sizes[slot] // LARGE * HALF
        factor, through = self.slots.factors[slot], self.slots.key(slot)
        needed = self.top_moves.threshold - self.slots.bases[slot]
        count = queue.count
        while family:
            used = MEMBERS[first + lowest_bit(family)]
            family &= family - 1
            gain = factor * self.subsets.points[used] + self.subsets.leave_values[used]
            # Branch-free: every subset is written, and kept only if the count then advances.
            queue.slots[count], queue.subsets[count] = slot, used
            queue.keys[count] = through + self.subsets.keys[used]
            queue.blank_letters[count] = 0
            count += to_int(gain >= needed)
        queue.count = count

    def flush(self) -> None:
        """Choose letters for the queued blanks, and have the matcher try everything."""
        for item in range(self.blank_queue.count):
            key = self.blank_queue.keys[item]
            prefetch(self.anagrams.completions, key_index(self.anagrams.completion_regions, key))
        for item in range(self.blank_queue.count):
            blanks = count_bits(self.blank_queue.subsets[item] & self.rack.places[0])
            self.try_blanks(item, self.blank_queue.keys[item], blanks, self.anagrams.alphabet, 0)
        self.blank_queue.count = 0
        self.matcher.flush()

    def try_blanks(self, item: int, key: int, blanks: int, choices: int, chosen: int) -> None:
        """Try each letter for each blank, in ascending order so that no combination repeats."""
        if blanks == 1:
            entry = self.anagrams.completions[key_index(self.anagrams.completion_regions, key)]
            choices &= completions(entry, key)
        while choices:
            letter = lowest_bit(choices)
            longer = key + self.anagrams.keys[letter]
            if blanks > 1:
                self.try_blanks(item, longer, blanks - 1, choices, chosen | bit(letter))
            else:
                if self.matcher.queue.count == QUEUE_SIZE:
                    self.matcher.flush()
                count = self.matcher.queue.count
                self.matcher.queue.slots[count] = self.blank_queue.slots[item]
                self.matcher.queue.subsets[count] = self.blank_queue.subsets[item]
                self.matcher.queue.keys[count] = longer
                self.matcher.queue.blank_letters[count] = chosen | bit(letter)
                self.matcher.queue.count += 1
            choices &= choices - 1
