cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport TopMoves
from tilework.engine.movegen.rack cimport Rack
from tilework.engine.movegen.shadow cimport BUCKETS, BUCKET_BITS, GROUP_SIZE, RackSubsets, STANDALONE, Slots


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
    cdef int slot, used
    cdef u8 letters[RACK_SIZE]
    cdef short squares[RACK_SIZE]

    cdef void find(self, int max_exchange) noexcept nogil
    cdef void find_top_moves(self, int max_exchange) noexcept nogil
    cdef void pick_best(self) noexcept nogil
    cdef void try_exchanges(self, int max_tiles) noexcept nogil
    cdef void try_slot(self, int slot) noexcept nogil
    cdef void try_blanks(self, u64 key, int blanks, u64 letters) noexcept nogil
    cdef void try_key(self, u64 key) noexcept nogil
    cdef bint match_word(self, u64 head, u64 tail) noexcept nogil
    cdef void assign_tiles(self, int index, int unplaced, u64 move, int score) noexcept nogil
