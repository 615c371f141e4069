cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    LARGE = 4
    HALF = 64
    ANY_TILES = 64
    STANDALONE = 8
    GROUPS = 16
    FACTORS = 4

cdef u8 MEMBERS[SUBSETS]
cdef u64 OF_SIZE[RACK_SIZE + 1]
cdef u64 OVERLAPPING[2 * SUBSETS]


@cython.final
cdef class RackSubsets:
    cdef Rack rack
    cdef AnagramTable anagrams
    cdef u64 keys[SUBSETS]
    cdef u64 member_keys[SUBSETS]
    cdef int points[SUBSETS]
    cdef int highest_value[SUBSETS]
    cdef int leave_values[SUBSETS]
    cdef u64 spelling[2 * (ANY_TILES + 1)]
    cdef int upper_bounds[GROUPS * FACTORS]

    cdef void prepare(self, int* points) noexcept nogil
    cdef u64 find_canonical(self, int half) noexcept nogil
    cdef void fetch_completions(self, int half) noexcept nogil
    cdef void find_completions(self, int half) noexcept nogil
    cdef void transpose(self, int width, u64 low_bits) noexcept nogil
    cdef void find_upper_bounds(self, int group, u64 family) noexcept nogil
    cdef u64 of_size(self, int size) noexcept nogil
    cdef u64 sift(self, u64 family, int size, u64 through) noexcept nogil
