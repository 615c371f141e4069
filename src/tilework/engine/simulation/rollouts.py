"""Rollouts, which deal the unseen tiles and play a few turns, and statistics of their outcomes."""

from collections import Counter

import cython

from tilework.engine.core.position import SPREAD_WEIGHT
from tilework.engine.evaluation.ranking import PreparedPosition

if not cython.compiled:
    from math import sqrt

    from tilework.engine.core.bits import as_bytes, as_doubles, mix64, to_int, to_u64
    from tilework.engine.core.layout import MAX_PLAYERS, POINT, RACK_SIZE, STALLED_ROUNDS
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


class Rollouts:
    """Runs trials on one thread. Trial ``n`` has the same deal for every candidate."""

    def __init__(self, game: StaticGame, prepared: PreparedPosition, plies: int, seed: int) -> None:
        position = prepared.position
        self.game = game
        self.leaves = prepared.leaves
        self.root = prepared.board
        self.start = prepared.board.empty_copy()
        self.plies = plies
        self.seed = mix64(seed % 2**64) >> 1
        unknown = Counter(position.unseen) - Counter(b"".join(position.known))
        self.unseen_buffer = bytes(sorted(unknown.elements()))
        self.unseen = as_bytes(self.unseen_buffer)
        self.unseen_count = len(self.unseen_buffer)
        self.scoreless = min(position.scoreless, STALLED_ROUNDS * MAX_PLAYERS)
        self.players = len(position.scores)
        if not cython.compiled:
            self.rack_sizes = [0] * MAX_PLAYERS
            self.scores = [0] * MAX_PLAYERS
            self.known_sizes = [0] * MAX_PLAYERS
            self.known = [0] * (MAX_PLAYERS * RACK_SIZE)
            self.projected = [0.0] * MAX_PLAYERS
        for seat, size in enumerate((len(position.rack), *position.rack_sizes)):
            self.rack_sizes[seat] = size
            self.scores[seat] = position.scores[seat]
        for seat, tiles in enumerate((position.rack, *position.known)):
            self.known_sizes[seat] = len(tiles)
            for place, code in enumerate(tiles):
                self.known[seat * RACK_SIZE + place] = code

    def run(self, move: int, score: int, leave: int, first: int, count: int) -> bytearray:
        """Two native doubles for each trial from the first: the win chance and the spread."""
        self.move, self.score, self.leave = move, score, leave
        outcome_buffer = bytearray(16 * count)
        outcomes = as_doubles(outcome_buffer)
        offset, trials = to_int(first), to_int(count)
        with cython.nogil:
            self.game.board.copy_from(self.root)
            self.game.board.place(self.move)
            self.start.copy_from(self.game.board)
            for trial in range(trials):
                self.run_trial(offset + trial)
                outcomes[2 * trial], outcomes[2 * trial + 1] = self.win, self.spread
        return outcome_buffer

    def run_trial(self, trial: int) -> None:
        self.game.board.copy_from(self.start)
        self.game.reset(self.players, self.unseen, self.unseen_count, self.seed + to_u64(trial))
        self.game.scoreless = self.scoreless
        for seat in range(self.players):
            self.game.rack_sizes[seat] = self.known_sizes[seat]
            for place in range(seat * RACK_SIZE, seat * RACK_SIZE + self.known_sizes[seat]):
                self.game.racks[place] = self.known[place]
            self.game.scores[seat] = self.scores[seat]
            self.game.refill(seat, self.rack_sizes[seat])
            self.projected[seat] = 0
        self.projected[0] = float(self.leave) / POINT
        self.game.make_move(self.move, self.score)
        ply = 0
        # Leaves mean nothing once the bag is empty, so such a game is played to its end.
        while not self.game.over and (ply < self.plies or not self.game.bag_size()):
            if ply:
                self.game.board.place(self.game.search.move)
            self.game.find_static_move(self.leaves)
            score = self.game.search.score
            self.projected[self.game.turn] = float(self.game.search.equity) / POINT - score
            self.game.make_move(self.game.search.move, score)
            ply += 1
        if self.game.over:
            for seat in range(self.players):
                self.projected[seat] = 0
            self.score_outcome(ENDGAME_SCALE if ply else 0)
            return
        for wait in range(self.players):
            seat = (self.game.turn + wait) % self.players
            self.projected[seat] -= TURN_POINTS * wait / self.players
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


class RolloutStats:
    """The outcomes of one candidate's trials."""

    def __init__(self) -> None:
        self.outcomes = bytearray()
        self.count = 0

    def extend(self, outcomes: bytearray) -> None:
        """Add the next trials, as `Rollouts.run` gives them."""
        self.outcomes += outcomes
        self.count = len(self.outcomes) // 16

    def utility(self, other: "RolloutStats | None" = None) -> tuple[float, float]:
        return self.mean(1, SPREAD_WEIGHT, other)

    def mean(
        self, per_win: float, per_point: float, other: "RolloutStats | None" = None
    ) -> tuple[float, float]:
        """The mean and variance of ``per_win * win + per_point * spread`` over two or more trials.

        With ``other``, they are of the paired differences from its trials.
        """
        base = self if other is None else other
        share = 0.0 if other is None else 1.0
        own, others = as_doubles(self.outcomes), as_doubles(base.outcomes)
        count = min(self.count, base.count)
        total = squares = 0.0
        for trial in range(count):
            value = per_win * (own[2 * trial] - share * others[2 * trial])
            value += per_point * (own[2 * trial + 1] - share * others[2 * trial + 1])
            total += value
            squares += value * value
        return total / count, max(squares - total * total / count, 0.0) / (count - 1)
