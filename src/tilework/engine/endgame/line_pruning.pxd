cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.ceiling cimport Ceiling
from tilework.engine.endgame.incremental cimport COVER_MASK, EndgamePlayer, UNBOUNDED
from tilework.engine.endgame.line_ceiling cimport LineCeiling
from tilework.engine.endgame.line_words cimport LineWords
from tilework.engine.endgame.ordering cimport MoveOrderer
from tilework.engine.endgame.path cimport SearchPath
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    LEAST_DEPTH = 8
    LEAST_TILES = 4
    MOST_WITH_TWO_BLANKS = 5
    LEAST_COST = 800
    LEAST_CEILING_COST = 200
    REPLIES = 3
    REPLY_MARGIN = 15


@cython.final
cdef class LinePruning:
    cdef SearchPath path
    cdef Ceiling ceiling
    cdef MoveOrderer orderer
    cdef MoveList order
    cdef LineWords words
    cdef LineCeiling lines
    cdef public bint always
    cdef int excess, highest, work
    cdef int zone[LINES]
    cdef int tried[LINES]

    cdef bint applies(self, EndgamePlayer mover) noexcept nogil
    cdef bint prepare(self, EndgamePlayer mover, EndgamePlayer opponent, int first, int alpha) noexcept nogil
    cdef void prune(self, EndgamePlayer mover, EndgamePlayer opponent, int first, int alpha) noexcept nogil
    cdef int finish(self, EndgamePlayer mover, EndgamePlayer opponent, int first, int alpha) noexcept nogil
    cdef bint is_cheap(self, EndgamePlayer mover, int first, int least) noexcept nogil
    cdef int next_reply(self, EndgamePlayer opponent) noexcept nogil
    cdef void suppose(self, EndgamePlayer mover, EndgamePlayer opponent, int reply, int first, int alpha) noexcept nogil
    cdef inline void keep_above(self, int entry, int bound, int alpha) noexcept nogil
