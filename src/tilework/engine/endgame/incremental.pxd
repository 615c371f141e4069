cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.generator cimport MoveGenerator
from tilework.engine.movegen.move_list cimport MoveList
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    NOT_HELD = 255
    USED_SHIFT = 16
    COVER_MASK = 65535
    MAX_SAVED = 1024


@cython.final
cdef class EndgameRack:
    cdef readonly Rack rack
    cdef MoveGenerator generator
    cdef int full
    cdef int points[SUBSETS]
    cdef u64 keys[SUBSETS]
    cdef u8 canonical[SUBSETS]
    cdef u8 remainders[SUBSETS * SUBSETS]

    cdef void build_tables(self) noexcept nogil
    cdef void add_plays(self, MoveList plays, int held, int* anchors) noexcept nogil
    cdef void update_plays(self, MoveList plays, MoveList previous, int held, int* zone) noexcept nogil


@cython.final
cdef class UndoStack:
    cdef EngineBoard board
    cdef u64 saved[MAX_SAVED]
    cdef int size

    cdef void find_zone(self, u64 move, int cover, int* zone) noexcept nogil
    cdef void mark(self, int square, int* zone) noexcept nogil
    cdef int end_of_run(self, int square, int step) noexcept nogil
    cdef u64 key_of(self, u64 move, int cover) noexcept nogil
    cdef void place(self, u64 move, int cover) noexcept nogil
    cdef void update_ends(self, int square) noexcept nogil
    cdef void remove(self, u64 move, int cover, int size) noexcept nogil
