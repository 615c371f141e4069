cimport cython

from tilework.engine.core.bits cimport *

cdef int INITIAL_SIZE, MAX_SIZE, WORDS, FIELDS, LOWER_BOUND, UPPER_BOUND, ESTIMATE, DEPTH, AT_LEAST, AT_MOST
cdef int KIND_BITS, NO_BOUND
cdef u64 NO_MOVE


@cython.final
cdef class TranspositionTable:
    cdef object buffer
    cdef u64* words
    cdef short* fields
    cdef int size, filled, slot, gain
    cdef u64 move
    cdef bint proved

    cdef int slot_for(self, u64 key) noexcept nogil
    cdef void find(self, u64 key) noexcept nogil
    cdef bint cuts_off(self, int beta, int depth) noexcept nogil
    cdef void store(self, u64 key, u64 move, int gain, int alpha, int beta, int depth, bint proved) noexcept nogil
    cdef int grow_if_full(self) except -1
