cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.selfplay cimport StaticGame

cdef int HALVING_LOSS, MAX_TRIES
cdef unsigned int BLIND_PERCENT


@cython.final
cdef class LeaveSampler:
    cdef StaticGame game
    cdef Leaves leaves
    cdef bytes held, known
    cdef u64 played
    cdef int score, exchanged, rack_size, bag_size, kept

    cdef bint find(self, u8* pool, int count, u8* held, int held_count, u64 seed) noexcept nogil
    cdef void find_kept(self) noexcept nogil
    cdef int tolerance(self) noexcept nogil
