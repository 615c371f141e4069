cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport COVER_MASK, EndgameRack, UndoStack
from tilework.engine.endgame.ordering cimport MoveOrderer, PlayerState, UNBOUNDED
from tilework.engine.endgame.transposition cimport TranspositionTable
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    MAX_PLIES = 32
    RAISED = -32000

cdef int NODE_WORK, POLL_WORK, TABLE_MOVE_BONUS


@cython.final
cdef class SearchNode:
    cdef SearchNode child
    cdef PlayerState mover, opponent
    cdef MoveList order
    cdef u64 move, board_key
    cdef int cover, length, gain
    cdef bint last_pass, proved
    cdef int zone[LINES]
    cdef u64 line[MAX_PLIES]
    cdef int scores[MAX_PLIES]

    cdef u64 key(self) noexcept nogil
    cdef void set_best_line(self, u64 move, int score, int gain, int following) noexcept nogil


@cython.final
cdef class EndgameSolver:
    cdef readonly EngineBoard board
    cdef UndoStack undo
    cdef MoveOrderer orderer
    cdef TranspositionTable table
    cdef SearchNode root
    cdef public object poll
    cdef readonly i64 work
    cdef i64 next_poll

    cdef int poll_limits(self) except -1 nogil
    cdef int visit(self, SearchNode node, SearchNode parent, int alpha, int beta, int depth) except? RAISED nogil
    cdef int expand(self, SearchNode node, SearchNode parent, u64 first, int alpha, int beta, int depth) except? RAISED nogil
    cdef int order_moves(self, SearchNode node, u64 first, int alpha) noexcept nogil
    cdef int gain_from(self, SearchNode node, int index, int alpha, int beta, int depth) except? RAISED nogil
