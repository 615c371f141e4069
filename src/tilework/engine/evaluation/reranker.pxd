cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.evaluation.network cimport BoardNetwork, LineFeatures, STAGES, UNITS, UnseenTiles
from tilework.engine.movegen.best_move cimport BestMoveSearch
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport MAX_TOP_MOVES, MoveList, TopMoves
from tilework.engine.movegen.rack cimport Rack

cdef int MARGIN


@cython.final
cdef class Reranker:
    cdef EngineBoard board, scratch
    cdef Rack rack
    cdef readonly UnseenTiles unseen
    cdef LineFeatures features
    cdef BoardNetwork network
    cdef Leaves leaves
    cdef public int bag_size, opponents
    cdef public bint enabled
    cdef int line_units[LINES * UNITS]
    cdef int sums_before[UNITS]
    cdef int sums_after[UNITS]
    cdef int units[UNITS]

    cdef void find_best(self, BestMoveSearch search, int max_exchange) noexcept nogil
    cpdef tuple best(self, BestMoveSearch search, int max_exchange)
    cpdef void rerank_list(self, MoveList found)
    cdef void reset_top_moves(self, TopMoves top_moves) noexcept nogil
    cdef void rerank(self, TopMoves top_moves) noexcept nogil
    cdef void encode_board(self) noexcept nogil
    cdef int adjustment(self, u64 move) noexcept nogil
