"""Orders moves by how small their proof is likely to be, where any that reaches beta will do.

A move that threatens to go out leaves the opponent only the replies that block it, so it is worth
making many moves just to see. Next best is one after which the mover could go out in two turns.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, mix64, to_int
    from tilework.engine.core.layout import RACK_SIZE, SUBSETS
    from tilework.engine.endgame.incremental import COVER_MASK, NO_PLAY, EndgamePlayer
    from tilework.engine.endgame.ordering import MoveOrderer
    from tilework.engine.endgame.path import SearchPath
    from tilework.engine.movegen.move_list import MoveList

    HISTORY_SIZE = 65536
    RETRIES = 4  # of a move that was forcing elsewhere, before it is forgotten
    ESTIMATE_ERROR = 15  # how far below beta a move's estimate may be
    FORCING_RANK = 2_000_000_000  # less the cost of the replies
    OUT_IN_TWO_BONUS = 30000  # above the table's move
    TRIAL_WORK = 50
    MOST_WORK = 100_000  # at one node, where no limit is checked

TRIALS = 0, 0, 0, 0, 4, 30, 200, 500  # by the opponent's tiles, which set the size of a proof


class ForcingMoves:
    """Tries the first few moves in the order, and any others that ``history`` recommends."""

    def __init__(self, path: SearchPath, orderer: MoveOrderer) -> None:
        self.path, self.orderer = path, orderer
        self.order, self.no_ceilings = self.orderer.order, MoveList()
        self.work = 0
        if not cython.compiled:
            self.trials = [0] * (RACK_SIZE + 1)
            self.history = [0] * HISTORY_SIZE
        for tiles, count in enumerate(TRIALS):
            self.trials[tiles] = count

    def promote(self, mover: EndgamePlayer, opponent: EndgamePlayer, first: int, beta: int) -> int:
        """Raise estimates in the order, from entry ``first`` on. Returns the work done."""
        end = self.order.count
        tried = min(end, first + self.trials[count_bits(opponent.held)])
        for entry in range(first, tried):
            self.orderer.select(entry, end)
        self.work = best = chosen = 0
        for entry in range(first, end):
            if self.order.equities[entry] + ESTIMATE_ERROR < beta:
                continue
            move = mover.plays.moves[self.order.moves[entry]]
            slot = to_int(mix64(move + mover.keys[mover.held]) & (HISTORY_SIZE - 1))
            if entry >= tried and not self.history[slot]:
                continue
            rank = self.order.equities[entry] = self.rank(mover, opponent, entry, beta)
            if rank > best:
                best, chosen = rank, slot
            if rank == FORCING_RANK or self.work > MOST_WORK:
                break
            if rank < FORCING_RANK // 2 and self.history[slot]:
                self.history[slot] = self.history[slot] - 1
        if best > FORCING_RANK // 2:
            self.history[chosen] = RETRIES
        return self.work

    def rank(self, mover: EndgamePlayer, opponent: EndgamePlayer, entry: int, beta: int) -> int:
        """A move's new place in the order."""
        held, own_listed, their_listed = mover.held, mover.listed, opponent.listed
        index, rank = to_int(self.order.moves[entry]), self.order.equities[entry]
        mover.held = mover.kept_after(mover.plays.equities[index])
        self.path.make(mover.plays.moves[index], mover.plays.equities[index] & COVER_MASK)
        self.work += TRIAL_WORK + mover.update_plays()
        if mover.best_scores[self.path.ply * SUBSETS + mover.held] != NO_PLAY:
            self.work += TRIAL_WORK + opponent.update_plays()
            cost = self.cost_of_replies(opponent, mover, mover.plays.scores[index] - beta)
            if cost >= 0:
                rank = FORCING_RANK - cost
        elif rank >= beta:
            ways = self.ways_out_in_two(mover)
            if ways:
                rank += OUT_IN_TWO_BONUS + 3 * min(ways, 10)
        self.path.unmake()
        mover.held, mover.listed, opponent.listed = held, own_listed, their_listed
        return rank

    def cost_of_replies(self, mover: EndgamePlayer, opponent: EndgamePlayer, alpha: int) -> int:
        """The likely cost of refuting every move here, or -1 if one seems to beat alpha."""
        out = mover.best_scores[self.path.ply * SUBSETS + mover.held]
        if out + 2 * opponent.points[opponent.held] > alpha:
            return -1
        first = self.order.count
        self.orderer.prepare(mover, opponent)
        self.orderer.add_moves(mover, opponent, self.no_ceilings, 0, alpha)
        cost = 0
        for entry in range(first, self.order.count):
            if self.order.equities[entry] > alpha:
                cost = -1
                break
            cost += self.orderer.cost(mover, entry)
        self.order.count = first
        return cost

    def ways_out_in_two(self, mover: EndgamePlayer) -> int:
        row, ways = self.path.ply * SUBSETS, 0
        part = (mover.held - 1) & mover.held
        while part:
            one = mover.best_scores[row + mover.canonical[part]]
            other = mover.best_scores[row + mover.canonical[mover.held ^ part]]
            ways += to_int(min(one, other) != NO_PLAY)
            part = (part - 1) & mover.held
        return ways
