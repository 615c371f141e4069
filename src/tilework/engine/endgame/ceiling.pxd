cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport (
    COVER_MASK, EndgamePlayer, NO_PLAY, UNBOUNDED, USED_MASK, USED_SHIFT
)
from tilework.engine.endgame.last_tiles cimport LastTiles
from tilework.engine.endgame.path cimport MAX_PLIES, SearchPath
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    MOST_TILES = 5
    MARGIN = 10
    FOLLOW_WORK = 10


@cython.final
cdef class Ceiling:
    cdef SearchPath path
    cdef LastTiles last
    cdef MoveList bounds
    cdef int work
    cdef int most[SUBSETS]
    cdef int totals[MAX_PLIES * SUBSETS]
    cdef bint has_totals[MAX_PLIES]
    cdef int follow_ups[RACK_SIZE]
    cdef u8 nearness[SQUARES]

    cdef int last_tile(self, EndgamePlayer mover, int their_points, int alpha) noexcept nogil
    cdef int earlier_total(self, EndgamePlayer player) noexcept nogil
    cdef int bound(self, EndgamePlayer mover, EndgamePlayer opponent, int alpha) noexcept nogil
    cdef int tabulate(self, EndgamePlayer mover) noexcept nogil
    cdef int bound_rack(self, EndgamePlayer mover, int floor) noexcept nogil
    cdef void mark_near(self, int square, int nearness) noexcept nogil
    cdef int bound_plays(self, EndgamePlayer mover, int their_points, int alpha) noexcept nogil
    cdef int follow(self, EndgamePlayer mover, int index, int kept, int floor) noexcept nogil
    cdef inline void raise_total(self, EndgamePlayer mover, int unused, int total) noexcept nogil
