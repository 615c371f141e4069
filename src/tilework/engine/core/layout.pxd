# The compiled form of layout.py, which documents each name.

from tilework.engine.core.bits cimport bit, count_bits, u32, u64

cdef enum:
    SIDE = 15
    STRIDE = 16
    DOWN = 256
    SQUARES = 528
    LINES = 33
    CODES = 64
    LETTER_MASK = 63
    BLANK_BIT = 64
    TILE_MASK = 127
    TILE_BITS = 7
    SQUARE_MASK = 511
    SQUARE_BITS = 9
    RACK_SIZE = 7
    SUBSETS = 128
    POINT = 100
    NO_CROSS_WORD = -1
    NODE_HEADER = 2
    LETTER_BITS = 6
    HEAD_LETTERS = 10
    MAX_PLAYERS = 4
    STALLED_ROUNDS = 3
    MAX_TILES = 256
    LEAVE_UNIT = 10
    SAMPLE_BYTES = 12
    MIN_EQUITY = -100_000_000

cdef inline int square_at(int row, int column) noexcept nogil:
    return (row + 1) * STRIDE + column + 1

cdef inline int flip(int square) noexcept nogil:
    return (~square & DOWN) | (square & 15) << 4 | (square >> 4 & 15)

cdef inline int first_square(u64 move) noexcept nogil:
    return <int>(move & SQUARE_MASK)

cdef inline int first_tile(u64 tiles) noexcept nogil:
    return <int>(tiles & TILE_MASK)

cdef inline int rack_code(int tile) noexcept nogil:
    return 0 if tile & BLANK_BIT else tile

cdef inline u64 child_mask(const u32* nodes, int node) noexcept nogil:
    return nodes[node] | (<u64>nodes[node + 1]) << 32

cdef inline int child_edge(const u32* nodes, int node, u64 mask, int letter) noexcept nogil:
    return <int>nodes[node + NODE_HEADER + count_bits(mask & (bit(letter) - 1))]

cdef inline int follow(const u32* nodes, int edge, int letter) noexcept nogil:
    cdef u64 mask = child_mask(nodes, edge >> 1)
    return child_edge(nodes, edge >> 1, mask, letter) if mask >> letter & 1 else 0

cdef inline bint outranks(int equity, u64 move, int other_equity, u64 other) noexcept nogil:
    return equity > other_equity or (equity == other_equity and move > other)

cdef inline int key_index(u64 key, int mask) noexcept nogil:
    return <int>(key >> 32) & mask

cdef inline u64 bloom_bits(u64 key) noexcept nogil:
    return bit(key & 63) | bit(key >> 6 & 63)

cdef inline int may_be_word(const u64* bloom, int mask, u64 key) noexcept nogil:
    cdef u64 bits = bloom[key_index(key, mask)]
    return <int>(bits >> (key & 63) & bits >> (key >> 6 & 63) & 1)

cdef inline bint fits_every_square(u64 fits, int subset) noexcept nogil:
    cdef u64 each = 0x01010101010101ULL
    return ((fits & subset * each) + 127 * each) & 128 * each == 128 * each
