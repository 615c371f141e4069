cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.adjustment cimport Adjustment
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.evaluation.lookahead cimport Lookahead
from tilework.engine.evaluation.network cimport BoardNetwork, UnseenTiles
from tilework.engine.movegen.best_move cimport BestMoveSearch
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.generator cimport MoveGenerator
from tilework.engine.movegen.move_list cimport MoveList, TopMoves
from tilework.engine.movegen.rack cimport Rack

cdef enum:
    ESTIMATE = 0
    ADJUST = 1
    LOOK_AHEAD = 2
    WIDEST_MARGIN = 1000
    LATE_BAG = 10
    REACH = 14
    REACH_PER_TILE = 3


@cython.final
cdef class Reranker:
    cdef EngineBoard board
    cdef Rack rack
    cdef Leaves leaves
    cdef readonly UnseenTiles unseen
    cdef Adjustment adjustment
    cdef Lookahead lookahead
    cdef MoveList plays
    cdef MoveGenerator generator
    cdef TopMoves shortlist
    cdef public int bag_size, opponents, lead
    cdef public bint enabled, minds_score
    cdef int method, first_estimate, first_adjustment, best_equity, exchange_penalty

    cdef void find_best(self, BestMoveSearch search, int max_exchange) noexcept nogil
    cpdef tuple best(self, BestMoveSearch search, int max_exchange)
    cpdef void rerank_list(self, MoveList found, int exchange_penalty)
    cpdef int equity(self, u64 move, int score)
    cpdef u64 as_listed(self, u64 move)
    cdef int ceiling(self, u64 move, int estimate) noexcept nogil
    cdef void clear(self, TopMoves shortlist) noexcept nogil
    cdef int choose_method(self, TopMoves shortlist) noexcept nogil
    cdef bint is_in_doubt(self, TopMoves shortlist) noexcept nogil
    cdef void adjust(self, TopMoves shortlist) noexcept nogil
    cdef int gain(self, u64 move) noexcept nogil
    cdef void look_ahead(self, MoveList plays, TopMoves shortlist) noexcept nogil
