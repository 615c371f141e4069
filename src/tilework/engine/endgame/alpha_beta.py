"""The endgame search: negamax with alpha-beta pruning, as a limited-discrepancy search.

A node's *gain* is what its mover scores from there on, less what the opponent scores. Every line
is played to the end of the game. A player's *depth* is a budget for moves that are not first in the
order: the second costs 1, the next two cost 2, the next four 3, and so on. A result is *proved* if
no move that could change it was skipped for lack of depth.

Two passes end the game here. Requiring six gives the same gain, because a player who would play
after several passes could have made that play after the first.
"""

from collections.abc import Callable

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, mix64, to_int
    from tilework.engine.core.layout import LINES
    from tilework.engine.endgame.best_lines import BestLines
    from tilework.engine.endgame.ceiling import Ceiling
    from tilework.engine.endgame.forcing import ForcingMoves
    from tilework.engine.endgame.incremental import COVER_MASK, UNBOUNDED, EndgamePlayer
    from tilework.engine.endgame.killers import Killers
    from tilework.engine.endgame.line_pruning import LinePruning
    from tilework.engine.endgame.ordering import MoveOrderer
    from tilework.engine.endgame.path import MAX_PLIES, SearchPath
    from tilework.engine.endgame.transposition import PROVED, TableMemory, TranspositionTable
    from tilework.engine.movegen.board import EngineBoard

    NODE_WORK = 100  # what a node costs, counted in plays listed
    MOVE_WORK = 10
    CEILING_DEPTH = 3  # with less, searching the few moves allowed is quicker than bounding all
    SHARED_TILES = 5  # with fewer, a move is searched too quickly to be worth marking
    PROOF_DEPTH = 1000  # only a player who began with an unlimited depth has more than this
    DEFERRED = -1_000_000  # as an estimate: another thread was searching the move

POLL_WORK = 50_000 if cython.compiled else 500  # about a millisecond


