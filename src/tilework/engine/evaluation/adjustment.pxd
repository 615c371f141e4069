cimport cython
from libc.math cimport sqrt

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.evaluation.network cimport BoardNetwork, LETTER_S, LineFeatures, STAGES, UNITS, UnseenTiles
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    LAST_VARIANCE = 330
    VARIANCE_PER_TILE = 32
    VARIANCE_PER_BLANK = 280
    VARIANCE_PER_S = 84
    VARIANCE_PER_OPENING = 14
    LEAVE_PER_SCALE = 10
    NEXT_TURN = 25


@cython.final
cdef class Adjustment:
    cdef EngineBoard board, scratch
    cdef Rack rack
    cdef Leaves leaves
    cdef BoardNetwork network
    cdef UnseenTiles unseen
    cdef LineFeatures features
    cdef double scale, caution
    cdef int bag_size, opponents
    cdef int line_units[LINES * UNITS]
    cdef int sums_before[UNITS]
    cdef int sums_after[UNITS]
    cdef int units[UNITS]

    cdef void load(self, int bag_size, int opponents) noexcept nogil
    cdef void play_to_win(self, i64 lead) noexcept nogil
    cdef int of(self, u64 move) noexcept nogil
    cdef double widening(self, int kept, int bag_left, int opening) noexcept nogil
