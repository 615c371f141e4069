cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard
from tilework.engine.movegen.move_list cimport MoveList
from tilework.engine.movegen.rack cimport Rack


@cython.final
cdef class MoveGenerator:
    cdef readonly EngineBoard board
    cdef readonly Rack rack
    cdef readonly MoveList found
    cdef int leftmost, suffix

    cdef void add_at_anchors(self, int line, int anchors) noexcept nogil
    cdef void add_exchanges(self, int max_tiles, int penalty) noexcept nogil
    cdef u64 fitting_left(self, int square, int edge) noexcept nogil
    cdef u64 fitting_right(self, int square, int edge) noexcept nogil
    cdef void extend_left(
        self, int square, int node, u64 letters, int kept, u64 tiles, int main, int factor, int cross
    ) noexcept nogil
    cdef void extend_right(
        self, int square, int node, u64 letters, int kept, u64 move, int main, int factor, int cross
    ) noexcept nogil
    cdef void record(self, u64 move, int kept, int score) noexcept nogil
