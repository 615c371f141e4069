"""The GADDAG, a word graph in which a word can be read outwards from any of its letters.

A word is stored once for each of its letters, the *pivot*: first the pivot and the letters before
it in reverse, then a separator, then the rest of the word.
"""

from collections.abc import Callable

import cython

if not cython.compiled:
    from tilework.engine.core.bits import (
        as_bytes,
        as_ints,
        as_u32,
        bit,
        count_bits,
        lowest_bit,
        mix64,
    )
    from tilework.engine.core.layout import CODES, NODE_HEADER, child_mask

LEVELS = 18  # the root, 15 letters, the separator and the end
MAX_NODE_SIZE = NODE_HEADER + CODES


class Gaddag:
    """An array of nodes, as `core.layout` describes. Its last entry is the edge to the root."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.nodes = as_u32(data)
        self.root = self.nodes[len(data) // 4 - 1]


def build_gaddag(text: bytes, progress: Callable[[float], None] | None = None) -> Gaddag:
    """``text`` is words of 2 to 15 tile codes with a 0 between them, in any order."""
    return GaddagBuilder(text).build(progress)


class GaddagBuilder:
    """Builds the graph by radix-sorting the pivots, and shares identical nodes (hash consing).

    The pivots on one path are all the same distance along it, so the next symbol of each is
    ``text[pivot + offset]``, and the reversed strings never have to be written out.
    """

    def __init__(self, text: bytes) -> None:
        self.text_buffer = b"\0" + text + b"\0"
        self.text = as_bytes(self.text_buffer)
        self.pivot_buffer = bytearray(4 * len(self.text_buffer))
        self.pivots = as_ints(self.pivot_buffer)
        self.scratch_buffer = bytearray(4 * len(self.text_buffer))
        self.scratch = as_ints(self.scratch_buffer)
        if not cython.compiled:
            self.ends = [0] * (LEVELS * CODES)
            self.edges = [0] * (LEVELS * CODES)
        self.pivot_count = 0
        self.size = NODE_HEADER  # node 0, which has no children
        self.capacity = 2048
        self.node_buffer = bytearray(4 * self.capacity)
        self.grow()

    def build(self, progress: Callable[[float], None] | None) -> Gaddag:
        length = len(self.text_buffer)
        with cython.nogil:
            for index in range(length):
                if self.text[index]:
                    self.pivots[self.pivot_count] = index
                    self.pivot_count += 1
            letters = self.partition(0, self.pivot_count, 0, 0)
        low = 0
        for letter in range(CODES):
            if letters >> letter & 1:
                high = self.ends[letter]
                with cython.nogil:
                    self.edges[letter] = self.edge_for(low, high, -1, 1)
                low = high
                if progress is not None:
                    progress(float(high) / self.pivot_count)
        root = self.intern(letters, 0)
        self.nodes[self.size] = root << 1
        return Gaddag(bytes(memoryview(self.node_buffer)[: 4 * (self.size + 1)]))

    def partition(self, low: int, high: int, offset: int, level: int) -> int:
        """Sort pivots by next symbol, with each group's end in ``ends``. Returns the symbols."""
        base = level * CODES
        if high - low == 1:
            symbol = self.text[self.pivots[low] + offset]
            self.ends[base + symbol] = high
            return bit(symbol)
        symbols = 0
        for index in range(low, high):
            pivot = self.scratch[index] = self.pivots[index]
            symbol = self.text[pivot + offset]
            if not symbols >> symbol & 1:
                symbols |= bit(symbol)
                self.ends[base + symbol] = 0
            self.ends[base + symbol] += 1
        start = low
        rest = symbols
        while rest:
            group = base + lowest_bit(rest)
            rest &= rest - 1
            count = self.ends[group]
            self.ends[group] = start
            start += count
        for index in range(low, high):
            pivot = self.scratch[index]
            group = base + self.text[pivot + offset]
            self.pivots[self.ends[group]] = pivot
            self.ends[group] += 1
        return symbols

    def edge_for(self, low: int, high: int, offset: int, level: int) -> int:
        """Build the subgraph below the path that these pivots share, and return its edge."""
        base = level * CODES
        mask = self.partition(low, high, offset, level)
        is_word = 0
        if mask & 1:
            if offset > 0:
                is_word = 1
                mask ^= 1
            else:
                # The reversed prefix is complete. A word that ends here needs no separator.
                tails = self.edge_for(low, self.ends[base], 1, level + 1)
                is_word = tails & 1
                self.edges[base] = tails - is_word
                if tails == is_word:
                    mask ^= 1
            low = self.ends[base]
        next_offset = offset + 1 if offset > 0 else offset - 1
        letters = mask >> 1 << 1
        while letters:
            group = base + lowest_bit(letters)
            letters &= letters - 1
            self.edges[group] = self.edge_for(low, self.ends[group], next_offset, level + 1)
            low = self.ends[group]
        return self.intern(mask, level) << 1 | is_word

    def intern(self, mask: int, level: int) -> int:
        """Add a node with this level's edges, or return an identical one that exists."""
        if not mask:
            return 0
        if self.size + MAX_NODE_SIZE >= self.capacity:
            with cython.gil:
                self.grow()
        node = self.size
        self.nodes[node] = mask - (mask >> 32 << 32)
        self.nodes[node + 1] = mask >> 32
        end = node + NODE_HEADER
        while mask:
            self.nodes[end] = self.edges[level * CODES + lowest_bit(mask)]
            mask &= mask - 1
            end += 1
        slot = self.slot_for(node)
        if not self.table[slot]:
            self.table[slot] = node
            self.size = end
        return self.table[slot]

    def slot_for(self, node: int) -> int:
        """The hash table's slot for this node: that of an identical node, or an empty one."""
        digest = child_mask(self.nodes, node)
        length = NODE_HEADER + count_bits(digest)
        for index in range(NODE_HEADER, length):
            digest = mix64(digest) + self.nodes[node + index]
        slot = mix64(digest) & self.table_mask
        while self.table[slot]:
            other = self.table[slot]
            same = 0
            while same < length and self.nodes[other + same] == self.nodes[node + same]:
                same += 1
            if same == length:
                break
            slot = (slot + 1) & self.table_mask
        return slot

    def grow(self) -> int:
        """Double the capacity. A node takes 3 words or more, so the table stays under 2/3 full."""
        self.node_buffer = self.node_buffer + bytes(len(self.node_buffer))
        self.nodes = as_u32(self.node_buffer)
        self.capacity *= 2
        self.table_buffer = bytearray(len(self.node_buffer) // 2)
        self.table = as_ints(self.table_buffer)
        self.table_mask = self.capacity // 2 - 1
        with cython.nogil:
            node = NODE_HEADER
            while node < self.size:
                self.table[self.slot_for(node)] = node
                node += NODE_HEADER + count_bits(child_mask(self.nodes, node))
        return 0
