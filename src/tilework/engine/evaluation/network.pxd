cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.movegen.board cimport EngineBoard

cpdef enum:
    STATES = 60
    FEATURES = 7200
    UNITS = 16
    STAGES = 28
    WEIGHT_BITS = 11


@cython.final
cdef class UnseenTiles:
    cdef int total
    cdef int counts[CODES]
    cdef u64 count_planes[4]
    cdef u64 mid_value, high_value, reciprocal

    cpdef void load(self, bytes unseen, EngineBoard board)
    cdef void clear(self) noexcept nogil
    cdef void add(self, u8* tiles, int first, int end) noexcept nogil
    cdef void build_index(self, int* points) noexcept nogil


cdef int HOOK, HOOK_SCORE, EXTENSION, OPEN_LINE, LETTER_S
cdef u8 SUPPLY_BANDS[25]
cdef u8 CROSS_BANDS[17]


@cython.final
cdef class LineFeatures:
    cdef UnseenTiles unseen
    cdef int found[2 * STRIDE]

    cdef int find(self, EngineBoard board, int line) noexcept nogil
    cdef inline int supply_band(self, u64 letters) noexcept nogil
    cpdef bytearray after_move(self, EngineBoard board, u64 move)


@cython.final
cdef class BoardNetwork:
    cdef bytes weight_buffer
    cdef short* weights
    cdef int hidden_start, output_start, stages_start

    @cython.locals(sums=cython.int[16])
    cdef void encode_line(self, int* features, int count, int* units) noexcept nogil
    cdef int evaluate(self, int* units, int stage, int leave, int points) noexcept nogil
