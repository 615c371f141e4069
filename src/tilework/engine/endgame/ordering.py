"""Move ordering and upper bounds for the endgame, from the lists of plays that both sides have.

An estimate only orders the search. An upper bound is certain, and prunes most plays unsearched.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, mix64, to_int
    from tilework.engine.core.layout import LINES, SUBSETS, first_square
    from tilework.engine.endgame.incremental import (
        COVER_MASK,
        NO_PLAY,
        UNBOUNDED,
        USED_MASK,
        USED_SHIFT,
        EndgamePlayer,
    )
    from tilework.engine.endgame.path import SearchPath
    from tilework.engine.endgame.transposition import HINT_MASK
    from tilework.engine.movegen.move_list import MoveList

    MAX_THREATS = 8
    OUT_BONUS = 5000  # ranks a threat to go out above all others
    HINT_BONUS = 20000  # puts the table's move first


class Outlook:
    """What each subset of a rack could do next turn, with the plays listed now.

    Attributes:
        outs: the top score of a play that uses all its tiles, or `NO_PLAY`.
        net_gains: the best score of one play from it, less twice the points of the tiles that it
            keeps: the gain if the opponent then goes out.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.outs = [0] * SUBSETS
            self.net_gains = [0] * SUBSETS

    def tabulate(self, player: EndgamePlayer) -> None:
        held, row = player.held, player.listed * SUBSETS
        part = held & -held
        while part:  # smaller subsets first
            gain = self.outs[part] = to_int(player.best_scores[row + player.canonical[part]])
            rest = part
            while rest:
                tile = rest & -rest
                rest ^= tile
                gain = max(gain, self.net_gains[part ^ tile] - 2 * player.points[tile])
            self.net_gains[part] = gain
            part = (part - held) & held


class MoveOrderer:
    """Estimates a play by assuming the opponent replies with the best *threat* it does not block.

    The threats are the opponent's best play on each line, so one play seldom blocks many. They
    are ranked lazily: the next is found only when a play blocks all those found so far.

    Attributes:
        order: a stack of each ply's moves worth searching. An entry's three fields hold the index
            of the play, its upper bound and its estimate.
    """

    def __init__(self, path: SearchPath) -> None:
        self.path = path
        self.order = MoveList()
        self.own, self.theirs = Outlook(), Outlook()
        self.count = 0
        if not cython.compiled:
            self.line_best = [0] * LINES
            self.line_strength = [0] * LINES
            self.scores = [0] * MAX_THREATS
            self.kept = [0] * MAX_THREATS
            self.zones = [0] * (MAX_THREATS * LINES)

    def hint_for(self, move: int) -> int:
        return to_int(mix64(move + 1) & HINT_MASK)

    def prepare(self, mover: EndgamePlayer, opponent: EndgamePlayer) -> None:
        """Both need a list at this ply."""
        self.own.tabulate(mover)
        self.theirs.tabulate(opponent)
        self.count = 0
        for line in range(LINES):
            self.line_strength[line] = NO_PLAY
        row = opponent.held * SUBSETS
        for index in range(opponent.starts[opponent.listed] + 1, opponent.ends[opponent.listed]):
            used = opponent.plays.equities[index] >> USED_SHIFT & USED_MASK
            kept = opponent.remainders[row + used]
            follow_up = self.theirs.net_gains[kept] if kept else OUT_BONUS
            strength = opponent.plays.scores[index] + follow_up
            line = first_square(opponent.plays.moves[index]) >> 4
            if strength > self.line_strength[line]:
                self.line_strength[line] = strength
                self.line_best[line] = index
        self.add_threat(opponent)

    def add_threat(self, opponent: EndgamePlayer) -> None:
        """Rank the next threat. The last is the pass, which nothing blocks."""
        top = 0  # line 0 is the border, so it means none
        if self.count < MAX_THREATS - 1:
            for line in range(1, LINES):
                if self.line_strength[line] > self.line_strength[top]:
                    top = line
        self.line_strength[top] = NO_PLAY
        index = self.line_best[top] if top else opponent.starts[opponent.listed]
        self.scores[self.count] = opponent.plays.scores[index]
        self.kept[self.count] = opponent.kept_after(opponent.plays.equities[index])
        self.path.make(opponent.plays.moves[index], opponent.plays.equities[index] & COVER_MASK)
        self.path.find_zone(self.path.ply - 1, self.zones, self.count * LINES)
        self.path.unmake()
        self.count += 1

    def add_moves(
        self,
        mover: EndgamePlayer,
        opponent: EndgamePlayer,
        ceilings: MoveList,
        hint: int,
        alpha: int,
    ) -> int:
        """Add the moves that do not go out and may gain more than alpha.

        Returns an upper bound on those left out. ``ceilings`` is `Ceiling.bounds`, or empty.
        """
        stalled = opponent.points[opponent.held] - mover.points[mover.held]
        highest = to_int(-UNBOUNDED)
        start, row = mover.starts[mover.listed], mover.held * SUBSETS
        for index in range(start, mover.ends[mover.listed]):
            move, detail = mover.plays.moves[index], mover.plays.equities[index]
            kept = to_int(mover.remainders[row + (detail >> USED_SHIFT & USED_MASK)])
            if not kept or (mover.excluded.count and not mover.allows(move)):
                continue
            line, threat = first_square(move) >> 4, 0
            while self.zones[threat * LINES + line] & detail & COVER_MASK:
                threat += 1
                if threat == self.count:
                    self.add_threat(opponent)
            estimate = mover.plays.scores[index] - self.scores[threat]
            bound = ceilings.scores[index - start] if ceilings.count else to_int(UNBOUNDED)
            left = self.kept[threat]
            if not left:
                estimate -= 2 * mover.points[kept]
                bound = min(bound, estimate)
            elif self.own.outs[kept] != NO_PLAY:
                estimate += self.own.outs[kept] + 2 * opponent.points[left]
            else:
                estimate += self.own.net_gains[kept] - self.theirs.net_gains[left]
            if not move and self.path.after_pass():
                bound = estimate = stalled
            elif not move:  # the opponent may pass too
                bound, estimate = min(bound, stalled), min(estimate, stalled)
            if bound <= alpha:
                highest = max(highest, bound)
                continue
            if hint and hint == self.hint_for(move):
                estimate += HINT_BONUS
            self.order.add(index, bound, estimate)
        return highest

    def cost(self, mover: EndgamePlayer, entry: int) -> int:
        """The likely cost of refuting a move: about eight times more for each tile it keeps."""
        kept = mover.kept_after(mover.plays.equities[self.order.moves[entry]])
        return 1 << 3 * (count_bits(kept) - 1)

    def select(self, first: int, end: int) -> None:
        """Bring the best estimate in this part of ``order`` to its front."""
        estimates = self.order.equities
        best, highest = first, estimates[first]
        for entry in range(first + 1, end):
            if estimates[entry] > highest:
                best, highest = entry, estimates[entry]
        self.order.swap(first, best)
