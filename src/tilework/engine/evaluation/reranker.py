"""Reranks the top few moves by the board that each leaves and the tiles that it could draw.

This costs as much as finding a move, so only the top moves by score and leave get it. Each is
adjusted relative to the first, whose equity does not change. No move outside the top few can
therefore become the best, and a search need not find any other.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, lowest_bit, round_to_int
    from tilework.engine.core.layout import LINES, POINT, RACK_SIZE, first_square
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.evaluation.network import (
        STAGES,
        UNITS,
        BoardNetwork,
        LineFeatures,
        UnseenTiles,
    )
    from tilework.engine.movegen.best_move import BestMoveSearch
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import MAX_TOP_MOVES, MoveList, TopMoves
    from tilework.engine.movegen.rack import Rack

MARGIN = 10 * POINT  # further behind than this, a move hardly ever comes out best


class Reranker:
    """Set ``unseen``, ``bag_size`` and ``opponents`` before each turn.

    Attributes:
        line_units: the network's first layer for each line of the current board.
        sums_before, sums_after: their sums over the lines, before and after a move.
    """

    def __init__(
        self, board: EngineBoard, rack: Rack, leaves: Leaves, network: BoardNetwork | None
    ) -> None:
        self.board = board
        self.scratch = board.empty_copy()
        self.rack = rack
        self.leaves = leaves
        self.network = network
        self.unseen = UnseenTiles()
        self.features = LineFeatures(self.unseen)
        self.enabled = True
        self.bag_size, self.opponents = 0, 1
        if not cython.compiled:
            self.line_units = [0] * (LINES * UNITS)
            self.sums_before = [0] * UNITS
            self.sums_after = [0] * UNITS
            self.units = [0] * UNITS

    def find_best(self, search: BestMoveSearch, max_exchange: int) -> None:
        """Run the search, leaving in it the move that is best after reranking."""
        self.reset_top_moves(search.top_moves)
        search.find_top_moves(max_exchange)
        self.rerank(search.top_moves)
        search.pick_best()

    def best(self, search: BestMoveSearch, max_exchange: int) -> tuple[int, int, int]:
        with cython.nogil:
            self.find_best(search, max_exchange)
        return search.move, search.score, search.equity

    def rerank_list(self, found: MoveList) -> None:
        """Rerank the top moves of a complete list, just as `find_best` would."""
        top_moves = TopMoves()
        self.reset_top_moves(top_moves)
        for index in range(found.count):
            top_moves.offer(found.moves[index], found.scores[index], found.equities[index])
        self.rerank(top_moves)
        for index in range(found.count):
            for place in range(top_moves.count):
                if found.moves[index] == top_moves.moves[place]:
                    found.equities[index] = top_moves.equities[place]

    def reset_top_moves(self, top_moves: TopMoves) -> None:
        if self.bag_size and self.enabled:
            top_moves.clear(MAX_TOP_MOVES, MARGIN)
        else:
            top_moves.clear(1, 0)

    def rerank(self, top_moves: TopMoves) -> None:
        if top_moves.count < 2:
            return
        self.encode_board()
        first = self.adjustment(top_moves.moves[0])
        for index in range(1, top_moves.count):
            top_moves.equities[index] += self.adjustment(top_moves.moves[index]) - first

    def encode_board(self) -> None:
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

    def adjustment(self, move: int) -> int:
        """A move's value beyond its score and leave, up to a constant that all moves share."""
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
        board_value = self.network.evaluate(self.sums_after, stage, leave, points)
        # An open board costs the mover less when several opponents share it.
        return round_to_int(draw_value - float(board_value) / self.opponents)
