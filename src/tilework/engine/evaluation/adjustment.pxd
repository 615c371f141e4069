cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.evaluation.network cimport BoardNetwork, LineFeatures, STAGES, UNITS, UnseenTiles
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.rack cimport Rack


@cython.final
cdef class Adjustment:
    cdef EngineBoard board, scratch
    cdef Rack rack
    cdef Leaves leaves
    cdef BoardNetwork network
    cdef UnseenTiles unseen
    cdef LineFeatures features
    cdef int bag_size, opponents
    cdef int line_units[LINES * UNITS]
    cdef int sums_before[UNITS]
    cdef int sums_after[UNITS]
    cdef int units[UNITS]

    cdef void load(self, int bag_size, int opponents) noexcept nogil
    cdef int of(self, u64 move) noexcept nogil
