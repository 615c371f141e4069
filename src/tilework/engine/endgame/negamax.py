"""The endgame search: negamax with alpha-beta pruning, as a limited-discrepancy search.

A node's *gain* is what its mover scores from there on, less what the opponent scores. Every line
is played to the end of the game. *Depth* is a budget for moves that are not first in the order:
the second costs 1, the next two cost 2, the next four 3, and so on. A result is *proved* if no
move that could change it was skipped for lack of depth.

Two passes end the game here. Requiring six gives the same gain, because a player who would play
after several passes could have made that play after the first.
"""

from collections.abc import Callable

import cython

if not cython.compiled:
    from tilework.engine.core.bits import mix64, to_int, to_u64
    from tilework.engine.core.layout import DOWN, LINES, TILE_BITS
    from tilework.engine.endgame.incremental import COVER_MASK, EndgameRack, UndoStack
    from tilework.engine.endgame.ordering import UNBOUNDED, MoveOrderer, PlayerState
    from tilework.engine.endgame.transposition import TranspositionTable
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import MoveList

    MAX_PLIES = 32  # 14 plays, a pass before each, and two to end

NODE_WORK = 100  # what a node costs, counted in plays listed
POLL_WORK = 50_000 if cython.compiled else 500  # a millisecond or two
TABLE_MOVE_BONUS = 20_000  # puts the table's move first


class SearchNode:
    """One ply of the line being searched.

    Attributes:
        move, cover, zone: the move that led here.
        last_pass: whether a pass now would end the game.
        order: the moves worth searching. An entry's three fields hold 1 + the index of the play
            (0 for the pass), its upper bound and its estimate.
        line, scores, length, gain: the principal variation, the best continuation found.
    """

    def __init__(self, mover: EndgameRack, opponent: EndgameRack, plies: int) -> None:
        self.mover = PlayerState(mover)
        self.opponent = PlayerState(opponent)
        self.order = MoveList()
        self.move = self.board_key = self.cover = self.length = self.gain = 0
        self.last_pass = self.proved = False
        if plies:
            self.child: SearchNode = SearchNode(opponent, mover, plies - 1)
        if not cython.compiled:
            self.zone = [0] * LINES
            self.line = [0] * MAX_PLIES
            self.scores = [0] * MAX_PLIES

    def key(self) -> int:
        racks = mix64(self.mover.tiles.keys[self.mover.held] + self.last_pass)
        return self.board_key ^ racks ^ self.opponent.tiles.keys[self.opponent.held]

    def set_best_line(self, move: int, score: int, gain: int, following: int) -> None:
        """Make the best line this move, then the first ``following`` moves of the child's."""
        self.line[0] = move
        self.scores[0] = score
        self.gain = gain
        self.length = following + 1
        for ply in range(following):
            self.line[ply + 1] = self.child.line[ply]
            self.scores[ply + 1] = self.child.scores[ply]


