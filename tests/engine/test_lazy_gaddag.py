"""The graph that is built as it is read must read like the one that is built whole."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from hypothesis import example, given
from hypothesis import strategies as st

from tilework.engine.core.layout import NODE_HEADER
from tilework.engine.lexicon.gaddag import build_gaddag
from tilework.engine.lexicon.lazy_gaddag import LazyGaddag
from tilework.engine.lexicon.vocabulary import Vocabulary
from tilework.words import Lexicon, load_lexicon

# Few letters, so that words overlap, and from both halves of a node's mask.
WORDS = st.lists(st.sampled_from([1, 2, 31, 32, 63]), min_size=2, max_size=15).map(bytes)


def unfolded(nodes, edge):
    """All that can be read from an edge: whether a word ends, whether any go on, and which."""
    node = edge >> 1
    mask = nodes[node] | nodes[node + 1] << 32
    edges = [nodes[node + NODE_HEADER + place] for place in range(mask.bit_count())]
    return edge & 1, bool(node), mask, [unfolded(nodes, child) for child in edges]


def built_whole(text):
    nodes = memoryview(build_gaddag(text).data).cast("I")
    return unfolded(nodes, nodes[-1])


@given(st.lists(WORDS, max_size=12))
@example([])
@example([b"\1\2", b"\1\2", b"\1\2\1", b"\2\1\2"])
def test_it_has_the_same_paths(words):
    text = b"".join(word + b"\0" for word in words)
    graph = LazyGaddag(text)
    assert unfolded(graph.nodes, graph.root) == built_whole(text)


def test_threads_can_share_it():
    text = Vocabulary(Lexicon.from_words(islice(load_lexicon(), 1500))).text()
    graph, interval = LazyGaddag(text), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(unfolded, [graph.nodes] * 4, [graph.root] * 4))
    finally:
        sys.setswitchinterval(interval)
    assert found == [built_whole(text)] * 4
