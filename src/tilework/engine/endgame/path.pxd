cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard

cdef enum:
    MAX_PLIES = 32
    MAX_PLACED = 14
    MAX_ENDS = 64


@cython.final
cdef class SearchPath:
    cdef EngineBoard board
    cdef int ply
    cdef u64 moves[MAX_PLIES]
    cdef u64 keys[MAX_PLIES]
    cdef int placed[MAX_PLACED]
    cdef int ends[MAX_ENDS]
    cdef int placed_counts[MAX_PLIES]
    cdef int end_counts[MAX_PLIES]
    cdef int checked_counts[MAX_PLIES]
    cdef u64 saved[4 * MAX_ENDS]
    cdef short before[SQUARES]
    cdef short after[SQUARES]
    cdef short run_points[SQUARES]
    cdef u64 run_keys[SQUARES]
    cdef u64 letter_keys[STRIDE * CODES]

    cdef void begin(self, bint after_pass) noexcept nogil
    cdef bint after_pass(self) noexcept nogil
    cdef void make(self, u64 move, int cover) noexcept nogil
    cdef inline void unlink(self, int square, int tile) noexcept nogil
    cdef inline void relink(self, int square, int tile) noexcept nogil
    cdef inline int add_ends(self, int square, int count) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef void update_checks(self) noexcept nogil
    cdef u64 find_zone(self, int since, int* zones, int offset) noexcept nogil
    cdef inline u64 mark(self, int square, int* zones, int offset) noexcept nogil
    cdef int surroundings(self, u64 move, int cover) noexcept nogil
