cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard

cdef int STUCK_PENALTY


@cython.final
cdef class Rack:
    cdef int size, full
    cdef int tiles[RACK_SIZE]
    cdef int places[CODES]
    cdef u64 letters[SUBSETS]
    cdef u64 playable[SUBSETS]
    cdef int leave_values[SUBSETS]

    cdef void clear(self) noexcept nogil
    cdef void add(self, int code) noexcept nogil
    cdef void build_index(self) noexcept nogil
    cpdef void value_for_endgame(self, EngineBoard board, int out_bonus) noexcept nogil
    cdef bint is_canonical(self, int kept) noexcept nogil
    cdef u64 exchange_move(self, int kept) noexcept nogil
    cdef int kept_after(self, u64 move) noexcept nogil
