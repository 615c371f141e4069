"""Takes a closer look at the top few moves, which are shortlisted by a quick estimate.

While there are tiles to draw, the estimate is score plus leave, and the closer look adds an
`Adjustment`. In a two-player endgame, `Lookahead` gives both. A closer look costs as much as
finding a move, so the best move is chosen from the shortlist alone. Any other move's equity is held
under a *ceiling* that keeps it behind that one, and lets a list be ranked lazily.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits
    from tilework.engine.core.layout import (
        DOWN,
        LINES,
        MIN_EQUITY,
        NO_CROSS_WORD,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        TILE_BITS,
        first_square,
        flip,
    )
    from tilework.engine.evaluation.adjustment import Adjustment
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.evaluation.lookahead import Lookahead
    from tilework.engine.evaluation.network import BoardNetwork, UnseenTiles
    from tilework.engine.movegen.best_move import BestMoveSearch
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.generator import MoveGenerator
    from tilework.engine.movegen.move_list import MoveList, TopMoves
    from tilework.engine.movegen.rack import Rack

    ESTIMATE = 0  # the methods: no closer look, `Adjustment` and `Lookahead`
    ADJUST = 1
    LOOK_AHEAD = 2
    WIDEST_MARGIN = 1000  # an adjustment may lower a move that is further behind, but not lift it
    LATE_BAG = 10  # from here on, the adjustments are larger
    REACH = 14  # points, and more for each tile held: an endgame less close is seldom turned
    REACH_PER_TILE = 3


class Reranker:
    """Set ``unseen``, ``bag_size``, ``opponents`` and ``lead`` before each turn.

    Attributes:
        enabled: otherwise a move's equity is only its score and leave.
        minds_score: otherwise it plays for points alone, and looks ahead in every endgame.
        shortlist: after `rerank_list`, the top moves with their equities.
        first_estimate, first_adjustment: those of the move that headed the shortlist.
    """

    def __init__(
        self, board: EngineBoard, rack: Rack, leaves: Leaves, network: BoardNetwork | None
    ) -> None:
        self.board, self.rack, self.leaves = board, rack, leaves
        self.unseen = UnseenTiles()
        scratch = board.empty_copy()
        self.adjustment = Adjustment(board, scratch, rack, leaves, network, self.unseen)
        self.lookahead = Lookahead(board, scratch, rack)
        self.plays = MoveList()
        self.generator = MoveGenerator(board, rack, self.plays)
        self.shortlist = TopMoves()
        self.enabled = self.minds_score = True
        self.bag_size, self.opponents, self.lead = 0, 1, 0

    def find_best(self, search: BestMoveSearch, max_exchange: int) -> None:
        """Run the search, leaving in it the best move."""
        self.clear(search.top_moves)
        search.find_top_moves(max_exchange)
        if self.choose_method(search.top_moves) == LOOK_AHEAD:
            self.plays.clear()
            for line in range(1, LINES - 1):
                self.generator.add_at_anchors(line, self.board.anchors(line))
            self.look_ahead(self.plays, search.top_moves)
        elif self.method == ADJUST and search.top_moves.count > 1:
            self.adjust(search.top_moves)
        search.pick_best()

    def best(self, search: BestMoveSearch, max_exchange: int) -> tuple[int, int, int]:
        with cython.nogil:
            self.find_best(search, max_exchange)
        return search.move, search.score, search.equity

    def rerank_list(self, found: MoveList, exchange_penalty: int) -> None:
        """Choose as `find_best` would from a complete list, and give each move its ceiling."""
        self.exchange_penalty = exchange_penalty
        self.clear(self.shortlist)
        for index in range(found.count):
            self.shortlist.offer(found.moves[index], found.scores[index], found.equities[index])
        if self.choose_method(self.shortlist) == ESTIMATE:
            return
        if self.method == LOOK_AHEAD:
            self.look_ahead(found, self.shortlist)
        else:
            self.adjust(self.shortlist)
        self.best_equity = self.shortlist.equities[self.shortlist.best_index()]
        for index in range(found.count):
            found.equities[index] = self.ceiling(found.moves[index], found.equities[index])

    def equity(self, move: int, score: int) -> int:
        """After `rerank_list`, the equity of any play or exchange, listed or not."""
        plain = score * POINT + self.rack.leave_values[self.rack.kept_after(move)]
        plain -= 0 if first_square(move) else self.exchange_penalty
        if self.method == ESTIMATE:
            return plain
        estimate = self.lookahead.estimate(move, score) if self.method == LOOK_AHEAD else plain
        if estimate > self.first_estimate:  # a phony, which need not stay behind the best move
            if self.method == LOOK_AHEAD:
                return self.lookahead.play_out(move, score, MIN_EQUITY)
            return plain
        if self.method == LOOK_AHEAD:
            return self.ceiling(move, estimate)
        return min(self.ceiling(move, estimate), plain + self.gain(move))

    def as_listed(self, move: int) -> int:
        """A play that can be written both across and down is listed only across."""
        square = first_square(move)
        if square < DOWN:
            return move
        if not self.board.tile_count and self.board.start == self.board.start_down:
            return move - DOWN
        is_one_tile = not move >> SQUARE_BITS + TILE_BITS
        if is_one_tile and self.board.cross_scores[square] != NO_CROSS_WORD:
            return move - square + flip(square)
        return move

    def ceilings_are_exact(self) -> bool:
        return self.method != ADJUST

    def ceiling(self, move: int, estimate: int) -> int:
        for place in range(self.shortlist.count):
            if move == self.shortlist.moves[place]:
                return self.shortlist.equities[place]
        if self.method == ADJUST and estimate >= self.first_estimate - WIDEST_MARGIN:
            return self.best_equity - 1
        return min(estimate, self.best_equity - 1)

    def clear(self, shortlist: TopMoves) -> None:
        """Further down or further behind than this, a move hardly ever comes out best."""
        if not self.bag_size or not self.enabled:
            shortlist.clear(1, 0)
        elif self.bag_size > LATE_BAG:
            shortlist.clear(6, 6 * POINT)
        else:
            shortlist.clear(10, WIDEST_MARGIN)

    def choose_method(self, shortlist: TopMoves) -> int:
        """``shortlist`` is by score and leave."""
        self.method = ESTIMATE
        if not self.enabled or not shortlist.count:
            return self.method
        if self.bag_size:
            self.method = ADJUST
        elif (
            self.opponents == 1
            and 0 < self.unseen.total <= RACK_SIZE
            and self.is_in_doubt(shortlist)
        ):
            self.method = LOOK_AHEAD
        return self.method

    def is_in_doubt(self, shortlist: TopMoves) -> bool:
        """Whether better play than the greedy move might well change who wins the endgame."""
        if not self.minds_score:
            return True
        reach = REACH + REACH_PER_TILE * self.rack.size
        outlook = self.lead + shortlist.equities[0] // POINT
        kept = count_bits(self.rack.kept_after(shortlist.moves[0]))
        if not kept:
            return -reach < outlook <= 0
        # A rule of thumb for the rest of the game. Going out would gain twice the other rack.
        outlook += 6 + kept + 3 * self.rack.leave_values[0] // (4 * POINT)
        outlook -= 3 * self.unseen.total + 13 * self.unseen.counts[0]
        return -reach < outlook < reach

    def adjust(self, shortlist: TopMoves) -> None:
        self.adjustment.load(self.bag_size, self.opponents)
        self.first_estimate = shortlist.equities[0]
        if self.opponents == 1 and self.minds_score:
            self.adjustment.play_to_win(self.lead * POINT + self.first_estimate)
        self.first_adjustment = self.adjustment.of(shortlist.moves[0])
        for place in range(1, shortlist.count):
            shortlist.equities[place] += self.gain(shortlist.moves[place])

    def gain(self, move: int) -> int:
        """On the move that is first by score and leave, whose equity is just those."""
        return self.adjustment.of(move) - self.first_adjustment

    def look_ahead(self, plays: MoveList, shortlist: TopMoves) -> None:
        """Give every play its estimate, and shortlist them afresh."""
        self.lookahead.load(plays, self.unseen)
        shortlist.clear(8, 30 * POINT)
        for index in range(plays.count):
            move, score = plays.moves[index], plays.scores[index]
            plays.equities[index] = self.lookahead.estimate(move, score)
            shortlist.offer(move, score, plays.equities[index])
        self.first_estimate = shortlist.equities[0]
        best = MIN_EQUITY
        for place in range(shortlist.count):
            move, score = shortlist.moves[place], shortlist.scores[place]
            shortlist.equities[place] = self.lookahead.play_out(move, score, best)
            best = max(best, shortlist.equities[place])
