cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.matching cimport QUEUE_SIZE, Queue, WordMatcher
from tilework.engine.movegen.move_list cimport TopMoves
from tilework.engine.movegen.rack cimport Rack
from tilework.engine.movegen.shadow cimport BUCKETS, BUCKET_BITS, Slots
from tilework.engine.movegen.subsets cimport FACTORS, HALF, LARGE, MEMBERS, OVERLAPPING, RackSubsets

cdef enum:
    BATCH = 24


@cython.final
cdef class BestMoveSearch:
    cdef readonly EngineBoard board
    cdef readonly Rack rack
    cdef AnagramTable anagrams
    cdef RackSubsets subsets
    cdef Slots slots
    cdef TopMoves top_moves
    cdef readonly u64 move
    cdef readonly int score, equity
    cdef WordMatcher matcher
    cdef Queue blank_queue

    cdef void find(self, int max_exchange) noexcept nogil
    cdef void find_top_moves(self, int max_exchange) noexcept nogil
    cdef void pick_best(self) noexcept nogil
    cdef void try_exchanges(self, int max_tiles, int least) noexcept nogil
    cdef void try_bucket(self, int bucket) noexcept nogil
    cdef void try_slot(self, int slot) noexcept nogil
    cdef void enqueue(self, Queue queue, int slot, u64 family) noexcept nogil
    cdef void flush(self) noexcept nogil
    cdef void try_blanks(self, int item, u64 key, int blanks, u64 choices, u64 chosen) noexcept nogil
