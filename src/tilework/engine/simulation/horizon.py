"""Values the game where a rollout stops: seat 0's chance of winning, and its final spread."""

import cython

from tilework.engine.evaluation.ranking import PreparedPosition

if not cython.compiled:
    from math import sqrt

    from tilework.engine.core.layout import MAX_PLAYERS
    from tilework.engine.selfplay import StaticGame


# The chance of winning is a softmax of the scores, fitted to self-play. Its scale in points is
# sqrt(FINAL_VARIANCE + VARIANCE_PER_TILE * bag size). Both are indexed by the number of players.
FINAL_VARIANCE = [0.0, 0.0, 340.0, 520.0, 830.0]
VARIANCE_PER_TILE = [0.0, 0.0, 35.0, 28.0, 19.0]
TURN_POINTS = 42.0  # one turn's value; each player is marked down by their wait for the next
ENDGAME_SCALE = 5.0  # the scale for a greedy endgame, whose result better play could change


def exp_minus(x: float) -> float:
    """Approximately ``exp(-x)`` for x >= 0. Unlike the C library's, it is equal on all machines."""
    power = 1 / (1 + x / 256)
    for _ in range(8):
        power *= power
    return power


class Horizon:
    """Values the rollouts of one thread, and leaves each result in ``win`` and ``spread``.

    Attributes:
        leaves: in points, what each seat kept at its last turn. The rollout fills it in.
    """

    def __init__(self, game: StaticGame, prepared: PreparedPosition) -> None:
        self.game = game
        self.players = len(prepared.position.scores)
        if not cython.compiled:
            self.leaves = [0.0] * MAX_PLAYERS
            self.projected = [0.0] * MAX_PLAYERS

    def evaluate(self, plies: int) -> None:
        """Value the game, ``plies`` turns after the candidate.

        Unless that is 0, the last move, ``game.search.move``, is not yet on the board.
        """
        if self.game.over:
            for seat in range(self.players):
                self.projected[seat] = 0
            self.score_outcome(ENDGAME_SCALE if plies else 0)
            return
        for wait in range(self.players):
            seat = (self.game.turn + wait) % self.players
            self.projected[seat] = self.leaves[seat] - TURN_POINTS * wait / self.players
        variance = VARIANCE_PER_TILE[self.players] * self.game.bag_size()
        self.score_outcome(sqrt(FINAL_VARIANCE[self.players] + variance))

    def score_outcome(self, scale: float) -> None:
        """Set seat 0's ``win`` chance and ``spread``. A scale of 0 means the result is certain."""
        for seat in range(self.players):
            self.projected[seat] += self.game.scores[seat]
        best_other = self.projected[1]
        for seat in range(2, self.players):
            best_other = max(best_other, self.projected[seat])
        self.spread = self.projected[0] - best_other
        top = max(best_other, self.projected[0])
        total = share = 0.0
        for seat in range(self.players - 1, -1, -1):
            behind = top - self.projected[seat]
            share = exp_minus(behind / scale) if scale else 0.0 if behind else 1.0
            total += share
        self.win = share / total
