cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.network cimport UnseenTiles
from tilework.engine.evaluation.play_table cimport Footprint, PlayTable, SLOTS, WORDS
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.generator cimport MoveGenerator
from tilework.engine.movegen.move_list cimport MoveList
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    PLIES = 15
    WIDEST = 12
    GOES_OUT = 1000
    LATER_GAINS = 7

cdef int WIDTHS[PLIES]


@cython.final
cdef class Lookahead:
    cdef EngineBoard board, scratch
    cdef PlayTable own, other
    cdef MoveList found
    cdef MoveGenerator replies, opened
    cdef Footprint footprint
    cdef u64 taken[(PLIES + 1) * WORDS]
    cdef int choices[PLIES * (WIDEST + 1)]
    cdef int counts[PLIES]
    cdef int anchors[LINES]

    cdef void load(self, MoveList plays, UnseenTiles unseen) noexcept nogil
    cdef void load_replies(self, UnseenTiles unseen) noexcept nogil
    cdef int estimate(self, u64 move, int score) noexcept nogil
    cdef int sequel(self, u64 move, int kept) noexcept nogil
    cdef int play_out(self, u64 move, int score, int rival) noexcept nogil
    cdef int search_replies(self, int kept) noexcept nogil
    cdef void find_opened(self, PlayTable table, int held) noexcept nogil
    cdef int search(
        self, int ply, PlayTable mover, PlayTable waiter, int held, int waiting,
        int alpha, int beta, bint after_pass,
    ) noexcept nogil
    cdef void choose(
        self, int ply, PlayTable mover, PlayTable waiter, int held, int waiting
    ) noexcept nogil
    cdef void offer(self, int ply, int promise, int entry, int used) noexcept nogil
    cdef void take(self, int ply, PlayTable mover, int entry) noexcept nogil
