cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.best_lines cimport BestLines
from tilework.engine.endgame.ceiling cimport Ceiling
from tilework.engine.endgame.forcing cimport ForcingMoves
from tilework.engine.endgame.incremental cimport COVER_MASK, EndgamePlayer, UNBOUNDED
from tilework.engine.endgame.killers cimport Killers
from tilework.engine.endgame.line_pruning cimport LinePruning
from tilework.engine.endgame.ordering cimport MoveOrderer
from tilework.engine.endgame.path cimport MAX_PLIES, SearchPath
from tilework.engine.endgame.transposition cimport PROVED, TableMemory, TranspositionTable
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    RAISED = -32000
    NODE_WORK = 100
    MOVE_WORK = 10
    CEILING_DEPTH = 3
    SHARED_TILES = 5
    PROOF_DEPTH = 1000
    DEFERRED = -1_000_000

cdef int POLL_WORK


cdef class AlphaBeta:
    cdef SearchPath path
    cdef MoveOrderer orderer
    cdef MoveList order
    cdef Ceiling ceiling
    cdef readonly LinePruning pruning
    cdef ForcingMoves forcing
    cdef Killers killers
    cdef BestLines lines
    cdef TranspositionTable table
    cdef public object poll
    cdef public bint shares_search, fixed_order
    cdef readonly i64 work
    cdef i64 next_poll
    cdef bint proved

    cdef int poll_limits(self) except -1 nogil
    cdef u64 key(self, EndgamePlayer mover, EndgamePlayer opponent) noexcept nogil
    cdef int visit(self, EndgamePlayer mover, EndgamePlayer opponent, int alpha, int beta, bint is_ahead) except? RAISED nogil
    cdef int quick_cut(self, EndgamePlayer mover, EndgamePlayer opponent, int beta, bint is_ahead) except? RAISED nogil
    cdef int expand(self, EndgamePlayer mover, EndgamePlayer opponent, int hint, int alpha, int beta) except? RAISED nogil
    cdef int prune(self, EndgamePlayer mover, EndgamePlayer opponent, int first, int alpha) except? RAISED nogil
    @cython.locals(proved=bint, is_behind=bint)
    cdef int search_moves(self, EndgamePlayer mover, EndgamePlayer opponent, int first, int alpha, int beta) except? RAISED nogil
    cdef int gain_from(self, EndgamePlayer mover, EndgamePlayer opponent, u64 move, int score, int detail, int alpha, int beta, int cost, bint is_behind) except? RAISED nogil
