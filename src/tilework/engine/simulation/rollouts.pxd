cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.selfplay cimport StaticGame
from tilework.engine.simulation.horizon cimport Horizon


@cython.final
cdef class Rollouts:
    cdef StaticGame game
    cdef Horizon horizon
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

    cdef void start_trial(self, int trial) noexcept nogil
    cdef void run_trial(self, int trial) noexcept nogil


@cython.final
cdef class RolloutStats:
    cdef bytearray outcomes
    cdef readonly int count

    cpdef tuple mean(self, double per_win, double per_point, RolloutStats other=*)
