"""Rollouts, which deal the unseen tiles and play a few turns, and statistics of their outcomes."""

from collections import Counter

import cython

from tilework.engine.core.position import SPREAD_WEIGHT, Move
from tilework.engine.evaluation.ranking import PreparedPosition, unpack

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, as_doubles, mix64, to_int, to_u64
    from tilework.engine.core.layout import MAX_PLAYERS, POINT, RACK_SIZE, STALLED_ROUNDS
    from tilework.engine.selfplay import StaticGame
    from tilework.engine.simulation.horizon import Horizon


class Rollouts:
    """Runs trials on one thread. Trial ``n`` has the same deal for every candidate."""

    def __init__(self, game: StaticGame, prepared: PreparedPosition, plies: int, seed: int) -> None:
        position = prepared.position
        self.game = game
        self.horizon = Horizon(game, prepared)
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
            self.start.copy_from(self.root)
            self.start.place(self.move)
            for trial in range(trials):
                self.run_trial(offset + trial)
                outcomes[2 * trial] = self.horizon.win
                outcomes[2 * trial + 1] = self.horizon.spread
        return outcome_buffer

    def replies(self, move: int, score: int, count: int) -> list[Move]:
        """The next player's move in each of the first trials. None if the game is over."""
        self.move, self.score, self.leave = move, score, 0
        self.start.copy_from(self.root)
        self.start.place(self.move)
        replies = []
        for trial in range(to_int(count)):
            with cython.nogil:
                self.start_trial(trial)
                if self.game.over:
                    break
                self.game.find_static_move(self.leaves)
            search = self.game.search
            replies.append(
                unpack(self.start, self.game.rack, search.move, search.score, search.equity)
            )
        return replies

    def start_trial(self, trial: int) -> None:
        """Deal, and make the candidate move."""
        self.game.board.copy_from(self.start)
        self.game.reset(self.players, self.unseen, self.unseen_count, self.seed + to_u64(trial))
        self.game.scoreless = self.scoreless
        for seat in range(self.players):
            self.game.rack_sizes[seat] = self.known_sizes[seat]
            for place in range(seat * RACK_SIZE, seat * RACK_SIZE + self.known_sizes[seat]):
                self.game.racks[place] = self.known[place]
            self.game.scores[seat] = self.scores[seat]
            self.game.refill(seat, self.rack_sizes[seat])
            self.horizon.leaves[seat] = 0
        self.horizon.leaves[0] = float(self.leave) / POINT
        self.game.make_move(self.move, self.score)

    def run_trial(self, trial: int) -> None:
        self.start_trial(trial)
        ply = 0
        # Leaves mean nothing once the bag is empty, so such a game is played to its end.
        while not self.game.over and (ply < self.plies or not self.game.bag_size()):
            if ply:
                self.game.board.place(self.game.search.move)
            self.game.find_static_move(self.leaves)
            score = self.game.search.score
            self.horizon.leaves[self.game.turn] = float(self.game.search.equity) / POINT - score
            self.game.make_move(self.game.search.move, score)
            ply += 1
        self.horizon.evaluate(ply)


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
