"""What a move is worth beyond its score and leave: the draw, the board and the risk."""

import cython

if not cython.compiled:
    from math import sqrt

    from tilework.engine.core.bits import count_bits, lowest_bit, round_to_int
    from tilework.engine.core.layout import LINES, POINT, RACK_SIZE, first_square
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.evaluation.network import (
        LETTER_S,
        STAGES,
        UNITS,
        BoardNetwork,
        LineFeatures,
        UnseenTiles,
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.rack import Rack

    # In a two-player game, the log-odds of winning are the margin over a *scale*, in points.
    # These are round figures for how that scale depends on the position.
    LAST_VARIANCE = 330  # its square as the bag empties
    VARIANCE_PER_TILE = 32
    VARIANCE_PER_BLANK = 280  # for one that is still to be played
    VARIANCE_PER_S = 84
    VARIANCE_PER_OPENING = 14  # for each point by which a move improves the board
    LEAVE_PER_SCALE = 10  # this many points of leave narrow the scale by one
    NEXT_TURN = 25  # points that the opponent's turn and leave are worth


class Adjustment:
    """Call `load` once a turn, and then `of` for each move.

    Attributes:
        line_units: the network's first layer for each line of the current board.
        sums_before, sums_after: their sums over the lines, before and after a move.
        caution: the points that the mover would give to narrow the scale by one.
    """

    def __init__(
        self,
        board: EngineBoard,
        scratch: EngineBoard,
        rack: Rack,
        leaves: Leaves,
        network: BoardNetwork | None,
        unseen: UnseenTiles,
    ) -> None:
        self.board, self.scratch, self.rack = board, scratch, rack
        self.leaves, self.network, self.unseen = leaves, network, unseen
        self.features = LineFeatures(unseen)
        if not cython.compiled:
            self.line_units = [0] * (LINES * UNITS)
            self.sums_before = [0] * UNITS
            self.sums_after = [0] * UNITS
            self.units = [0] * UNITS

    def load(self, bag_size: int, opponents: int) -> None:
        self.bag_size, self.opponents = bag_size, opponents
        self.scale, self.caution = sqrt(LAST_VARIANCE + VARIANCE_PER_TILE * bag_size), 0.0
        if self.network is None:
            return
        for unit in range(UNITS):
            self.sums_before[unit] = 0
        for line in range(1, LINES - 1):
            count = self.features.find(self.board, line)
            self.network.encode_line(self.features.found, count, self.units)
            for unit in range(UNITS):
                self.line_units[line * UNITS + unit] = self.units[unit]
                self.sums_before[unit] += self.units[unit]

    def play_to_win(self, lead: int) -> None:
        """After `load`, mind the risk too. ``lead`` is as equity, and includes a good move's."""
        margin = float(lead) / POINT - NEXT_TURN
        self.caution = max(-2.0, min(margin / self.scale, 2.0))

    def of(self, move: int) -> int:
        """As equity, up to a constant that all moves share."""
        kept = self.rack.kept_after(move)
        used = self.rack.size - count_bits(kept)
        per_tile = self.leaves.draw_adjustment(self.rack, kept, self.unseen)
        draw_value = min(used, self.bag_size) * per_tile
        if self.network is None:
            return round_to_int(draw_value)
        self.scratch.copy_from(self.board)
        self.scratch.changed_lines = 0
        self.scratch.place(move)
        for unit in range(UNITS):
            self.sums_after[unit] = self.sums_before[unit]
        lines = self.scratch.changed_lines
        while lines:
            line = lowest_bit(lines)
            lines &= lines - 1
            count = self.features.find(self.scratch, line)
            self.network.encode_line(self.features.found, count, self.units)
            for unit in range(UNITS):
                self.sums_after[unit] += self.units[unit] - self.line_units[line * UNITS + unit]
        points = 0
        for place in range(self.rack.size):
            points += (kept >> place & 1) * self.board.points[self.rack.tiles[place]]
        bag_left = self.bag_size - used if first_square(move) else self.bag_size
        stage = min(bag_left + RACK_SIZE - 1, STAGES - 1)
        leave = self.rack.leave_values[kept]
        value = self.network.evaluate(self.sums_after, stage, leave, points)
        risk = 0.0
        if self.caution:
            opening = value - self.network.evaluate(self.sums_before, stage, leave, points)
            risk = self.caution * self.widening(kept, bag_left, opening)
        # An open board costs the mover less when several opponents share it.
        return round_to_int(draw_value - risk - float(value) / self.opponents)

    def widening(self, kept: int, bag_left: int, opening: int) -> float:
        """What a move adds to the scale, as equity. That harms a leader, and helps the other."""
        variance = VARIANCE_PER_TILE * (max(bag_left, 1) - self.bag_size)
        variance += VARIANCE_PER_BLANK * count_bits(kept & self.rack.places[0])
        variance += VARIANCE_PER_S * count_bits(kept & self.rack.places[LETTER_S])
        wider = (variance * POINT + VARIANCE_PER_OPENING * opening) / (2 * self.scale)
        return wider - float(self.rack.leave_values[kept]) / LEAVE_PER_SCALE
