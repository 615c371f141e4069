cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.evaluation.reranker cimport Reranker
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.movegen.best_move cimport BestMoveSearch
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.rack cimport Rack

cdef int MAX_TURNS


@cython.final
cdef class StaticGame:
    cdef readonly EngineBoard board
    cdef readonly Rack rack
    cdef BestMoveSearch search
    cdef int players, turn, scoreless, endgame_turns
    cdef bint over
    cdef int scores[MAX_PLAYERS]
    cdef int rack_sizes[MAX_PLAYERS]
    cdef u8 racks[MAX_PLAYERS * RACK_SIZE]
    cdef u8 bag[MAX_TILES]
    cdef int bag_start, bag_end
    cdef u64 seed

    cdef void reset(self, int players, u8* tiles, int count, u64 seed) noexcept nogil
    cdef void copy_from(self, StaticGame other) noexcept nogil
    cdef void deal(self, int players, u8* tiles, int count, u64 seed) noexcept nogil
    cdef int random_below(self, int limit) noexcept nogil
    cdef void refill(self, int seat, int size) noexcept nogil
    cdef void find_static_move(self, Leaves leaves) noexcept nogil
    cdef void find_reranked_move(self, Reranker reranker) noexcept nogil
    cdef int bag_size(self) noexcept nogil
    cdef int max_exchange(self) noexcept nogil
    cdef void load_rack(self, Leaves leaves) noexcept nogil
    cdef void make_move(self, u64 move, int score) noexcept nogil
    cdef void return_to_bag(self, u64 tiles) noexcept nogil
    cdef int rack_points(self, int seat) noexcept nogil
    cdef void finish(self, int finisher) noexcept nogil


@cython.final
cdef class Autoplay:
    cdef StaticGame game
    cdef Reranker first, others
    cdef bytes tiles
    cdef object rack_buffer, move_buffer, result_buffer
    cdef u8* racks
    cdef u64* moves
    cdef int* results
    cdef int turns

    cdef void run(self) noexcept nogil
    cdef void record_turn(self) noexcept nogil
