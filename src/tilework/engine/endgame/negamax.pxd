cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.endgame.alpha_beta cimport AlphaBeta
from tilework.engine.endgame.incremental cimport EndgamePlayer
from tilework.engine.endgame.transposition cimport TableMemory
from tilework.engine.movegen.board cimport EngineBoard


@cython.final
cdef class EndgameSolver(AlphaBeta):
    cdef readonly EngineBoard board
    cdef EndgamePlayer first, second