class EndgameSolver:
    """Searches one endgame after another with one transposition table. Not thread-safe.

    Attributes:
        poll: called regularly with the work done. It stops the search by raising, after which
            `best_line` still answers but the next search needs `load` first.
    """

    def __init__(self, board: EngineBoard) -> None:
        self.board = board
        self.undo = UndoStack(board)
        self.orderer = MoveOrderer(self.undo)
        self.table = TranspositionTable()
        self.root = SearchNode(EndgameRack(board), EndgameRack(board), MAX_PLIES)
        self.poll: Callable[[int], None] | None = None
        self.work = self.next_poll = 0

    def load(
        self, start: EngineBoard, move: int, own: bytes, theirs: bytes, last_pass: bool
    ) -> None:
        """Begin from a board with one more move made on it. Neither rack may be empty."""
        self.board.copy_from(start)
        self.board.place(move)
        self.undo.size = 0
        self.root.mover.tiles.load(own)
        self.root.opponent.tiles.load(theirs)
        self.root.mover.excluded.clear()
        self.root.last_pass = last_pass
        with cython.nogil:
            self.root.board_key = 0
            for square in range(DOWN):
                if self.board.cells[square]:
                    self.root.board_key ^= mix64(square << TILE_BITS | self.board.cells[square])
            for line in range(1, LINES - 1):
                self.root.zone[line] = self.board.anchors(line)
            self.root.mover.list_plays(self.root.zone)
            self.root.opponent.list_plays(self.root.zone)

    def exclude(self, play: int) -> None:
        """Forbid a play as the first of the line."""
        self.root.mover.excluded.add(play, 0, 0)

    def search(self, alpha: int, beta: int, depth: int) -> tuple[int, bool]:
        """The gain, or a bound on it if it lies outside the window, and whether it is proved."""
        low, high, budget = to_int(alpha), to_int(beta), to_int(depth)
        self.root.length = 0
        with cython.nogil:
            self.table.find(self.root.key())
            gain = self.expand(self.root, self.root, self.table.move, low, high, budget)
            self.table.store(self.root.key(), self.root.line[0], gain, low, high, budget, False)
        return gain, bool(self.root.proved)

    def best_line(self) -> tuple[int, list[tuple[int, int]]]:
        """The gain of the latest search's best line so far, and its moves with their scores."""
        moves = [(self.root.line[ply], self.root.scores[ply]) for ply in range(self.root.length)]
        return self.root.gain, moves

    def poll_limits(self) -> int:
        self.next_poll = self.work + POLL_WORK
        with cython.gil:
            self.table.grow_if_full()
            if self.poll is not None:
                self.poll(self.work)
        return 0

    def visit(self, node: SearchNode, parent: SearchNode, alpha: int, beta: int, depth: int) -> int:
        """The gain at a node whose move is not yet on the board."""
        key = node.key()
        node.length = 0
        self.table.find(key)
        # Only a null-window search may stop here: the others need the line, which is not stored.
        if beta - alpha == 1 and self.table.cuts_off(beta, depth):
            node.proved = self.table.proved
            return self.table.gain
        first = self.table.move
        if self.work >= self.next_poll:
            self.poll_limits()
        size = self.undo.size
        self.undo.place(node.move, node.cover)
        self.undo.find_zone(node.move, node.cover, node.zone)
        node.mover.inherit_plays(parent.opponent, node.zone)
        self.work += NODE_WORK + node.mover.plays.count
        gain = self.expand(node, parent, first, alpha, beta, depth)
        self.undo.remove(node.move, node.cover, size)
        best = node.line[0] if node.length else first
        self.table.store(key, best, gain, alpha, beta, depth, node.proved)
        return gain

    def expand(
        self, node: SearchNode, parent: SearchNode, first: int, alpha: int, beta: int, depth: int
    ) -> int:
        """Search a node's moves. The root is its own parent, and has both its lists already."""
        node.proved = True
        best = -UNBOUNDED
        out = node.mover.best_out()
        if out >= 0:
            score = node.mover.plays.scores[out]
            best = score + 2 * node.opponent.tiles.points[node.opponent.held]
            if best > alpha:
                node.set_best_line(node.mover.plays.moves[out], score, best, 0)
                alpha = best
            if best >= beta:
                return best
        if node is not parent:
            node.opponent.inherit_plays(parent.mover, node.zone)
            self.work += node.opponent.plays.count
        best = max(best, self.order_moves(node, first, alpha))
        searched = to_int(out >= 0)
        cost = searched
        for rank in range(node.order.count):
            entry = node.order.index_of_rank(rank)
            bound = node.order.scores[entry]
            if bound <= alpha:
                best = max(best, bound)
                continue
            if searched >> cost:
                cost += 1
            if cost > depth:
                node.proved = False
                break
            index = to_int(node.order.moves[entry]) - 1
            if not searched:
                gain = self.gain_from(node, index, alpha, beta, depth)
            else:
                # Principal variation search: try a null window, and search again if it fails high.
                gain = self.gain_from(node, index, alpha, alpha + 1, depth - cost)
                if gain > alpha and cost > 1 and not node.child.proved:
                    gain = self.gain_from(node, index, alpha, alpha + 1, depth - 1)
                if alpha < gain < beta:
                    gain = self.gain_from(node, index, alpha, beta, depth - 1)
            searched += 1
            best = max(best, gain)
            if gain > alpha:
                score = node.mover.plays.scores[index] if index >= 0 else 0
                node.set_best_line(node.child.move, score, gain, node.child.length)
                alpha = gain
            if gain >= beta:
                node.proved = node.child.proved
                break
            node.proved = node.proved and node.child.proved
        return best

    def order_moves(self, node: SearchNode, first: int, alpha: int) -> int:
        """Order the moves that may gain more than alpha. Returns an upper bound on the rest."""
        self.orderer.prepare(node.mover, node.opponent)
        node.order.clear()
        highest = -UNBOUNDED
        for index in range(-1, node.mover.plays.count):
            if index >= 0 and not (node.mover.kept_after(index) and node.mover.allows(index)):
                continue
            estimate = self.orderer.estimate(node.mover, node.opponent, index)
            bound = self.orderer.upper_bound
            if index < 0 and node.last_pass:
                bound = UNBOUNDED
                estimate = node.opponent.tiles.points[node.opponent.held]
                estimate -= node.mover.tiles.points[node.mover.held]
            if bound <= alpha:
                highest = max(highest, bound)
                continue
            if first == (node.mover.plays.moves[index] if index >= 0 else to_u64(0)):
                estimate += TABLE_MOVE_BONUS
            node.order.add(index + 1, bound, estimate)
        return highest

    def gain_from(self, node: SearchNode, index: int, alpha: int, beta: int, depth: int) -> int:
        """What one of the mover's plays gains, or the pass if the index is -1."""
        score = 0
        node.child.mover.held = node.opponent.held
        node.child.last_pass = index < 0
        if index >= 0:
            score = node.mover.plays.scores[index]
            node.child.move = node.mover.plays.moves[index]
            node.child.cover = node.mover.plays.equities[index] & COVER_MASK
            node.child.opponent.held = node.mover.kept_after(index)
        else:
            node.child.move = node.child.cover = 0
            node.child.opponent.held = node.mover.held
            if node.last_pass:
                node.child.length = 0
                node.child.proved = True
                theirs = node.opponent.tiles.points[node.opponent.held]
                return theirs - node.mover.tiles.points[node.mover.held]
        node.child.board_key = node.board_key ^ self.undo.key_of(node.child.move, node.child.cover)
        return score - self.visit(node.child, node, score - beta, score - alpha, depth)
