cimport cython
from libc.math cimport sqrt

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.selfplay cimport StaticGame

cdef double TURN_POINTS, ENDGAME_SCALE
cdef double FINAL_VARIANCE[MAX_PLAYERS + 1]
cdef double VARIANCE_PER_TILE[MAX_PLAYERS + 1]

cdef double exp_minus(double x) noexcept nogil


@cython.final
cdef class Rollouts:
    cdef StaticGame game
    cdef Leaves leaves
    cdef EngineBoard root, start
    cdef bytes unseen_buffer
    cdef u8* unseen
    cdef int unseen_count, players, scoreless, plies
    cdef int rack_sizes[MAX_PLAYERS]
    cdef int scores[MAX_PLAYERS]
    cdef int known_sizes[MAX_PLAYERS]
    cdef u8 known[MAX_PLAYERS * RACK_SIZE]
    cdef u64 move, seed
    cdef int score, leave
    cdef double projected[MAX_PLAYERS]
    cdef double win, spread

    cdef void run_trial(self, int trial) noexcept nogil
    cdef void score_outcome(self, double scale) noexcept nogil


@cython.final
cdef class RolloutStats:
    cdef bytearray outcomes
    cdef readonly int count

    cpdef tuple mean(self, double per_win, double per_point, RolloutStats other=*)
