cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport UNBOUNDED, USED_MASK
from tilework.engine.endgame.line_words cimport END_SHIFT, KINDS, LineWords, START_SHIFT
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    UNIT = 60
    NEVER = -1_000_000_000
    FEW_DROPPED = 8
    ROUND_WORK = 3


@cython.final
cdef class LineCeiling:
    cdef LineWords source
    cdef MoveList words
    cdef int base, highest, work
    cdef int starts[LINES]
    cdef int ends[LINES]
    cdef u64 needs[SQUARES * KINDS]
    cdef int shares[SQUARES * KINDS]
    cdef u64 fitting[SUBSETS]
    cdef int totals[SUBSETS]
    cdef int waiting[(STRIDE + 1) * SUBSETS]
    cdef int gains[SUBSETS]

    @cython.locals(settled=bint)
    cdef int bound(self, int their_points, int alpha) noexcept nogil
    cdef bint survives(self, u64 move, int cover) noexcept nogil
    cdef void gather(self) noexcept nogil
    cdef inline int along(self, int line, u64 tiles) noexcept nogil
    cdef inline int across(self, int line, u64 tiles) noexcept nogil
    cdef void mark_needs(self) noexcept nogil
    cdef void share_values(self) noexcept nogil
    cdef inline void share_value(self, int line, int index, int size) noexcept nogil
    cdef int turn(self) noexcept nogil
    cdef inline void move_word(self, int index, int to) noexcept nogil
    cdef inline int worth(self, int line, int index) noexcept nogil
    cdef void add_up(self) noexcept nogil
    cdef inline int release(self, int pending, int ready) noexcept nogil
    cdef int count_leftovers(self, int their_points) noexcept nogil
    cdef int drop(self, int floor) noexcept nogil
