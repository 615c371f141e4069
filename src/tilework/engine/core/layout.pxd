# The compiled form of layout.py, which documents each name.

from tilework.engine.core.bits cimport bit, count_bits, lowest_bit, prefetch_u32, rotate_right, u32, u64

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
    LENGTH_MASK = 15
    PLACE_STEP = 27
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

cdef inline void prefetch_child(const u32* nodes, int node, u64 mask, u64 letters) noexcept nogil:
    if letters:
        prefetch_u32(nodes, child_edge(nodes, node, mask, lowest_bit(letters)) >> 1)

cdef inline int follow(const u32* nodes, int edge, int letter) noexcept nogil:
    cdef u64 mask = child_mask(nodes, edge >> 1)
    return child_edge(nodes, edge >> 1, mask, letter) if mask >> letter & 1 else 0

cdef inline bint outranks(int equity, u64 move, int other_equity, u64 other) noexcept nogil:
    return equity > other_equity or (equity == other_equity and move > other)

cdef inline int key_index(const int* regions, u64 key) noexcept nogil:
    cdef int first = regions[key & LENGTH_MASK], end = regions[(key & LENGTH_MASK) + 1]
    return first + <int>(<u64><u32>(key >> 24) * <u32>(end - first) >> 32)

cdef inline int next_entry(int entry, int size) noexcept nogil:
    return entry + 1 if entry + 1 < size else 0

cdef inline u64 may_be_word(const u64* bloom, int mask, u64 key) noexcept nogil:
    return completions(bloom[key >> 32 & mask], key) & 1

cdef inline u64 completions(u64 entry, u64 key) noexcept nogil:
    return rotate_right(entry, key >> 4) & rotate_right(entry, key >> 10)

cdef inline u64 signature_bit(int letter, int place) noexcept nogil:
    return bit((letter + PLACE_STEP * place) & 63)

cdef inline u64 signature(u64 entry, u64 key) noexcept nogil:
    return rotate_right(entry, key >> 4)

cdef inline u64 signature_from(u64 bits, int place) noexcept nogil:
    return rotate_right(bits, PLACE_STEP * place)
