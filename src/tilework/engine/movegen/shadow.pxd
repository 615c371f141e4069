cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.rack cimport Rack
from tilework.engine.movegen.subsets cimport ANY_TILES, FACTORS, LARGE, OF_SIZE, OVERLAPPING, RackSubsets, STANDALONE

cdef enum:
    MAX_SLOTS = 3152
    BUCKETS = 64
    BUCKET_BITS = 8

cdef u64 EVERY_SUBSET


@cython.final
cdef class Slots:
    cdef EngineBoard board
    cdef Rack rack
    cdef RackSubsets subsets
    cdef int cutoff, count

    cdef int heads[BUCKETS]
    cdef short links[MAX_SLOTS]
    cdef int bounds[MAX_SLOTS]
    cdef short befores[MAX_SLOTS]
    cdef short lasts[MAX_SLOTS]
    cdef short sizes[MAX_SLOTS]
    cdef u64 families[MAX_SLOTS]
    cdef short factors[MAX_SLOTS]
    cdef int bases[MAX_SLOTS]

    cdef u64 key_sums[SQUARES]
    cdef u64 signature_sums[SQUARES]
    cdef u64 halves[2]
    cdef int bonuses[RACK_SIZE + 1]
    cdef int hooks[LINES]
    cdef int point_sums[STRIDE]
    cdef u64 fitting[2 * (STRIDE + 1)]
    cdef int word_gains[STRIDE]
    cdef int cross_gains[STRIDE]

    cdef void find(self, int cutoff) noexcept nogil
    cdef void sift(self, int slot) noexcept nogil
    cdef u64 key(self, int slot) noexcept nogil
    cdef u64 signature(self, int slot) noexcept nogil
    cdef void find_on_line(self, int origin, int anchors) noexcept nogil
    cdef void read_line(self, int origin) noexcept nogil
    cdef int read_anchor(self, int square) noexcept nogil
    cdef int tiles_fitting(self, u64 letters) noexcept nogil
    cdef void add_slots_at(self, int origin, int place, int room) noexcept nogil
