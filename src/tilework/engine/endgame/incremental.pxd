cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.path cimport MAX_PLIES, SearchPath
from tilework.engine.movegen.generator cimport MoveGenerator
from tilework.engine.movegen.move_list cimport MoveList
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    NOT_HELD = 255
    COVER_MASK = 65535
    USED_SHIFT = 16
    USED_MASK = 127
    FOUND_SHIFT = 23
    NO_PLAY = -1000
    UNBOUNDED = 30000


@cython.final
cdef class EndgamePlayer:
    cdef SearchPath path
    cdef Rack rack
    cdef MoveList plays, excluded
    cdef MoveGenerator generator
    cdef int held, listed, depth
    cdef int points[SUBSETS]
    cdef u64 keys[SUBSETS]
    cdef u8 canonical[SUBSETS]
    cdef u8 remainders[SUBSETS * SUBSETS]
    cdef int starts[MAX_PLIES]
    cdef int ends[MAX_PLIES]
    cdef short best_scores[MAX_PLIES * SUBSETS]
    cdef int zone[LINES]

    cdef int load(self, bytes tiles) except -1
    cdef void build_tables(self) noexcept nogil
    cdef void rewind(self) noexcept nogil
    cdef void list_plays(self) noexcept nogil
    cdef int update_plays(self) noexcept nogil
    cdef void add_plays(self, u64 lines) noexcept nogil
    cdef int kept_after(self, int detail) noexcept nogil
    cdef int best_out(self) noexcept nogil
    cdef bint allows(self, u64 move) noexcept nogil
