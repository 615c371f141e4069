cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport EndgamePlayer


@cython.final
cdef class Outlook:
    cdef bint is_stuck
    cdef int best[SUBSETS]
    cdef int once[SUBSETS]
    cdef int twice[SUBSETS]
    cdef int slowly[SUBSETS]

    cdef void tabulate(self, EndgamePlayer player) noexcept nogil
    cdef void tabulate_slow_play(self, EndgamePlayer player) noexcept nogil
