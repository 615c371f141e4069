cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.endgame.path cimport MAX_PLIES


@cython.final
cdef class BestLines:
    cdef int gain
    cdef int lengths[MAX_PLIES]
    cdef u64 moves[MAX_PLIES * MAX_PLIES]
    cdef int scores[MAX_PLIES * MAX_PLIES]

    cdef void set(self, int ply, u64 move, int score, int gain) noexcept nogil
