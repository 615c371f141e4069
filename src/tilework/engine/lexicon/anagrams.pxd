cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *

cdef enum:
    REGIONS = 17


@cython.final
cdef class AnagramTable:
    cdef object table_buffer, bloom_buffer, completion_buffer, signature_buffer
    cdef u64* table
    cdef u64* bloom
    cdef u64* completions
    cdef u64* signatures
    cdef int table_size, bloom_mask
    cdef int word_counts[REGIONS]
    cdef int regions[REGIONS]
    cdef int completion_regions[REGIONS]
    cdef u64 keys[2 * CODES]
    cdef u64 alphabet

    cdef void count_words(self, u8* text, int length) noexcept nogil
    cdef void add_all(self, u8* text, int length) noexcept nogil
    cdef void add_word(self, u8* text, int first, int end) noexcept nogil
    cdef void add_completion(self, u64 key, int letter) noexcept nogil
    cdef u64 completion_bits(self, u64 key, int letter) noexcept nogil
    cdef bint has_word(self, u64 key) noexcept nogil
