"""A GADDAG whose nodes are built when first read, for the interpreted engine.

Python needs half a minute to build a whole graph, and a game reads only a small part of it.
"""

import threading
from array import array
from collections import defaultdict
from functools import partial

from tilework.engine.core.layout import NODE_HEADER

_PIVOT = "I"  # Python appends to an unsigned array faster than to a signed one


class LazyGaddag:
    """Reads like the `Gaddag` of the same text, though it does not share identical nodes.

    As in `GaddagBuilder`, the pivots below an edge are a run of ``_pivots``, and the next symbol
    of each is ``text[pivot + offset]``. Until its node is built, an edge is ``~index``, and the
    run's start, end and offset are at that index of ``_runs``.
    """

    def __init__(self, text: bytes) -> None:
        self._text = b"\0" + text + b"\0"
        self._nodes = array("q", [0] * NODE_HEADER)  # node 0, which has no children
        self._runs = array("i")
        self._lock = threading.Lock()
        self._pivots = array(_PIVOT, range(len(self._text)))
        runs = self._partition(0, len(self._pivots), 0)
        del runs[0]  # the gaps between words are not pivots
        self.root = self._add_node({letter: self._defer(*runs[letter], -1) for letter in runs})

    @property
    def nodes(self) -> "LazyGaddag":
        return self

    def __getitem__(self, index: int) -> int:
        entry = self._nodes[index]
        if entry >= 0:
            return entry
        with self._lock:
            entry = self._nodes[index]  # another thread may have built it meanwhile
            if entry < 0:
                entry = self._nodes[index] = self._edge_for(*self._runs[~entry : ~entry + 3])
        return entry

    def _edge_for(self, low: int, high: int, offset: int) -> int:
        """Build the node below the path that these pivots share, and return its edge."""
        runs = self._partition(low, high, offset)
        edges, is_word = {}, 0
        if ended := runs.pop(0, None):
            # Past the separator a 0 ends the word. Before it, the reversed prefix is complete.
            tails = 1 if offset > 0 else self._edge_for(*ended, 1)
            is_word = tails & 1
            if tails > 1:
                edges[0] = tails - is_word
        next_offset = offset + 1 if offset > 0 else offset - 1
        for letter, run in runs.items():
            edges[letter] = self._defer(*run, next_offset)
        return self._add_node(edges) | is_word

    def _partition(self, low: int, high: int, offset: int) -> dict[int, tuple[int, int]]:
        """Sort a run by next symbol. Returns each symbol's own run, in order."""
        text = self._text
        if high - low == 1:
            return {text[self._pivots[low] + offset]: (low, high)}
        groups: dict[int, array[int]] = defaultdict(partial(array, _PIVOT))
        for pivot in self._pivots[low:high]:
            groups[text[pivot + offset]].append(pivot)
        runs, ordered = {}, array(_PIVOT)
        for symbol, group in sorted(groups.items()):
            start = low + len(ordered)
            runs[symbol] = start, start + len(group)
            ordered += group
        self._pivots[low:high] = ordered  # in one step, so that Ctrl-C cannot lose a pivot
        return runs

    def _defer(self, low: int, high: int, offset: int) -> int:
        index = len(self._runs)
        self._runs.fromlist([low, high, offset])
        return ~index

    def _add_node(self, edges: dict[int, int]) -> int:
        """Returns the edge to it, on which no word ends."""
        if not edges:
            return 0
        node, mask = len(self._nodes), sum(1 << symbol for symbol in edges)
        self._nodes.fromlist([mask & 0xFFFF_FFFF, mask >> 32, *edges.values()])
        return node << 1
