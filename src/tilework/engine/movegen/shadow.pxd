cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    STANDALONE = 8
    GROUPS = 16
    GROUP_SIZE = 36
    FACTORS = 4
    MAX_SLOTS = 3151
    BUCKETS = 64
    BUCKET_BITS = 8


@cython.final
cdef class RackSubsets:
    cdef Rack rack
    cdef AnagramTable anagrams
    cdef u64 alphabet
    cdef u64 keys[SUBSETS]
    cdef int points[SUBSETS]
    cdef int highest_value[SUBSETS]
    cdef int leave_values[SUBSETS]
    cdef u8 sizes[SUBSETS]
    cdef u8 members[GROUPS * GROUP_SIZE]
    cdef int counts[GROUPS]
    cdef int upper_bounds[GROUPS * FACTORS]

    cdef void prepare(self, int* points) noexcept nogil
    cdef void find_upper_bounds(self, int group) noexcept nogil


@cython.final
cdef class Slots:
    cdef EngineBoard board
    cdef Rack rack
    cdef RackSubsets subsets
    cdef int cutoff, count

    cdef int heads[BUCKETS]
    cdef int links[MAX_SLOTS]
    cdef short starts[MAX_SLOTS]
    cdef u8 groups[MAX_SLOTS]
    cdef u8 factors[MAX_SLOTS]
    cdef int bases[MAX_SLOTS]
    cdef int bonuses[MAX_SLOTS]
    cdef int weights[MAX_SLOTS]
    cdef u64 keys[MAX_SLOTS]
    cdef u64 fits[MAX_SLOTS]

    cdef int square_fits[STRIDE + 1]

    cdef void find(self, int cutoff) noexcept nogil
    cdef void find_on_line(self, int line, int anchors) noexcept nogil
    cdef int tiles_fitting(self, u64 letters) noexcept nogil
    cdef void add_slots_from(self, int start, int anchor) noexcept nogil
