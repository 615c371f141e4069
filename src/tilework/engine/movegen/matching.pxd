cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport TopMoves
from tilework.engine.movegen.rack cimport Rack
from tilework.engine.movegen.shadow cimport MAX_SLOTS, Slots
from tilework.engine.movegen.subsets cimport RackSubsets

cdef enum:
    QUEUE_SIZE = 256


@cython.final
cdef class Queue:
    cdef int count
    cdef short slots[QUEUE_SIZE]
    cdef short subsets[QUEUE_SIZE]
    cdef u64 keys[QUEUE_SIZE]
    cdef u64 blank_letters[QUEUE_SIZE]


@cython.final
cdef class WordMatcher:
    cdef Slots slots
    cdef TopMoves top_moves
    cdef EngineBoard board
    cdef Rack rack
    cdef RackSubsets subsets
    cdef AnagramTable anagrams
    cdef Queue queue
    cdef int slot, used
    cdef u64 signatures[MAX_SLOTS]
    cdef int entries[QUEUE_SIZE]
    cdef short chosen[QUEUE_SIZE]
    cdef u8 letters[RACK_SIZE]
    cdef short squares[RACK_SIZE]

    cdef void flush(self) noexcept nogil
    cdef int fits_hooks(self, int item) noexcept nogil
    cdef void try_key(self, u64 key, int entry) noexcept nogil
    cdef bint match_word(self, u64 head, u64 tail) noexcept nogil
    cdef void offer_word(self) noexcept nogil
    cdef void assign_tiles(self, int index, int unplaced, u64 move, int score) noexcept nogil
