"""How squares, moves and graph nodes are packed: the interpreted twin of layout.pxd.

**Squares.** The board is stored twice, as rows and (from `DOWN`) as columns, so that all code
walks along a line by adding 1. Lines are `STRIDE` apart, with an empty border square between.

**Moves.** One integer: the square of the first new tile, then the new tiles in order, `TILE_BITS`
each. An exchange has square 0, and the pass is 0 altogether.

**Nodes.** Two words hold a mask of the letters that lead on, bit 0 being the turn from the
reversed head of a word to its tail. An *edge* for each follows: the offset of the node it leads
to, doubled, plus 1 if a word ends there. Node 0 leads nowhere, so edge 0 means "no such word".
"""

from tilework import board_spec

SIDE = board_spec.SIZE
STRIDE = 16
DOWN = 256
SQUARES = 528  # both copies, and a border line after the last
LINES = 33
CODES = 64  # the blank and up to 63 letters
LETTER_MASK = 63  # a tile's letter, without BLANKED
BLANK_BIT = 64  # marks a blank; alone, it is a blank thrown in an exchange
TILE_MASK = 127
TILE_BITS = 7
SQUARE_MASK = 511
SQUARE_BITS = 9
RACK_SIZE = board_spec.RACK_SIZE
SUBSETS = 128  # of a rack's tiles
POINT = 100  # equity is counted in hundredths, so that it compares exactly
NO_CROSS_WORD = -1
NODE_HEADER = 2
LETTER_BITS = 6  # in a word packed by `AnagramTable`
HEAD_LETTERS = 10
MAX_PLAYERS = 4
STALLED_ROUNDS = 3  # this many rounds of scoreless turns end a game
MAX_TILES = 256  # in a set
LEAVE_UNIT = 10  # a table of leaves counts in tenths of a point, which compress better
SAMPLE_BYTES = (
    12  # bytes: a full rack, the bag's size, and the best equity as a native 32-bit number
)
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


def follow(nodes: memoryview, edge: int, letter: int) -> int:
    """The edge one letter further on, or 0."""
    mask = child_mask(nodes, edge >> 1)
    return child_edge(nodes, edge >> 1, mask, letter) if mask >> letter & 1 else 0


def outranks(equity: int, move: int, other_equity: int, other: int) -> bool:
    """The one order of moves. A tie goes to the larger number, so the pass loses it."""
    return equity > other_equity or (equity == other_equity and move > other)


def key_index(key: int, mask: int) -> int:
    return key >> 32 & mask


def filter_bits(key: int) -> int:
    return 1 << (key & 63) | 1 << (key >> 6 & 63)


def may_be_word(bits: memoryview, mask: int, key: int) -> int:
    """1 if some word may have this key, 0 if none has."""
    return int(not filter_bits(key) & ~bits[key_index(key, mask)])


def fits_every_square(fits: int, subset: int) -> bool:
    """Whether the subset shares a tile with each of seven others, packed a byte each."""
    each = 0x01_0101_0101_0101
    return ((fits & subset * each) + 127 * each) & 128 * each == 128 * each
