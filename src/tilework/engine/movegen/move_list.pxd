cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *

cdef enum:
    MAX_TOP_MOVES = 10


@cython.final
cdef class MoveList:
    cdef object move_buffer, score_buffer, equity_buffer
    cdef u64* moves
    cdef int* scores
    cdef int* equities
    cdef readonly int count
    cdef int capacity, heap_size

    cdef void clear(self) noexcept nogil
    cdef void add(self, u64 move, int score, int equity) noexcept nogil
    cdef void grow(self) noexcept
    cdef int index_of_rank(self, int rank) noexcept nogil
    cdef void sift_down(self, int index) noexcept nogil
    cdef bint is_better(self, int index, int other) noexcept nogil
    cdef void swap(self, int index, int other) noexcept nogil


@cython.final
cdef class TopMoves:
    cdef int count, capacity, margin, threshold
    cdef u64 moves[MAX_TOP_MOVES + 1]
    cdef int scores[MAX_TOP_MOVES + 1]
    cdef int equities[MAX_TOP_MOVES + 1]

    cdef void clear(self, int capacity, int margin) noexcept nogil
    cdef void offer(self, u64 move, int score, int equity) noexcept nogil
    cdef int best_index(self) noexcept nogil
