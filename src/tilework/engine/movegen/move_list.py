"""Containers for packed moves: a list of them all, and a fixed-size list of the best."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import as_ints, as_u64
    from tilework.engine.core.layout import MIN_EQUITY, outranks

    MAX_TOP_MOVES = 10


class MoveList:
    """Parallel arrays, heapsorted lazily: only as many moves are sorted as are read.

    The first ``heap_size`` entries are a max-heap. Sorted moves follow, with the best one last.
    """

    def __init__(self) -> None:
        self.capacity = 256
        self.move_buffer = bytearray(8 * self.capacity)
        self.score_buffer = bytearray(4 * self.capacity)
        self.equity_buffer = bytearray(4 * self.capacity)
        self.grow()
        self.clear()

    def entry(self, rank: int) -> tuple[int, int, int]:
        """The move of this rank, counted from 0, with its score and equity."""
        if not 0 <= rank < self.count:
            raise IndexError("no move has that rank")
        index = self.index_of_rank(rank)
        return self.moves[index], self.scores[index], self.equities[index]

    def clear(self) -> None:
        self.count = 0
        self.heap_size = -1

    def add(self, move: int, score: int, equity: int) -> None:
        """Add a move. None may be added once `index_of_rank` has been called."""
        if self.count == self.capacity:
            with cython.gil:
                self.grow()
            if self.count == self.capacity:  # out of memory, which has been reported
                return
        self.moves[self.count] = move
        self.scores[self.count] = score
        self.equities[self.count] = equity
        self.count += 1

    def grow(self) -> None:
        buffers = self.move_buffer * 2, self.score_buffer * 2, self.equity_buffer * 2
        self.move_buffer, self.score_buffer, self.equity_buffer = buffers
        self.moves = as_u64(self.move_buffer)
        self.scores = as_ints(self.score_buffer)
        self.equities = as_ints(self.equity_buffer)
        self.capacity *= 2

    def index_of_rank(self, rank: int) -> int:
        if self.heap_size < 0:
            self.heap_size = self.count
            for index in range(self.count // 2 - 1, -1, -1):
                self.sift_down(index)
        while self.count - self.heap_size <= rank:
            self.heap_size -= 1
            self.swap(0, self.heap_size)
            self.sift_down(0)
        return self.count - 1 - rank

    def sift_down(self, index: int) -> None:
        while 2 * index + 1 < self.heap_size:
            child = 2 * index + 1
            if child + 1 < self.heap_size and self.is_better(child + 1, child):
                child += 1
            if not self.is_better(child, index):
                return
            self.swap(index, child)
            index = child

    def is_better(self, index: int, other: int) -> bool:
        return outranks(
            self.equities[index], self.moves[index], self.equities[other], self.moves[other]
        )

    def swap(self, index: int, other: int) -> None:
        self.moves[index], self.moves[other] = self.moves[other], self.moves[index]
        self.scores[index], self.scores[other] = self.scores[other], self.scores[index]
        self.equities[index], self.equities[other] = self.equities[other], self.equities[index]


class TopMoves:
    """The best ``capacity`` moves in order, none more than ``margin`` behind the first.

    The result does not depend on the order of the offers. A move below ``threshold`` is rejected.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.moves = [0] * (MAX_TOP_MOVES + 1)
            self.scores = [0] * (MAX_TOP_MOVES + 1)
            self.equities = [0] * (MAX_TOP_MOVES + 1)
        self.clear(1, 0)

    def clear(self, capacity: int, margin: int) -> None:
        self.count = 0
        self.capacity = capacity
        self.margin = margin
        self.threshold = MIN_EQUITY

    def offer(self, move: int, score: int, equity: int) -> None:
        if equity < self.threshold:
            return
        for index in range(self.count):
            if self.moves[index] == move:
                return
        place = self.count
        while place and outranks(equity, move, self.equities[place - 1], self.moves[place - 1]):
            self.moves[place] = self.moves[place - 1]
            self.scores[place] = self.scores[place - 1]
            self.equities[place] = self.equities[place - 1]
            place -= 1
        self.moves[place], self.scores[place], self.equities[place] = move, score, equity
        self.count = min(self.count + 1, self.capacity)
        self.threshold = self.equities[0] - self.margin
        while self.equities[self.count - 1] < self.threshold:
            self.count -= 1
        if self.count == self.capacity:
            self.threshold = self.equities[self.count - 1]

    def best_index(self) -> int:
        """Find the best move again, after reranking has changed the equities."""
        best_index = 0
        for index in range(1, self.count):
            if outranks(
                self.equities[index],
                self.moves[index],
                self.equities[best_index],
                self.moves[best_index],
            ):
                best_index = index
        return best_index
