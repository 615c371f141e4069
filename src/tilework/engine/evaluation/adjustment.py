"""What a move is worth beyond its score and leave: the tiles it could draw, and the board."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, lowest_bit, round_to_int
    from tilework.engine.core.layout import LINES, RACK_SIZE, first_square
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.evaluation.network import (
        STAGES,
        UNITS,
        BoardNetwork,
        LineFeatures,
        UnseenTiles,
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.rack import Rack


class Adjustment:
    """Call `load` once a turn, and then `of` for each move.

    Attributes:
        line_units: the network's first layer for each line of the current board.
        sums_before, sums_after: their sums over the lines, before and after a move.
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
        value = self.network.evaluate(self.sums_after, stage, self.rack.leave_values[kept], points)
        # An open board costs the mover less when several opponents share it.
        return round_to_int(draw_value - float(value) / self.opponents)
