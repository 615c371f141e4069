"""Reading the words out of a KWG file, the word graph of wolges, Macondo and MAGPIE.

It is a bare array of little-endian 32-bit nodes: tile (8 bits), accepts, last sibling, and the
index of the first child (22 bits). Node 0 points at the graph of the words read forwards.
"""

import sys
from array import array
from collections.abc import Iterator

from tilework.errors import BadInput
from tilework.words.importing.options import OTHER_TILES, AmbiguousList
from tilework.words.tiles import TileSet

_ACCEPTS, _LAST, _CHILD = 1 << 23, 1 << 22, (1 << 22) - 1
_DEEPEST = 40
# A tiny graph can spell billions of words. Polish, the largest real list, has under 10 million
# prefixes.
MAX_PREFIXES = 30_000_000


def looks_like_kwg(content: bytes) -> bool:
    """Whether it opens with a root node, and is not merely UTF-16 text that resembles one.

    Such text has a root that points past the end, or zeros where later nodes have their tiles.
    """
    first_child = int.from_bytes(content[:4], "little") & _CHILD
    tiles = content[11:400:4]
    has_tiles = tiles.count(0) < 0.7 * len(tiles)
    return _has_root(content) and 4 * first_child < len(content) and has_tiles


def kwg_words(content: bytes, tiles: TileSet) -> Iterator[bytes]:
    """Every word as tile codes. The whole graph is checked before the first is given."""
    nodes = _nodes(content)
    root = nodes[0] & _CHILD
    if _count_prefixes(nodes, root, 0, {0: 0}, tiles) > MAX_PREFIXES:
        raise BadInput("the KWG file spells far more words than any language has")
    return _walk(nodes, root)


def _has_root(content: bytes) -> bool:
    """Whether the first node has no tile, ends no word and has no sibling."""
    return len(content) >= 4 and int.from_bytes(content[:4], "little") & ~_CHILD == _LAST


def _nodes(content: bytes) -> "array[int]":
    if not _has_root(content):
        raise BadInput("it does not begin as a KWG file does")
    if len(content) > 4 * (_CHILD + 1):
        raise BadInput("it has more nodes than a KWG file can hold")
    nodes = array("I", content[: len(content) // 4 * 4])
    if sys.byteorder == "big":
        nodes.byteswap()
    if len(content) % 4 or not nodes[-1] & _LAST:
        raise BadInput(f"the KWG file is cut short at byte {len(content):,}")
    for index, node in enumerate(nodes):
        if node & _CHILD >= len(nodes):
            raise BadInput(f"the KWG file is cut short or damaged: node {index:,} points past it")
    return nodes


def _count_prefixes(
    nodes: "array[int]", first: int, depth: int, known: dict[int, int], tiles: TileSet
) -> int:
    """Checks the nodes from ``first`` down, and counts their paths. ``known`` is a memo."""
    if first in known:
        return known[first]
    if depth > _DEEPEST:
        raise BadInput(f"the KWG file is damaged: it loops at node {first:,}")
    total = previous = 0
    for index in range(first, len(nodes)):
        node = nodes[index]
        if node >> 24 >= len(tiles.faces):
            raise AmbiguousList(
                f"node {index:,} holds a tile that the {tiles.name} set lacks; "
                "the KWG file may be in another language",
                [OTHER_TILES],
            )
        if node >> 24 <= previous:
            raise BadInput(f"the KWG file is damaged: node {index:,} is out of order")
        previous = node >> 24
        total += 1 + _count_prefixes(nodes, node & _CHILD, depth + 1, known, tiles)
        if node & _LAST:
            break
    known[first] = total
    return total


def _walk(nodes: "array[int]", root: int) -> Iterator[bytes]:
    pending = [(root, b"")] if root else []
    while pending:
        index, prefix = pending.pop()
        node = nodes[index]
        word = prefix + bytes([node >> 24])
        if node & _ACCEPTS:
            yield word
        if not node & _LAST:
            pending.append((index + 1, prefix))
        if node & _CHILD:
            pending.append((node & _CHILD, word))
