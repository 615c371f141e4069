cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport COVER_MASK, EndgamePlayer, NO_PLAY
from tilework.engine.endgame.ordering cimport MoveOrderer
from tilework.engine.endgame.path cimport SearchPath
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    HISTORY_SIZE = 65536
    RETRIES = 4
    ESTIMATE_ERROR = 15
    FORCING_RANK = 2_000_000_000
    OUT_IN_TWO_BONUS = 30000
    TRIAL_WORK = 50
    MOST_WORK = 100_000


@cython.final
cdef class ForcingMoves:
    cdef SearchPath path
    cdef MoveOrderer orderer
    cdef MoveList order, no_ceilings
    cdef int work
    cdef int trials[RACK_SIZE + 1]
    cdef u8 history[HISTORY_SIZE]

    cdef int promote(self, EndgamePlayer mover, EndgamePlayer opponent, int first, int beta) noexcept nogil
    cdef int rank(self, EndgamePlayer mover, EndgamePlayer opponent, int entry, int beta) noexcept nogil
    cdef int cost_of_replies(self, EndgamePlayer mover, EndgamePlayer opponent, int alpha) noexcept nogil
    cdef int ways_out_in_two(self, EndgamePlayer mover) noexcept nogil
