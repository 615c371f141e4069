cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.lexicon.gaddag cimport Gaddag

cdef u64 ANY_LETTER


@cython.final
cdef class EngineBoard:
    cdef Gaddag graph
    cdef object values, spec
    cdef u32* nodes
    cdef int root, bingo_bonus, start, start_down
    cdef int points[2 * CODES]
    cdef u8 letter_factor[SQUARES]
    cdef u8 word_factor[SQUARES]

    cdef u8 cells[SQUARES]
    cdef int occupied[LINES]
    cdef u64 cross_checks[SQUARES]
    cdef short cross_scores[SQUARES]
    cdef u64 left_letters[SQUARES]
    cdef u64 right_letters[SQUARES]
    cdef int tile_count
    cdef u64 changed_lines

    cdef void clear(self) noexcept nogil
    cdef void copy_from(self, EngineBoard other) noexcept nogil
    cdef int anchors(self, int line) noexcept nogil
    cdef void place(self, u64 move) noexcept nogil
    cdef void put(self, int square, int tile) noexcept nogil
    cdef void remove(self, int square) noexcept nogil
    cdef void update_ends(self, int square) noexcept nogil
    cdef void update_square(self, int square) noexcept nogil
    cdef int empty_before(self, int square) noexcept nogil
    cdef int empty_after(self, int square) noexcept nogil
    cdef int follow_left(self, int edge, int last, int first) noexcept nogil
