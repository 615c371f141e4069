cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *

cdef int LEVELS, MAX_NODE_SIZE


@cython.final
cdef class Gaddag:
    cdef readonly bytes data
    cdef u32* nodes
    cdef int root


@cython.final
cdef class GaddagBuilder:
    cdef object text_buffer, pivot_buffer, scratch_buffer, node_buffer, table_buffer
    cdef u8* text
    cdef int* pivots
    cdef int* scratch
    cdef u32* nodes
    cdef int* table
    cdef int pivot_count, size, capacity, table_mask
    cdef int ends[18 * CODES]
    cdef u32 edges[18 * CODES]

    cdef u64 partition(self, int low, int high, int offset, int level) noexcept nogil
    cdef int edge_for(self, int low, int high, int offset, int level) except -1 nogil
    cdef int intern(self, u64 mask, int level) except -1 nogil
    cdef int slot_for(self, int node) noexcept nogil
    cdef int grow(self) except -1
