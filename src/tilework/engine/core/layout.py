"""How squares, moves and GADDAG nodes are packed into integers. layout.pxd repeats this as C.

**Squares.** The board is stored twice: by rows, then from index `DOWN` by columns. A *line* is a
row or a column, and its next square is always 1 further on, so one routine serves both directions.
Lines are `STRIDE` apart, with an empty border square between them.

**Moves.** The low bits hold the square of the first new tile. The new tiles follow in order,
`TILE_BITS` each. An exchange has square 0, and the pass is the number 0.

**Nodes.** A node starts with a 64-bit mask of its children's letters, where bit 0 is the GADDAG's
separator. One *edge* per child follows: twice the child's offset, plus 1 if a word ends there.
Node 0 has no children, so edge 0 means that there is no such word.
"""

from tilework import board_spec
from tilework.engine.core.bits import rotate_right

SIDE = board_spec.SIZE
STRIDE = 16
DOWN = 256
SQUARES = 528  # both copies, and a border line after the last
LINES = 33
CODES = 64  # the blank and up to 63 letters
LETTER_MASK = 63  # a tile's letter, without BLANK_BIT
BLANK_BIT = 64  # marks a blank; with no letter, a blank that is exchanged
TILE_MASK = 127
TILE_BITS = 7
SQUARE_MASK = 511
SQUARE_BITS = 9
RACK_SIZE = board_spec.RACK_SIZE
SUBSETS = 128  # of a rack's tiles
POINT = 100  # equity is counted in hundredths, so that it compares exactly
NO_CROSS_WORD = -1
NODE_HEADER = 2  # 32-bit words, which hold the mask
LETTER_BITS = 6  # in a word packed by `AnagramTable`
HEAD_LETTERS = 10  # how many of those letters fit in 64 bits
LENGTH_MASK = 15  # the bits of an anagram key that count its letters
PLACE_STEP = 27  # between a letter's bits in a word's signature, at one place and the next
MAX_PLAYERS = 4
STALLED_ROUNDS = 3  # this many rounds of scoreless turns end a game
MAX_TILES = 256  # in a set
LEAVE_UNIT = 10  # a table of leaves counts in tenths of a point, which compress better
SAMPLE_BYTES = 12  # a training sample: a full rack, the bag's size and a 32-bit equity
MIN_EQUITY = -100_000_000  # an equity below any move's


def square_at(row: int, column: int) -> int:
    return (row + 1) * STRIDE + column + 1


def flip(square: int) -> int:
    """The same square in the board's other copy."""
    return (~square & DOWN) | (square & 15) << 4 | (square >> 4 & 15)


def first_square(move: int) -> int:
    return move & SQUARE_MASK


def first_tile(tiles: int) -> int:
    return tiles & TILE_MASK


def rack_code(tile: int) -> int:
    """The code of the rack tile that a move's tile came from."""
    return 0 if tile & BLANK_BIT else tile


def child_mask(nodes: memoryview, node: int) -> int:
    return nodes[node] | nodes[node + 1] << 32


def child_edge(nodes: memoryview, node: int, mask: int, letter: int) -> int:
    """The edge for a letter known to be in the node's mask."""
    return nodes[node + NODE_HEADER + (mask & ((1 << letter) - 1)).bit_count()]


def prefetch_child(nodes: memoryview, node: int, mask: int, letters: int) -> None:
    """Start to fetch the child for the first of these letters, if there is one."""


def follow(nodes: memoryview, edge: int, letter: int) -> int:
    """The edge one letter further on, or 0."""
    mask = child_mask(nodes, edge >> 1)
    return child_edge(nodes, edge >> 1, mask, letter) if mask >> letter & 1 else 0


def outranks(equity: int, move: int, other_equity: int, other: int) -> bool:
    """The order of moves, used everywhere. The larger packed move wins a tie, so a pass loses."""
    return equity > other_equity or (equity == other_equity and move > other)


def key_index(regions: list[int], key: int) -> int:
    """An anagram key's place in a table where those of ``n`` letters start at ``regions[n]``."""
    first, end = regions[key & LENGTH_MASK], regions[(key & LENGTH_MASK) + 1]
    return first + ((key >> 24 & 0xFFFF_FFFF) * (end - first) >> 32)


def next_entry(entry: int, size: int) -> int:
    return entry + 1 if entry + 1 < size else 0


def may_be_word(bloom: memoryview, mask: int, key: int) -> int:
    """Ask the Bloom filter: 1 if some word may have this anagram key, 0 if none has."""
    return completions(bloom[key >> 32 & mask], key) & 1


def completions(entry: int, key: int) -> int:
    """The letters that may spell a word with those of an anagram key. Bit 0: they may alone."""
    return rotate_right(entry, key >> 4) & rotate_right(entry, key >> 10)


def signature_bit(letter: int, place: int) -> int:
    """What a letter at this place adds to a word's signature. Letter 0 follows the last."""
    return 1 << ((letter + PLACE_STEP * place) & 63)


def signature(entry: int, key: int) -> int:
    """At least the bits of the signatures of all the words with this anagram key."""
    return rotate_right(entry, key >> 4)


def signature_from(bits: int, place: int) -> int:
    """A signature with its places counted from this one, where a letter's bit is then its own."""
    return rotate_right(bits, PLACE_STEP * place)
