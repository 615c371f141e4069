cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport (
    COVER_MASK, EndgamePlayer, NO_PLAY, UNBOUNDED, USED_MASK, USED_SHIFT
)
from tilework.engine.endgame.path cimport SearchPath
from tilework.engine.endgame.transposition cimport HINT_MASK
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    MAX_THREATS = 8
    OUT_BONUS = 5000
    HINT_BONUS = 20000


@cython.final
cdef class Outlook:
    cdef int outs[SUBSETS]
    cdef int net_gains[SUBSETS]

    cdef void tabulate(self, EndgamePlayer player) noexcept nogil


@cython.final
cdef class MoveOrderer:
    cdef SearchPath path
    cdef MoveList order
    cdef Outlook own, theirs
    cdef int count
    cdef int line_best[LINES]
    cdef int line_strength[LINES]
    cdef int scores[MAX_THREATS]
    cdef int kept[MAX_THREATS]
    cdef int zones[MAX_THREATS * LINES]

    cdef int hint_for(self, u64 move) noexcept nogil
    cdef void prepare(self, EndgamePlayer mover, EndgamePlayer opponent) noexcept nogil
    cdef void add_threat(self, EndgamePlayer opponent) noexcept nogil
    cdef int add_moves(self, EndgamePlayer mover, EndgamePlayer opponent, MoveList ceilings, int hint, int alpha) noexcept nogil
    cdef int cost(self, EndgamePlayer mover, int entry) noexcept nogil
    cdef void select(self, int first, int end) noexcept nogil
