cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.selfplay cimport StaticGame
from tilework.engine.simulation.horizon cimport Horizon
from tilework.engine.simulation.luck cimport Luck
from tilework.engine.simulation.trials cimport FIELDS


@cython.final
cdef class Rollouts:
    cdef StaticGame game
    cdef Horizon horizon
    cdef Luck luck
    cdef Leaves leaves
    cdef EngineBoard root, start
    cdef bytes row_buffer
    cdef u8* rows
    cdef int row_count, row_size, players, scoreless, plies
    cdef int rack_sizes[MAX_PLAYERS]
    cdef int scores[MAX_PLAYERS]
    cdef int kept[MAX_PLAYERS]
    cdef u8 rack[RACK_SIZE]
    cdef u8 hidden[MAX_TILES]
    cdef u64 move, seed
    cdef int score, leave

    cdef void start_trial(self, int trial) noexcept nogil
    cdef void deal(self, u64 seed) noexcept nogil
    cdef double luck_of_deal(self) noexcept nogil
    cdef void play_on(self) noexcept nogil
