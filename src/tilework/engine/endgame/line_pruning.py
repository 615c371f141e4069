"""Prunes a node's plays by `LineCeiling`, supposing that the opponent makes one reply, then passes.

A reply commutes with every play outside its zone, so one bound, with the reply already on the
board, serves for all of those. The pass is never pruned, since a bingo might follow it.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, to_int
    from tilework.engine.core.layout import LINES, first_square
    from tilework.engine.endgame.ceiling import Ceiling
    from tilework.engine.endgame.incremental import COVER_MASK, UNBOUNDED, EndgamePlayer
    from tilework.engine.endgame.line_ceiling import LineCeiling
    from tilework.engine.endgame.line_words import LineWords
    from tilework.engine.endgame.ordering import MoveOrderer
    from tilework.engine.endgame.path import SearchPath

    LEAST_DEPTH = 8
    LEAST_TILES = 4  # `Ceiling` is quicker for fewer
    MOST_WITH_TWO_BLANKS = 5  # tiles; more make too many words
    LEAST_COST = 800  # of searching the plays, as `MoveOrderer.cost` counts it
    LEAST_CEILING_COST = 200
    REPLIES = 3
    REPLY_MARGIN = 15  # how far above alpha the listed plays may add up, with the reply counted


class LinePruning:
    """It removes moves from the top of the orderer's stack, from entry ``first`` on.

    Attributes:
        always: whether to prune even where searching would be quicker, as small tests need.
        excess: by how much the listed plays seem to beat alpha against passes.
        tried: the zones of the replies tried at this node.
        highest: an upper bound on the moves removed at this node.
    """

    def __init__(self, path: SearchPath, ceiling: Ceiling, orderer: MoveOrderer) -> None:
        self.path, self.ceiling, self.orderer = path, ceiling, orderer
        self.order = self.orderer.order
        self.words = LineWords(path)
        self.lines = LineCeiling(self.words)
        self.always = False
        self.excess = self.highest = self.work = 0
        if not cython.compiled:
            self.zone = [0] * LINES
            self.tried = [0] * LINES

    def applies(self, mover: EndgamePlayer) -> bool:
        tiles = count_bits(mover.held)
        if count_bits(mover.held & mover.rack.places[0]) > 1 and tiles > MOST_WITH_TWO_BLANKS:
            return False
        return self.always or (mover.depth >= LEAST_DEPTH and tiles >= LEAST_TILES)

    def prepare(
        self, mover: EndgamePlayer, opponent: EndgamePlayer, first: int, alpha: int
    ) -> bool:
        """Begin a node. Returns whether `prune` is worth calling."""
        self.highest, self.work = -UNBOUNDED, 0
        if self.is_cheap(mover, first, LEAST_COST):
            return False
        self.excess = self.ceiling.tabulate(mover) + 2 * opponent.points[opponent.held] - alpha
        for line in range(LINES):
            self.tried[line] = 0
        if self.excess > 0 and self.next_reply(opponent) < 0:
            return False
        self.words.load(mover)
        return True

    def prune(self, mover: EndgamePlayer, opponent: EndgamePlayer, first: int, alpha: int) -> None:
        if self.excess <= 0:
            self.suppose(mover, opponent, opponent.starts[opponent.listed], first, alpha)
        for _ in range(REPLIES):
            reply = -1 if self.is_cheap(mover, first, LEAST_COST) else self.next_reply(opponent)
            if reply < 0:
                break
            self.suppose(mover, opponent, reply, first, alpha)

    def finish(self, mover: EndgamePlayer, opponent: EndgamePlayer, first: int, alpha: int) -> int:
        """Bound what is left by `Ceiling`, which is tighter but slower. Returns ``highest``."""
        if self.is_cheap(mover, first, LEAST_CEILING_COST):
            return self.highest
        self.ceiling.bound(mover, opponent, alpha)
        self.work += self.ceiling.work
        if self.ceiling.bounds.count:
            end, self.order.count = self.order.count, first
            for entry in range(first, end):
                index = to_int(self.order.moves[entry]) - mover.starts[mover.listed]
                self.keep_above(entry, self.ceiling.bounds.scores[index], alpha)
        return self.highest

    def is_cheap(self, mover: EndgamePlayer, first: int, least: int) -> bool:
        for entry in range(first, self.order.count):
            if mover.plays.moves[self.order.moves[entry]]:
                least -= self.orderer.cost(mover, entry)
                if least <= 0 or self.always:
                    return False
        return True

    def next_reply(self, opponent: EndgamePlayer) -> int:
        """The index of the best reply outside ``tried``, or -1 if it is too weak to try."""
        found, best = -1, to_int(-UNBOUNDED) if self.always else self.excess - REPLY_MARGIN - 1
        for index in range(opponent.starts[opponent.listed] + 1, opponent.ends[opponent.listed]):
            detail = opponent.plays.equities[index]
            kept = opponent.kept_after(detail)
            worth = opponent.points[opponent.held] - opponent.points[kept]
            worth = opponent.plays.scores[index] + 2 * worth
            line = first_square(opponent.plays.moves[index]) >> 4
            if worth > best and kept and not self.tried[line] & detail & COVER_MASK:
                found, best = index, worth
        return found

    def suppose(
        self, mover: EndgamePlayer, opponent: EndgamePlayer, reply: int, first: int, alpha: int
    ) -> None:
        """Remove the plays that this reply refutes."""
        detail, score = opponent.plays.equities[reply], opponent.plays.scores[reply]
        self.path.make(opponent.plays.moves[reply], detail & COVER_MASK)
        self.path.find_zone(self.path.ply - 1, self.zone, 0)
        refuted = self.lines.bound(opponent.points[opponent.kept_after(detail)], alpha + score)
        self.path.unmake()
        self.work += self.lines.work
        for line in range(LINES - 1):
            self.tried[line] |= self.zone[line]
        end, self.order.count = self.order.count, first
        for entry in range(first, end):
            index = to_int(self.order.moves[entry])
            move, cover = mover.plays.moves[index], mover.plays.equities[index] & COVER_MASK
            if self.zone[first_square(move) >> 4] & cover or self.lines.survives(move, cover):
                self.keep_above(entry, UNBOUNDED, alpha)
            else:
                self.keep_above(entry, refuted - score, alpha)

    def keep_above(self, entry: int, bound: int, alpha: int) -> None:
        """Put an entry back on the stack if this bound on it is above alpha."""
        if bound <= alpha:
            self.highest = max(self.highest, bound)
        else:
            self.order.scores[entry] = min(self.order.scores[entry], bound)
            self.order.swap(self.order.count, entry)
            self.order.count += 1
