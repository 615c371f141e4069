cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.lexicon.anagrams cimport AnagramTable
from tilework.engine.selfplay cimport StaticGame

cdef int OTHER_DRAWS, BINGO_PERCENT


@cython.final
cdef class Luck:
    cdef StaticGame game
    cdef Leaves leaves
    cdef AnagramTable anagrams
    cdef int bingo_value, pool_size
    cdef u8 pool[MAX_TILES + RACK_SIZE]
    cdef u8 tiles[RACK_SIZE]

    cdef void note_shuffle(self) noexcept nogil
    cdef double of_draw(self, int seat, int kept) noexcept nogil
    @cython.locals(has_blank=bint)
    cdef int rack_value(self, int kept, int size) noexcept nogil
