cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.selfplay cimport StaticGame


@cython.final
cdef class BagPlayout:
    cdef readonly StaticGame game
    cdef Leaves leaves

    cdef int empty_bag(self, u64 move, int score) noexcept nogil
