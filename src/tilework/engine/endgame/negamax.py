"""One thread's solver: it loads an endgame, and starts `alpha_beta` at the root."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import to_int
    from tilework.engine.endgame.alpha_beta import AlphaBeta
    from tilework.engine.endgame.incremental import EndgamePlayer
    from tilework.engine.endgame.transposition import TableMemory
    from tilework.engine.movegen.board import EngineBoard

UNLIMITED = 10_000  # as a depth


class EndgameSolver(AlphaBeta):
    """Searches one endgame after another with one transposition table. One thread may use it."""

    def __init__(self, board: EngineBoard, memory: TableMemory | None = None) -> None:
        super().__init__(board, memory or TableMemory())
        self.board = board
        self.first, self.second = EndgamePlayer(self.path), EndgamePlayer(self.path)

    def load(
        self, start: EngineBoard, move: int, own: bytes, theirs: bytes, last_pass: bool
    ) -> None:
        """Begin from a board with one more move made on it. Neither rack may be empty."""
        self.board.copy_from(start)
        self.board.place(move)
        self.path.begin(last_pass)
        self.first.load(own)
        self.second.load(theirs)
        self.killers.clear()

    def exclude(self, play: int) -> None:
        """Forbid a play as the first of the line."""
        self.first.excluded.add(play, 0, 0)

    def search(
        self, alpha: int, beta: int, depth: int, reply_depth: int | None = None
    ) -> tuple[int, bool]:
        """The gain, or a bound on it if it lies outside the window, and whether it is proved.

        The opponent has ``reply_depth``, which by default is the same as the mover's.
        """
        low, high = to_int(alpha), to_int(beta)
        self.first.depth = depth
        self.second.depth = depth if reply_depth is None else reply_depth
        with cython.nogil:
            while self.path.ply:  # the last search was stopped
                self.path.unmake()
            self.first.rewind()
            self.second.rewind()
            self.order.clear()
            gain = self.visit(self.first, self.second, low, high, False)
        return gain, bool(self.proved)

    def best_line(self) -> tuple[int, list[tuple[int, int]]]:
        """The gain of the latest search's best line, even if stopped, and its moves and scores."""
        return self.lines.of_root()
