cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport MoveList
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    WORDS = 4
    SLOTS = 4
    ENTRIES = 512

cdef int OUT_NEXT_TURN, NO_WAY_OUT


@cython.final
cdef class Footprint:
    cdef u64 covered[WORDS]
    cdef u64 touched[WORDS]

    cdef void trace(self, EngineBoard board, u64 move) noexcept nogil
    cdef inline void touch_end(self, EngineBoard board, int square, int step) noexcept nogil


@cython.final
cdef class PlayTable:
    cdef Rack rack
    cdef Footprint footprint
    cdef int canonical[SUBSETS]
    cdef int points[SUBSETS]
    cdef int prospects[SUBSETS]
    cdef u64 moves[ENTRIES]
    cdef int scores[ENTRIES]
    cdef u64 covered[ENTRIES * WORDS]
    cdef u64 touched[ENTRIES * WORDS]

    cdef void load(self, EngineBoard board, MoveList found) noexcept nogil
    cdef void insert(self, u64 move, int score) noexcept nogil
    cdef void clear_opened(self) noexcept nogil
    cdef void load_opened(self, EngineBoard board, MoveList found) noexcept nogil
    cdef void trace(self, EngineBoard board, int entry) noexcept nogil
    cdef int prospect(self, int held) noexcept nogil
    cdef bint is_open(self, int entry, u64* taken, int first) noexcept nogil
    cdef int best_open(self, int used, u64* taken, int first) noexcept nogil
