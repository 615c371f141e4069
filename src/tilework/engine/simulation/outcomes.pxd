cimport cython

from tilework.engine.core.bits cimport *
from tilework.engine.core.layout cimport *
from tilework.engine.evaluation.reranker cimport Reranker
from tilework.engine.selfplay cimport StaticGame
from tilework.engine.simulation.horizon cimport FACTS, Horizon


@cython.final
cdef class OutcomeRecorder:
    cdef StaticGame game, spare
    cdef Reranker reranker
    cdef Horizon horizon
    cdef bytes tiles

    cdef tuple look(self, u64 move)
