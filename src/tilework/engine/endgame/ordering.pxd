cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport COVER_MASK, EndgameRack, USED_SHIFT, UndoStack
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    UNBOUNDED = 30000
    MAX_THREATS = 8

cdef int NO_PLAY, OUT_BONUS


@cython.final
cdef class PlayerState:
    cdef EndgameRack tiles
    cdef MoveList plays, excluded
    cdef int held
    cdef int best_scores[SUBSETS]
    cdef int net_gains[SUBSETS]

    cdef void list_plays(self, int* anchors) noexcept nogil
    cdef void inherit_plays(self, PlayerState previous, int* zone) noexcept nogil
    cdef int best_out(self) noexcept nogil
    cdef bint allows(self, int index) noexcept nogil
    cdef void tabulate(self) noexcept nogil
    cdef int kept_after(self, int index) noexcept nogil


@cython.final
cdef class MoveOrderer:
    cdef UndoStack undo
    cdef int count, upper_bound
    cdef int line_best[LINES]
    cdef int line_strength[LINES]
    cdef int scores[MAX_THREATS]
    cdef int kept[MAX_THREATS]
    cdef int zones[MAX_THREATS * LINES]
    cdef int zone[LINES]

    cdef void prepare(self, PlayerState mover, PlayerState opponent) noexcept nogil
    cdef void add_threat(self, PlayerState opponent) noexcept nogil
    cdef int estimate(self, PlayerState mover, PlayerState opponent, int index) noexcept nogil
