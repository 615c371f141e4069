"""Values the game where a rollout stops: seat 0's chance of winning, and its final spread.

Each seat gets a projected score, and the chances are a softmax of those. The projection and the
softmax's scale are linear in a few facts about the game, with weights fitted for each stage and
size of table by ``tools/win_chance``.
"""

import cython

from tilework.engine.evaluation.ranking import PreparedPosition
from tilework.engine.simulation.chance_model import shipped_model

if not cython.compiled:
    from tilework.engine.core.bits import as_doubles, to_int, to_u64
    from tilework.engine.core.layout import CODES, LINES, MAX_PLAYERS, RACK_SIZE, STRIDE
    from tilework.engine.selfplay import StaticGame

    # The facts: 1, a count for each of the KINDS of tile, the open lanes, and the leaves' total.
    KINDS = 4
    FACTS = 7
    # A stage's weights: FACTS for the scale, then these for each seat, from the one on turn.
    SEAT_WEIGHTS = 9  # FACTS for its projection, one for its leave, and one for its tail
    ENDINGS = 6  # the first stages are finished games, by the length of their greedy endgame
    TAIL = 1  # from this many scales behind, a seat's chance falls at a rate of its own

SMALLEST_SCALE = 0.25  # points


def exp_minus(x: float) -> float:
    """Approximately ``exp(-x)`` for x >= 0. Unlike the C library's, it is equal on all machines."""
    power = 1 / (1 + x / 256 * (1 + x / 512))
    for _ in range(8):
        power *= power
    return power


class Horizon:
    """Values the rollouts of one thread, and leaves each result in ``win`` and ``spread``.

    Attributes:
        leaves: in points, what each seat kept at its last turn. The rollout fills it in.
        first: the seat on turn, or in a finished game the one that began the greedy endgame.
        kinds: for each code, a 16-bit field for each kind of tile, so that one sum counts all.
        shares: the part of a full set that is of each kind.
    """

    def __init__(self, game: StaticGame, prepared: PreparedPosition) -> None:
        self.game = game
        self.players = len(prepared.position.scores)
        self.weight_buffer = shipped_model().weights[self.players]
        self.weights = as_doubles(self.weight_buffer)
        self.width = FACTS + self.players * SEAT_WEIGHTS
        self.least_scale = SMALLEST_SCALE
        self.stages = len(self.weight_buffer) // (8 * self.width)
        if not cython.compiled:
            self.leaves = [0.0] * MAX_PLAYERS
            self.projected = [0.0] * MAX_PLAYERS
            self.tails = [0.0] * MAX_PLAYERS
            self.facts = [0.0] * FACTS
            self.kinds = [0] * CODES
            self.shares = [0.0] * KINDS
        tiles = prepared.tiles
        size = sum(tiles.counts)
        for code, face in enumerate(tiles.faces):
            kinds = code == 0, face == "S", tiles.values[code] >= 8, face in tiles.vowels
            for kind, belongs in enumerate(kinds):
                if belongs:
                    self.kinds[code] += 1 << 16 * kind
                    self.shares[kind] += tiles.counts[code] / size

    def evaluate(self, plies: int) -> None:
        """Value the game, ``plies`` turns after the candidate.

        Unless that is 0, the last move, ``game.search.move``, is not yet on the board.
        """
        for seat in range(self.players):
            self.projected[seat] = self.game.scores[seat]
        if self.game.over and not plies:
            self.score_outcome(0)
            return
        self.describe(plies)
        row = min(self.stage, self.stages - 1) * self.width
        for wait in range(self.players):
            seat, own = (self.first + wait) % self.players, row + FACTS + wait * SEAT_WEIGHTS
            self.projected[seat] += self.weigh(own) + self.weights[own + FACTS] * self.leaves[seat]
            self.tails[seat] = self.weights[own + FACTS + 1]
        self.score_outcome(max(self.weigh(row), self.least_scale))

    def describe(self, plies: int) -> None:
        """Set ``stage``, ``first`` and ``facts``."""
        self.facts[0] = 1
        for fact in range(1, FACTS):
            self.facts[fact] = 0
        if self.game.over:
            greedy = max(min(plies, self.game.endgame_turns), 1)
            self.stage = min(greedy, ENDINGS) - 1
            self.first = (self.game.turn + greedy * (self.players - 1)) % self.players
            return
        self.stage, self.first = ENDINGS - 1 + max(self.game.bag_size(), 1), self.game.turn
        self.count_unplayed()
        self.facts[KINDS + 1] = self.count_lanes()
        for seat in range(self.players):
            self.facts[KINDS + 2] += self.leaves[seat]

    def count_unplayed(self) -> None:
        """How many more tiles of each kind are off the board than is usual."""
        counts, total = to_u64(0), self.game.bag_size()
        for index in range(self.game.bag_start, self.game.bag_end):
            counts += self.kinds[self.game.bag[index]]
        for seat in range(self.players):
            total += self.game.rack_sizes[seat]
            for place in range(self.game.rack_sizes[seat]):
                counts += self.kinds[self.game.racks[seat * RACK_SIZE + place]]
        for kind in range(KINDS):
            self.facts[1 + kind] = (counts >> 16 * kind & 0xFFFF) - total * self.shares[kind]

    def count_lanes(self) -> int:
        """The lines with room for a bingo: six squares clear of tiles, next to one that is not."""
        lanes = 0
        for line in range(1, LINES - 1):
            if line != STRIDE:
                own = self.game.board.occupied[line]
                beside = self.game.board.occupied[line - 1] | self.game.board.occupied[line + 1]
                clear = ~(own | beside) & 0xFFFE
                pairs = clear & clear >> 1
                sixes = pairs & pairs >> 2 & pairs >> 4
                lanes += to_int((sixes >> 1 | sixes << 6) & (own | beside) != 0)
        return lanes

    def weigh(self, first: int) -> float:
        total = 0.0
        for fact in range(FACTS):
            total += self.weights[first + fact] * self.facts[fact]
        return total

    def score_outcome(self, scale: float) -> None:
        """Set seat 0's ``win`` chance and ``spread``. A scale of 0 means the result is certain."""
        best_other = self.projected[1]
        for seat in range(2, self.players):
            best_other = max(best_other, self.projected[seat])
        self.spread = self.projected[0] - best_other
        top = max(best_other, self.projected[0])
        total = share = 0.0
        for seat in range(self.players - 1, -1, -1):
            behind = top - self.projected[seat]
            share = 0.0 if behind else 1.0
            if behind and scale:
                behind /= scale
                share = exp_minus(behind + self.tails[seat] * max(behind - TAIL, 0))
            total += share
        self.win = share / total
