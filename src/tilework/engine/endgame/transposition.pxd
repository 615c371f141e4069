cimport cython

from tilework.engine.core.bits cimport *

cdef enum:
    PROVED = 63
    DEPTH_BITS = 6
    BOUND_BITS = 22
    BOUND_MASK = 4194303
    GAIN_OFFSET = 32768
    HINT_SHIFT = 44
    HINT_MASK = 16383
    EFFORT_SHIFT = 58
    MARKS = 4096

cdef int INITIAL_SIZE, MAX_SIZE


@cython.final
cdef class TableMemory:
    cdef object entries, marks
    cdef int filled

    cdef int grow_if_full(self) except -1


@cython.final
cdef class TranspositionTable:
    cdef TableMemory memory
    cdef object buffer
    cdef volatile u64* words
    cdef volatile u64* marks
    cdef int mask, added, gain, hint
    cdef u64 data
    cdef bint proved

    cdef int refresh(self) except -1
    cdef int find(self, u64 key) noexcept nogil
    cdef inline int gain_of(self, u64 bound) noexcept nogil
    cdef bint cuts_off(self, int beta, int depth, int reply_depth) noexcept nogil
    cdef void store(self, u64 key, int hint, int gain, int lower_depth, int upper_depth, i64 work) noexcept nogil
    cdef bint claim(self, u64 key) noexcept nogil
    cdef void release(self, u64 key) noexcept nogil
