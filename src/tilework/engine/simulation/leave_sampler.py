"""Draws the leaves that an opponent may have kept, in proportion to how well they explain a turn.

This is rejection sampling. A random leave completes the rack that the turn was made from, and is
accepted with a chance that falls as that rack's best move gets further ahead of the turn.
"""

import cython

from tilework.engine.core.position import BLANK_FLAG, EnginePosition, LastTurn

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, bit, count_bits, lowest_bit, mix64, to_u64
    from tilework.engine.core.layout import BLANK_BIT, POINT, RACK_SIZE, SQUARE_BITS, TILE_BITS
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.selfplay import StaticGame

# These three best predict the true leaves of computers and people together: docs/simulation.md.
HALVING_LOSS = 2 * POINT  # a leave is half as likely for each such loss of equity
BLIND_PERCENT = 15  # of the draws ignore the turn, in case its player missed something
MAX_TRIES = 16  # a turn that so few leaves explain is more likely a mistake, and is then ignored


def kept_count(position: EnginePosition, turn: LastTurn) -> int:
    """How many of the tiles now on the rack were there before the turn."""
    return min(RACK_SIZE - len(turn.cells) - turn.exchanged, position.rack_sizes[turn.opponent])


class LeaveSampler:
    """For one turn, which was made on ``game.board``. Any ``known`` tiles were part of the leave.

    Attributes:
        held: the tiles played, then the known ones.
        played: the tiles played, packed as a move.
        kept: the subset of ``game.rack`` that the turn would have left.
    """

    def __init__(
        self,
        game: StaticGame,
        leaves: Leaves,
        position: EnginePosition,
        turn: LastTurn,
        known: bytes,
    ) -> None:
        self.game, self.leaves, self.known = game, leaves, known
        self.score, self.exchanged = turn.score, turn.exchanged
        cells = [position.board[cell] for cell in turn.cells]
        tiles = bytes([0 if cell & BLANK_FLAG else cell for cell in cells])
        packed = [(code or BLANK_BIT) << TILE_BITS * place for place, code in enumerate(tiles)]
        self.played = sum(packed) << SQUARE_BITS
        self.held = tiles + known
        kept = kept_count(position, turn)
        self.rack_size = kept + len(tiles) + turn.exchanged
        drawn = position.rack_sizes[turn.opponent] - kept
        self.bag_size = position.bag_size + (0 if turn.exchanged else drawn)

    def draw(self, pool: bytes, seed: int) -> bytes:
        """The leave's unknown tiles, from the pool. Empty if this draw ignores the turn."""
        tiles, count, start = as_bytes(pool), len(pool), to_u64(seed)
        held, held_count = as_bytes(self.held), len(self.held)
        with cython.nogil:
            found = self.find(tiles, count, held, held_count, start)
        if not found:
            return b""
        rack = self.game.rack
        leave = [rack.tiles[place] for place in range(rack.size) if self.kept >> place & 1]
        for code in self.known:
            leave.remove(code)
        return bytes(leave)

    def find(
        self, pool: memoryview, count: int, held: memoryview, held_count: int, seed: int
    ) -> bool:
        if mix64(seed) % 100 < BLIND_PERCENT:
            return False
        for attempt in range(MAX_TRIES):
            self.game.reset(2, pool, count, seed * MAX_TRIES + to_u64(attempt))
            for place in range(held_count):
                self.game.racks[place] = held[place]
            self.game.rack_sizes[0] = held_count
            self.game.refill(0, self.rack_size)
            self.game.bag_start = max(self.game.bag_end - self.bag_size, 0)
            self.game.find_static_move(self.leaves)
            self.find_kept()
            equity = self.score * POINT + self.game.rack.leave_values[self.kept]
            if self.game.search.equity - equity <= self.tolerance():
                return True
        return False

    def find_kept(self) -> None:
        """Nobody sees the tiles of an exchange, so it is taken to be the best of its size."""
        if not self.exchanged:
            self.kept = self.game.rack.kept_after(self.played)
            return
        size = max(self.game.rack.size - self.exchanged, 0)
        self.kept = (1 << size) - 1
        for kept in range(self.game.rack.full):
            gain = self.game.rack.leave_values[kept] - self.game.rack.leave_values[self.kept]
            if count_bits(kept) == size and gain > 0:
                self.kept = kept

    def tolerance(self) -> int:
        """A random loss, which passes each `HALVING_LOSS` with a chance of a half."""
        halvings = lowest_bit(bit(30) | self.game.random_below(1 << 30))
        return halvings * HALVING_LOSS + self.game.random_below(HALVING_LOSS)
