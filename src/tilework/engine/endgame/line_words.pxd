cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.endgame.incremental cimport EndgamePlayer
from tilework.engine.endgame.path cimport SearchPath
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport MoveList

cdef enum:
    KINDS = 8
    START_SHIFT = 7
    END_SHIFT = 11
    SLOTS = 16384
    MOST_WORDS = 450_000
    RECENT = 1024


@cython.final
cdef class LineWords:
    cdef SearchPath path
    cdef EngineBoard board
    cdef MoveList words, slots
    cdef int size, full, slot, first, work
    cdef u64 rack_key
    cdef int codes[RACK_SIZE]
    cdef int places[CODES]
    cdef u64 playable[SUBSETS]
    cdef int points[SUBSETS]
    cdef u8 canonical[SUBSETS]
    cdef int squares[RACK_SIZE]
    cdef int letters[RACK_SIZE]
    cdef int tile_points[RACK_SIZE]
    cdef int openings[STRIDE]
    cdef int word_ends[RACK_SIZE]
    cdef int values[RACK_SIZE * RACK_SIZE]
    cdef int recent[RECENT]

    cdef void load(self, EndgamePlayer player) noexcept nogil
    cdef int add_words(self, int line, MoveList found) noexcept nogil
    cdef int list_words(self, int line) noexcept nogil
    cdef void list_line(self, int line) noexcept nogil
    cdef inline int step(self, int edge, int square, int letter) noexcept nogil
    cdef void extend(self, int square, int edge, int count, int used, u64 tiles) noexcept nogil
    cdef void record(self, u64 tiles, int used, int first, int last, int value) noexcept nogil
    cdef int value(self, int count) noexcept nogil
    cdef int split(self, int tile, int last, int ends, int points, int factor) noexcept nogil
