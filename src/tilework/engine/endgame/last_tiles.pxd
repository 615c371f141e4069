cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport NO_PLAY
from tilework.engine.endgame.path cimport SearchPath
from tilework.engine.movegen.board cimport EngineBoard

cdef enum:
    NOTHING = 0
    PART_OF_WORD = 1
    WORD = 2
    CACHE_SIZE = 32768


@cython.final
cdef class LastTiles:
    cdef SearchPath path
    cdef EngineBoard board
    cdef u64 cache[CACHE_SIZE]

    cdef int best_single(self, int since, int code, int floor) noexcept nogil
    cdef int best_pair(self, int first, int second, int floor) noexcept nogil
    cdef inline int rough_pair_bound(self, int left, int right, int points) noexcept nogil
    cdef int pair_bound(self, int left, int right, int first, int second, int floor) noexcept nogil
    cdef inline int word_score(self, int square, int points) noexcept nogil
    cdef inline bint fits(self, int square, int code) noexcept nogil
    cdef inline int look_up(self, int left, int right, int first, int second) noexcept nogil
    cdef int spelled(self, int edge, int last, int first) noexcept nogil
