"""Rollouts, which deal the unseen tiles and play a few turns."""

import cython

from tilework.engine.core.position import Move
from tilework.engine.evaluation.ranking import PreparedPosition, unpack
from tilework.engine.facade import Engine
from tilework.engine.simulation.deals import Deals

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, as_doubles, mix64, to_int, to_u64
    from tilework.engine.core.layout import (
        MAX_PLAYERS,
        MAX_TILES,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        STALLED_ROUNDS,
        TILE_BITS,
    )
    from tilework.engine.simulation.horizon import Horizon
    from tilework.engine.simulation.luck import Luck
    from tilework.engine.simulation.trials import FIELDS


class Rollouts:
    """Runs trials on one thread. Trial ``n`` has the same deal for every candidate.

    Attributes:
        kept: for each seat, how many of its tiles were not drawn at random in this trial.
    """

    def __init__(
        self, engine: Engine, prepared: PreparedPosition, deals: Deals, plies: int, seed: int
    ) -> None:
        position = prepared.position
        self.game = engine.game(position.spec)
        self.horizon = Horizon(self.game, prepared)
        self.leaves = prepared.leaves
        self.luck = Luck(self.game, self.leaves, engine.anagrams)
        self.root = prepared.board
        self.start = prepared.board.empty_copy()
        self.plies = plies
        self.seed = mix64(seed % 2**64) >> 1
        self.row_buffer, self.row_count = deals.rows, deals.period or 1
        self.rows = as_bytes(self.row_buffer)
        self.row_size = len(self.row_buffer) // self.row_count
        self.scoreless = min(position.scoreless, STALLED_ROUNDS * MAX_PLAYERS)
        self.players = len(position.scores)
        if not cython.compiled:
            self.rack_sizes = [0] * MAX_PLAYERS
            self.scores = [0] * MAX_PLAYERS
            self.kept = [0] * MAX_PLAYERS
            self.rack = [0] * RACK_SIZE
            self.hidden = memoryview(bytearray(MAX_TILES))
        for seat, size in enumerate((len(position.rack), *position.rack_sizes)):
            self.rack_sizes[seat] = size
            self.scores[seat] = position.scores[seat]
        for place, code in enumerate(position.rack):
            self.rack[place] = code

    def run(self, move: int, score: int, leave: int, first: int, count: int) -> bytearray:
        """The trials from the first, in the form that `Trials` keeps."""
        self.move, self.score, self.leave = move, score, leave
        outcome_buffer = bytearray(8 * FIELDS * count)
        outcomes = as_doubles(outcome_buffer)
        offset, trials = to_int(first), to_int(count)
        with cython.nogil:
            self.start.copy_from(self.root)
            self.start.place(self.move)
            for trial in range(trials):
                self.start_trial(offset + trial)
                outcomes[FIELDS * trial + 2] = self.luck_of_deal()
                self.play_on()
                outcomes[FIELDS * trial] = self.horizon.win
                outcomes[FIELDS * trial + 1] = self.horizon.spread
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
        self.deal(self.seed + to_u64(trial))
        self.game.scoreless = self.scoreless
        for seat in range(self.players):
            self.game.scores[seat] = self.scores[seat]
            self.horizon.leaves[seat] = 0
        self.horizon.leaves[0] = float(self.leave) / POINT
        self.kept[0] = self.rack_sizes[0]
        tiles = self.move >> SQUARE_BITS
        while tiles:
            self.kept[0] -= 1
            tiles >>= TILE_BITS
        self.game.make_move(self.move, self.score)

    def deal(self, seed: int) -> None:
        row = to_int(seed % to_u64(self.row_count)) * self.row_size
        given = hidden = row + self.players - 1
        for seat in range(1, self.players):
            self.kept[seat] = self.rows[row + seat - 1]
            hidden += self.kept[seat]
        count = row + self.row_size - hidden
        for index in range(count):
            self.hidden[index] = self.rows[hidden + index]
        self.game.reset(self.players, self.hidden, count, seed)
        self.luck.note_shuffle()
        self.game.rack_sizes[0] = self.rack_sizes[0]
        for place in range(self.rack_sizes[0]):
            self.game.racks[place] = self.rack[place]
        for seat in range(1, self.players):
            for place in range(self.kept[seat]):
                self.game.racks[seat * RACK_SIZE + place] = self.rows[given + place]
            given += self.kept[seat]
            self.game.rack_sizes[seat] = self.kept[seat]
            self.game.refill(seat, self.rack_sizes[seat])

    def luck_of_deal(self) -> float:
        """In points for the mover. Only the racks that this trial will play from count."""
        luck = 0.0
        for seat in range(1, min(self.players, self.plies + 1)):
            luck -= self.luck.of_draw(seat, self.kept[seat]) / (self.players - 1)
        if self.plies >= self.players:
            luck += self.luck.of_draw(0, self.kept[0])
        return 0 if self.game.over else luck

    def play_on(self) -> None:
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
