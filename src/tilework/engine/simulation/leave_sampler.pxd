cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.selfplay cimport StaticGame

cdef int DOUBLING_VALUE, TOP_VALUE, HALVING_LOSS, BLIND_PERCENT, MAX_TRIES, MAX_DRAWS


@cython.final
cdef class LeaveSampler:
    cdef StaticGame game
    cdef Leaves leaves
    cdef bytes held, known
    cdef u64 played
    cdef int score, exchanged, rack_size, bag_size, kept
    cdef bint is_seen

    cdef void find(self, int held_count) noexcept nogil
    cdef void draw_usual(self, int held_count) noexcept nogil
    cdef void find_kept(self) noexcept nogil
    cdef int tolerance(self, int halving) noexcept nogil
