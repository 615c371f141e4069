cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport COVER_MASK, EndgamePlayer, FOUND_SHIFT, NOT_HELD
from tilework.engine.endgame.path cimport MAX_PLIES, SearchPath

cdef enum:
    NO_BOARD = 1


@cython.final
cdef class Killers:
    cdef SearchPath path
    cdef u64 moves[MAX_PLIES * SUBSETS]
    cdef u64 boards[MAX_PLIES * SUBSETS]
    cdef int scores[MAX_PLIES * SUBSETS]
    cdef int details[MAX_PLIES * SUBSETS]
    cdef int surroundings[MAX_PLIES * SUBSETS]

    cdef void clear(self) noexcept nogil
    cdef void add(self, EndgamePlayer mover, int their_tiles, int index) noexcept nogil
    cdef int find(self, EndgamePlayer mover, int their_tiles) noexcept nogil
    cdef inline bint is_legal(self, EndgamePlayer mover, int slot) noexcept nogil
