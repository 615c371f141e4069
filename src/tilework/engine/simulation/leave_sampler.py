"""Draws the leaves that an opponent may have kept, in proportion to how well they explain a turn.

This is rejection sampling, in two steps. Players hold on to good tiles from turn to turn, so a
random leave first passes with a chance that rises with its value. It then completes the rack that
the turn was made from, and passes with a chance that falls as that rack's best move gets further
ahead of the turn.
"""

import cython

from tilework.engine.core.position import BLANK_FLAG, EnginePosition, LastTurn

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, bit, count_bits, lowest_bit, to_u64
    from tilework.engine.core.layout import BLANK_BIT, POINT, RACK_SIZE, SQUARE_BITS, TILE_BITS
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.selfplay import StaticGame

# These best predict the true leaves of computers and people together: docs/simulation.md.
DOUBLING_VALUE = 23 * POINT  # a leave is twice as likely for each such gain in its value
TOP_VALUE = 40 * POINT  # up to this, which few reach
HALVING_LOSS = 2 * POINT  # it is half as likely for each such loss of equity by the turn
BLIND_PERCENT = 15  # of the draws ignore that loss, in case the player missed something
MAX_TRIES = 16  # a turn that so few leaves explain is more likely a mistake, and is then ignored
USUAL_KEPT = 3  # tiles, after a turn that nobody saw

MAX_DRAWS = 64  # for one leave, so that a table of absurd values cannot stall it


def kept_count(position: EnginePosition, turn: LastTurn) -> int:
    """How many of the tiles now on the rack were there before the turn."""
    used = len(turn.cells) + turn.exchanged
    return min(RACK_SIZE - used if used else USUAL_KEPT, position.rack_sizes[turn.opponent])


class LeaveSampler:
    """For one turn, which was made on ``game.board``. Any ``known`` tiles were part of the leave.

    A turn with no tiles is one that nobody saw, so only the leave's value counts.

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
        self.bag_size = position.bag_size + (drawn if tiles else 0)
        self.is_seen = bool(tiles or turn.exchanged)

    def draw(self, pool: bytes, seed: int) -> bytes:
        """The leave's unknown tiles, from the pool."""
        tiles, count, start = as_bytes(pool), len(pool), to_u64(seed)
        held, held_count = as_bytes(self.held), len(self.held)
        with cython.nogil:
            self.game.reset(2, tiles, count, start)
            for place in range(held_count):
                self.game.racks[place] = held[place]
            self.game.rack_sizes[0] = min(self.rack_size, held_count + count)
            self.game.bag_start = max(count - self.bag_size, 0)
            self.find(held_count)
        rack = self.game.rack
        leave = [rack.tiles[place] for place in range(rack.size) if self.kept >> place & 1]
        for code in self.known:
            leave.remove(code)
        return bytes(leave)

    def find(self, held_count: int) -> None:
        if self.is_seen and self.game.random_below(100) >= BLIND_PERCENT:
            for _ in range(MAX_TRIES):
                self.draw_usual(held_count)
                self.game.search.find(self.game.max_exchange())
                equity = self.score * POINT + self.game.rack.leave_values[self.kept]
                if self.game.search.equity - equity <= self.tolerance(HALVING_LOSS):
                    return
        self.draw_usual(held_count)

    def draw_usual(self, held_count: int) -> None:
        """Complete the rack with a leave such as players keep, whatever the turn scored."""
        for _ in range(MAX_DRAWS):
            for place in range(self.game.rack_sizes[0] - held_count):
                other = place + self.game.random_below(self.game.bag_end - place)
                tile = self.game.bag[other]
                self.game.bag[other] = self.game.bag[place]
                self.game.bag[place] = self.game.racks[held_count + place] = tile
            self.game.load_rack(self.leaves)
            self.find_kept()
            shortfall = TOP_VALUE - self.game.rack.leave_values[self.kept]
            if not self.game.bag_size() or shortfall <= self.tolerance(DOUBLING_VALUE):
                return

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

    def tolerance(self, halving: int) -> int:
        """A random amount, which passes each multiple of ``halving`` with a chance of a half."""
        halvings = lowest_bit(bit(30) | self.game.random_below(1 << 30))
        return halvings * halving + self.game.random_below(halving)
