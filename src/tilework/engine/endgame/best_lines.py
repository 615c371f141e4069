"""The principal variations: the best continuation found from each ply of the search."""

import cython

if not cython.compiled:
    from tilework.engine.endgame.path import MAX_PLIES


class BestLines:
    """A ply's line starts at ``ply * MAX_PLIES``. ``gain`` is that of the root's."""

    def __init__(self) -> None:
        self.gain = 0
        if not cython.compiled:
            self.lengths = [0] * MAX_PLIES
            self.moves = [0] * (MAX_PLIES * MAX_PLIES)
            self.scores = [0] * (MAX_PLIES * MAX_PLIES)

    def set(self, ply: int, move: int, score: int, gain: int) -> None:
        """Make a ply's line this move, then the next ply's line."""
        at = ply * MAX_PLIES
        self.moves[at], self.scores[at] = move, score
        self.lengths[ply] = self.lengths[ply + 1] + 1
        for step in range(self.lengths[ply + 1]):
            self.moves[at + step + 1] = self.moves[at + MAX_PLIES + step]
            self.scores[at + step + 1] = self.scores[at + MAX_PLIES + step]
        if not ply:
            self.gain = gain

    def of_root(self) -> tuple[int, list[tuple[int, int]]]:
        return self.gain, [(self.moves[step], self.scores[step]) for step in range(self.lengths[0])]
