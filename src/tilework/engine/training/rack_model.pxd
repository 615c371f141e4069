cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.leaves cimport Leaves
from tilework.engine.lexicon.anagrams cimport AnagramTable

cdef int BALANCES, EIGHT_BANDS, BINGO_CLASSES, BAG_BANDS, ACTIVE_FEATURES
cdef double TRIPLE_RIDGE, QUADRUPLE_RIDGE


@cython.final
cdef class RackModel:
    cdef AnagramTable anagrams
    cdef Leaves leaves
    cdef int codes, pairs_start, pair_count, group_count
    cdef readonly int feature_count
    cdef int set_counts[CODES]
    cdef object weight_buffer, group_buffer
    cdef double* weights
    cdef double* groups
    cdef int tiles[RACK_SIZE]
    cdef int ranks[SUBSETS]
    cdef int features[32]
    cdef u8 pairs[21]
    cdef u8 group_subsets[70]

    cdef void load_sample(self, u8* samples, int sample) noexcept nogil
    cdef void find_features(self, int bingo_class, int bag_size) noexcept nogil
    cdef int bingo_class(self) noexcept nogil
    cdef u64 completing_letters(self, u64 key, int blanks, int first) noexcept nogil
    cdef double predict(self) noexcept nogil


@cython.final
cdef class LeaveAverager:
    cdef RackModel model
    cdef int length, total, racks_seen
    cdef object value_buffer, class_buffer
    cdef double* values
    cdef u8* bingo_classes
    cdef int held[CODES]

    cdef void visit(self, int size, int place, int first) noexcept nogil
    cdef void add_to_shorter(self, int size) noexcept nogil
