cimport cython
from libc.math cimport sqrt

from tilework.engine.core.layout cimport *
from tilework.engine.selfplay cimport StaticGame

cdef double TURN_POINTS, ENDGAME_SCALE
cdef double FINAL_VARIANCE[MAX_PLAYERS + 1]
cdef double VARIANCE_PER_TILE[MAX_PLAYERS + 1]

cdef double exp_minus(double x) noexcept nogil


@cython.final
cdef class Horizon:
    cdef StaticGame game
    cdef int players
    cdef double leaves[MAX_PLAYERS]
    cdef double projected[MAX_PLAYERS]
    cdef double win, spread

    cdef void evaluate(self, int plies) noexcept nogil
    cdef void score_outcome(self, double scale) noexcept nogil
