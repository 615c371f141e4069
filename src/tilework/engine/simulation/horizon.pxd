cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.selfplay cimport StaticGame

cpdef enum:
    KINDS = 4
    FACTS = 7
    SEAT_WEIGHTS = 9
    ENDINGS = 6
    TAIL = 1

cdef double exp_minus(double x) noexcept nogil


@cython.final
cdef class Horizon:
    cdef StaticGame game
    cdef bytes weight_buffer
    cdef double* weights
    cdef int players, width, stages, stage, first
    cdef double least_scale
    cdef u64 kinds[CODES]
    cdef double shares[KINDS]
    cdef double facts[FACTS]
    cdef double leaves[MAX_PLAYERS]
    cdef double projected[MAX_PLAYERS]
    cdef double tails[MAX_PLAYERS]
    cdef double win, spread

    cdef void evaluate(self, int plies) noexcept nogil
    cdef void describe(self, int plies) noexcept nogil
    cdef void count_unplayed(self) noexcept nogil
    cdef int count_lanes(self) noexcept nogil
    cdef double weigh(self, int first) noexcept nogil
    cdef void score_outcome(self, double scale) noexcept nogil
