cimport cython

from tilework.engine.core.bits cimport *

cdef enum:
    FIELDS = 3


@cython.final
cdef class Trials:
    cdef bytearray buffer
    cdef int period
    cdef readonly int count

    cpdef tuple mean(self, double per_win, double per_point, double per_luck, Trials other=*)
