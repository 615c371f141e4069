cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.network cimport UnseenTiles
from tilework.engine.movegen.rack cimport Rack

cdef int REPEAT_PENALTY, IMBALANCE_PENALTY


@cython.final
cdef class Leaves:
    cdef readonly object table_buffer
    cdef readonly bint trained
    cdef short* table
    cdef int rank_steps[RACK_SIZE * CODES]
    cdef int singles[CODES]
    cdef int balance[CODES]
    cdef int codes, set_size
    cdef int set_counts[CODES]
    cdef int synergy[CODES * CODES]

    cpdef void value_rack(self, Rack rack) noexcept nogil
    cdef double draw_adjustment(self, Rack rack, int kept, UnseenTiles unseen) noexcept nogil
    cdef void rank(self, int* tiles, int size, int* ranks) noexcept nogil
    cdef void fill_heuristic(self, int* tiles, int size, int* values) noexcept nogil
