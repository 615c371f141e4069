cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *


@cython.final
cdef class AnagramTable:
    cdef object bloom_buffer, table_buffer
    cdef u64* bloom
    cdef u64* table
    cdef int bloom_mask, table_mask
    cdef u64 keys[2 * CODES]
    cdef int letter_count

    cdef void add_all(self, u8* text, int length) noexcept nogil
    cdef void add(self, u64 key, u64 head, u64 tail) noexcept nogil
    cdef bint has_word(self, u64 key) noexcept nogil
    cdef u64 completions(self, u64 key, u64 letters) noexcept nogil
