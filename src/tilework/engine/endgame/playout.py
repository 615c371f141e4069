"""Plays on from a nearly empty bag, whose order is given, until the endgame begins."""

from typing import NamedTuple

import cython

from tilework.engine.evaluation.ranking import PreparedPosition

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, to_int, to_u64
    from tilework.engine.core.layout import MAX_PLAYERS, RACK_SIZE, STALLED_ROUNDS
    from tilework.engine.selfplay import StaticGame


class EndgameStart(NamedTuple):
    """The state of a game once its bag is empty.

    Attributes:
        lead: the spread, for the player who made the first move.
        sign: 1 if that player is on turn, -1 if the other is, 0 if the game is over.
        racks: that of the player on turn, then the other's.
        static_moves: how many the player who made the first move has made since, and the other.
    """

    lead: int
    sign: int
    racks: tuple[bytes, bytes]
    static_moves: tuple[int, int]


class BagPlayout:
    """After the first move, both sides make their best static move without seeing the bag."""

    def __init__(self, game: StaticGame) -> None:
        self.game = game

    def play(
        self, prepared: PreparedPosition, move: int, score: int, bag: bytes, opponent_rack: bytes
    ) -> EndgameStart:
        """The mover draws from the end of the bag. The board is left in ``game``."""
        position, self.leaves = prepared.position, prepared.leaves
        self.game.board.copy_from(prepared.board)
        self.game.reset(2, as_bytes(bag), 0, 0)  # with nothing to shuffle: the order is given
        self.game.scoreless = min(position.scoreless, STALLED_ROUNDS * MAX_PLAYERS)
        for code in bag:
            self.game.bag[self.game.bag_end] = code
            self.game.bag_end = self.game.bag_end + 1
        for seat, rack in enumerate((position.rack, opponent_rack)):
            self.game.rack_sizes[seat] = len(rack)
            for place, code in enumerate(rack):
                self.game.racks[seat * RACK_SIZE + place] = code
        first, points = to_u64(move), to_int(score)
        with cython.nogil:
            turns = self.empty_bag(first, points)
        lead = position.scores[0] - position.scores[1]
        lead += self.game.scores[0] - self.game.scores[1]
        turn = self.game.turn
        racks = self.rack_of(turn), self.rack_of(1 - turn)
        sign = 0 if self.game.over else 1 - 2 * turn
        return EndgameStart(lead, sign, racks, (turns // 2, turns - turns // 2))

    def rack_of(self, seat: int) -> bytes:
        first, size = seat * RACK_SIZE, self.game.rack_sizes[seat]
        return bytes([self.game.racks[first + place] for place in range(size)])

    def empty_bag(self, move: int, score: int) -> int:
        """Returns the number of static moves."""
        turns = 0
        while True:
            self.game.board.place(move)
            self.game.make_move(move, score)
            if self.game.over or not self.game.bag_size():
                return turns
            turns += 1
            self.game.find_static_move(self.leaves)
            move, score = self.game.search.move, self.game.search.score