class AlphaBeta:
    """The recursion below the end of ``path``. `negamax.EndgameSolver` starts it at the root.

    Attributes:
        poll: called regularly with the work done. It stops the search by raising.
        shares_search: whether other threads are making the same search with the same ``memory``.
        fixed_order: whether to ignore the table's order along the best line, so that of equally
            good lines an unlimited search always gives the same one.
    """

    def __init__(self, board: EngineBoard, memory: TableMemory) -> None:
        self.path = SearchPath(board)
        self.orderer = MoveOrderer(self.path)
        self.order = self.orderer.order
        self.ceiling = Ceiling(self.path)
        self.pruning = LinePruning(self.path, self.ceiling, self.orderer)
        self.forcing = ForcingMoves(self.path, self.orderer)
        self.killers = Killers(self.path)
        self.lines = BestLines()
        self.table = TranspositionTable(memory)
        self.poll: Callable[[int], None] | None = None
        self.shares_search = self.fixed_order = self.proved = False
        self.work = self.next_poll = 0

    def poll_limits(self) -> int:
        self.next_poll = self.work + POLL_WORK
        with cython.gil:
            self.table.refresh()
            if self.poll is not None:
                self.poll(self.work)
        return 0

    def key(self, mover: EndgamePlayer, opponent: EndgamePlayer) -> int:
        own = mix64(mover.keys[mover.held] + self.path.after_pass())
        return self.path.keys[self.path.ply] ^ own ^ opponent.keys[opponent.held]

    def visit(
        self, mover: EndgamePlayer, opponent: EndgamePlayer, alpha: int, beta: int, is_ahead: bool
    ) -> int:
        """The gain at the end of the path. ``is_ahead`` if it is expected to reach beta."""
        ply = self.path.ply
        self.lines.lengths[ply] = 0
        self.ceiling.has_totals[ply] = False
        # The root and the best line need moves, which only `expand` gives.
        may_stop = to_int(ply > 0 and beta - alpha == 1)
        if may_stop:
            bound = self.ceiling.last_tile(mover, opponent.points[opponent.held], alpha)
            if bound <= alpha:
                self.proved = True
                return bound
            bound = self.quick_cut(mover, opponent, beta, is_ahead)
            if bound >= beta:
                return bound
        key = self.key(mover, opponent)
        self.table.find(key)
        if may_stop and self.table.cuts_off(beta, mover.depth, opponent.depth):
            self.proved = self.table.proved
            return self.table.gain
        hint = 0 if self.fixed_order and beta - alpha > 1 else self.table.hint
        if ply and self.work >= self.next_poll:
            self.poll_limits()
        work, size = self.work, self.order.count
        own_listed, their_listed = mover.listed, opponent.listed
        gain = self.expand(mover, opponent, hint, alpha, beta)
        self.order.count, mover.listed, opponent.listed = size, own_listed, their_listed
        best = self.lines.moves[ply * MAX_PLIES]
        hint = self.orderer.hint_for(best) if self.lines.lengths[ply] else 0
        lower = upper = -1
        if ply and gain > alpha:  # the root's gain may be that with some plays excluded
            lower = PROVED if self.proved else min(opponent.depth, PROVED - 1)
        if ply and gain < beta:
            upper = PROVED if self.proved else min(mover.depth, PROVED - 1)
        self.table.store(key, hint, gain, lower, upper, self.work - work)
        return gain

    def quick_cut(
        self, mover: EndgamePlayer, opponent: EndgamePlayer, beta: int, is_ahead: bool
    ) -> int:
        """Try to reach beta with a move that needs no list: the pass, or a killer.

        It costs all the mover's depth, so that little is lost if it fails.
        """
        own_points = mover.points[mover.held]
        if self.path.after_pass():
            self.proved = True
            if opponent.points[opponent.held] - own_points >= beta:
                return opponent.points[opponent.held] - own_points
        elif self.ceiling.earlier_total(opponent) + 2 * own_points <= -beta:
            gain = self.gain_from(mover, opponent, 0, 0, 0, beta - 1, beta, mover.depth, False)
            if gain >= beta:
                return gain
        # Against more tiles the proof is large enough to repay a better choice.
        if is_ahead and count_bits(opponent.held) <= 2:
            slot = self.killers.find(mover, opponent.held)
            if slot >= 0:
                move, score = self.killers.moves[slot], self.killers.scores[slot]
                detail = self.killers.details[slot]
                return self.gain_from(
                    mover, opponent, move, score, detail, beta - 1, beta, mover.depth, False
                )
        return -UNBOUNDED

    def expand(
        self, mover: EndgamePlayer, opponent: EndgamePlayer, hint: int, alpha: int, beta: int
    ) -> int:
        """List, bound and order a node's moves, and search those that are left."""
        ply, their_points = self.path.ply, opponent.points[opponent.held]
        self.work += NODE_WORK + mover.update_plays()
        self.proved = True
        best, out = to_int(-UNBOUNDED), mover.best_out()
        if out >= 0:
            best = mover.plays.scores[out] + 2 * their_points
            if best > alpha:
                self.lines.lengths[ply + 1] = 0
                self.lines.set(ply, mover.plays.moves[out], mover.plays.scores[out], best)
                alpha = best
            if best >= beta:
                self.killers.add(mover, opponent.held, out)
                return best
        self.ceiling.bounds.clear()
        by_lines = to_int(self.pruning.applies(mover))
        if mover.depth >= CEILING_DEPTH and not by_lines:
            bound = self.ceiling.bound(mover, opponent, alpha)
            self.work += self.ceiling.work
            if bound <= alpha:
                return max(best, bound)
        self.work += opponent.update_plays()
        first = self.order.count
        self.orderer.prepare(mover, opponent)
        best = max(best, self.orderer.add_moves(mover, opponent, self.ceiling.bounds, hint, alpha))
        if by_lines:
            best = max(best, self.prune(mover, opponent, first, alpha))
        if opponent.depth > PROOF_DEPTH and beta - alpha == 1 and count_bits(opponent.held) > 2:
            self.work += self.forcing.promote(mover, opponent, first, beta)
        return max(best, self.search_moves(mover, opponent, first, alpha, beta))

    def prune(self, mover: EndgamePlayer, opponent: EndgamePlayer, first: int, alpha: int) -> int:
        """Remove moves from the order by `LinePruning`, and return an upper bound on them."""
        if self.pruning.prepare(mover, opponent, first, alpha):
            for line in range(1, LINES - 1):  # listing every line's words may outlast a limit
                self.work += self.pruning.words.list_words(line)
                if self.work >= self.next_poll:
                    self.poll_limits()
            self.pruning.prune(mover, opponent, first, alpha)
        highest = self.pruning.finish(mover, opponent, first, alpha)
        self.work += self.pruning.work
        return highest

    def search_moves(
        self, mover: EndgamePlayer, opponent: EndgamePlayer, first: int, alpha: int, beta: int
    ) -> int:
        """Search the order from entry ``first`` on. Any play that goes out has taken first place.

        A move that another thread is searching waits for a second sweep, by when its result is
        often in the table. This is the ABDADA algorithm.
        """
        end, searched = self.order.count, to_int(mover.best_out() >= 0)
        best, proved = to_int(-UNBOUNDED), True
        may_defer = to_int(self.shares_search and count_bits(mover.held) >= SHARED_TILES)
        may_defer &= to_int(beta - alpha == 1 or not self.fixed_order)
        for sweep in range(1 + may_defer):
            cost = 0
            for entry in range(first, end):
                while (entry - first + searched) >> cost:
                    cost += 1
                if not sweep:
                    self.orderer.select(entry, end)
                elif self.order.equities[entry] != DEFERRED:
                    continue
                if self.order.scores[entry] <= alpha:
                    best = max(best, self.order.scores[entry])
                    continue
                if cost > mover.depth:
                    proved = False
                    break
                index = to_int(self.order.moves[entry])
                move, score = mover.plays.moves[index], mover.plays.scores[index]
                mark = mix64(self.path.keys[self.path.ply] ^ move)
                if may_defer and cost and not self.table.claim(mark) and not sweep:
                    self.order.equities[entry] = DEFERRED
                    continue
                detail = mover.plays.equities[index]
                is_behind = self.order.equities[entry] <= alpha
                # Principal variation search: a later move has a null window, until it beats that.
                high = alpha + 1 if cost else beta
                gain = self.gain_from(
                    mover, opponent, move, score, detail, alpha, high, cost, is_behind
                )
                if high <= gain < beta:
                    gain = self.gain_from(
                        mover, opponent, move, score, detail, alpha, beta, 1, False
                    )
                if may_defer:
                    self.table.release(mark)
                best = max(best, gain)
                if gain > alpha:
                    self.lines.set(self.path.ply, move, score, gain)
                    alpha = gain
                if gain >= beta:
                    self.killers.add(mover, opponent.held, index)
                    return best
                proved = proved and self.proved
        self.proved = proved
        return best

    def gain_from(
        self,
        mover: EndgamePlayer,
        opponent: EndgamePlayer,
        move: int,
        score: int,
        detail: int,
        alpha: int,
        beta: int,
        cost: int,
        is_behind: bool,
    ) -> int:
        """What a move gains, at a cost in depth. ``is_behind`` if it should not beat alpha."""
        held, kept = mover.held, mover.kept_after(detail)
        if not kept or (not move and self.path.after_pass()):
            self.lines.lengths[self.path.ply + 1] = 0
            self.proved = True
            theirs = opponent.points[opponent.held]
            return theirs - mover.points[held] if kept else score + 2 * theirs
        self.work += MOVE_WORK
        mover.held, mover.depth = kept, mover.depth - cost
        self.path.make(move, detail & COVER_MASK)
        gain = score - self.visit(opponent, mover, score - beta, score - alpha, is_behind)
        self.path.unmake()
        mover.held, mover.depth = held, mover.depth + cost
        return gain
