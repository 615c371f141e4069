"""The most that the mover can gain with their last few tiles, since the opponent may always pass.

Against passes the mover gains at most twice the other rack plus their *total*: their scores, less
the points of any tiles never played. Plays outside each other's zones commute, so the best total is
either a sum of plays that are listed now, or begins with one whose ends a later play *follows*.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, lowest_bit, to_int
    from tilework.engine.core.layout import RACK_SIZE, SQUARES, SUBSETS, first_square, flip
    from tilework.engine.endgame.incremental import (
        COVER_MASK,
        NO_PLAY,
        UNBOUNDED,
        USED_MASK,
        USED_SHIFT,
        EndgamePlayer,
    )
    from tilework.engine.endgame.last_tiles import LastTiles
    from tilework.engine.endgame.path import MAX_PLIES, SearchPath
    from tilework.engine.movegen.move_list import MoveList

    MOST_TILES = 5  # with more, few plays keep as few as two
    MARGIN = 10  # a rack that seems further above alpha than this is not worth bounding
    FOLLOW_WORK = 10


class Ceiling:
    """A bound is only as tight as it needs to be: one not above alpha may be far too high.

    Attributes:
        most: for each subset, the best total from listed plays, as if none blocked another.
        totals: at ``ply * SUBSETS + subset``, for up to three tiles, a bound on any total.
        has_totals: at each ply, whether they are known. The search clears it.
        bounds: its scores are the most that each listed play can gain.
        work: that of the latest `bound`.
    """

    def __init__(self, path: SearchPath) -> None:
        self.path = path
        self.last = LastTiles(path)
        self.bounds = MoveList()
        self.work = 0
        if not cython.compiled:
            self.most = [0] * SUBSETS
            self.totals = [0] * (MAX_PLIES * SUBSETS)
            self.has_totals = [False] * MAX_PLIES
            self.follow_ups = [0] * RACK_SIZE
            self.nearness = [0] * SQUARES

    def last_tile(self, mover: EndgamePlayer, their_points: int, alpha: int) -> int:
        """The most that the mover can gain, if they have one tile. It needs no list at this ply."""
        if count_bits(mover.held) > 1:
            return UNBOUNDED
        floor = alpha - 2 * their_points
        score = to_int(mover.best_scores[mover.listed * SUBSETS + mover.held])
        if score >= 0 and score > floor:
            return UNBOUNDED
        code = mover.rack.tiles[lowest_bit(mover.held)]
        score = max(score, self.last.best_single(mover.listed, code, floor))
        return score + 2 * their_points if score >= 0 else their_points - mover.points[mover.held]

    def earlier_total(self, player: EndgamePlayer) -> int:
        """If the player who just moved kept three tiles, their total on the board before that."""
        if count_bits(player.held) == 3 and self.has_totals[self.path.ply - 1]:
            return self.totals[(self.path.ply - 1) * SUBSETS + player.held]
        return UNBOUNDED

    def bound(self, mover: EndgamePlayer, opponent: EndgamePlayer, alpha: int) -> int:
        """The most that the mover can gain. If that is above alpha, it may fill ``bounds``."""
        self.work = 0
        tiles, their_points = count_bits(mover.held), opponent.points[opponent.held]
        floor = alpha - 2 * their_points
        # A threat to go out bounds the plays more cheaply.
        if opponent.best_scores[opponent.listed * SUBSETS + opponent.held] != NO_PLAY:
            return UNBOUNDED
        if not 2 <= tiles <= MOST_TILES or self.tabulate(mover) > floor + MARGIN:
            return UNBOUNDED
        if tiles <= 3 and self.path.ply >= 2 and self.has_totals[self.path.ply - 2]:
            total = self.bound_rack(mover, floor)
            if total <= floor:
                return total + 2 * their_points
            self.tabulate(mover)
        return self.bound_plays(mover, their_points, alpha)

    def tabulate(self, mover: EndgamePlayer) -> int:
        """Fill ``most``, and return it for the whole rack."""
        held, row = mover.held, self.path.ply * SUBSETS
        part = held & -held
        while part:  # smaller subsets first
            lowest = part & -part
            others = rest = part ^ lowest
            total = self.most[others] - mover.points[lowest]
            total = max(total, mover.best_scores[row + mover.canonical[part]])
            while rest:
                score = mover.best_scores[row + mover.canonical[part ^ rest]]
                total = max(total, score + self.most[rest])
                rest = (rest - 1) & others
            self.most[part] = self.totals[row + part] = total
            part = (part - held) & held
        return self.most[held]

    def bound_rack(self, mover: EndgamePlayer, floor: int) -> int:
        """A bound on the total of two or three tiles, from the totals of the mover's last turn.

        Those cover every way to play outside the zones made since. A way that enters them begins
        with a play no further from them than its tiles can reach, so only those are followed up.
        """
        ply, held = self.path.ply, mover.held
        row = ply * SUBSETS
        part = held
        while part:
            earlier = self.totals[row - 2 * SUBSETS + mover.canonical[part]]
            self.totals[row + part] = max(self.totals[row + part], earlier)
            part = (part - 1) & held
        if self.totals[row + held] > floor:
            return UNBOUNDED
        for square in range(SQUARES):
            self.nearness[square] = 0
        for index in range(self.path.end_counts[ply - 2], self.path.end_counts[ply]):
            if not self.path.board.cells[self.path.ends[index]]:
                self.mark_near(self.path.ends[index], count_bits(held))
        for index in range(mover.starts[ply] + 1, mover.ends[ply]):
            square = first_square(mover.plays.moves[index])
            used = mover.plays.equities[index] >> USED_SHIFT & USED_MASK
            nearness = to_int(self.nearness[square])
            if used & (used - 1):
                nearness = max(nearness, self.nearness[self.path.after[square]]) >> 1
            if nearness and used != held:
                self.follow(mover, index, mover.remainders[held * SUBSETS + used], floor)
                if self.totals[row + held] > floor:
                    return UNBOUNDED
        total = self.totals[row + held]
        rest = held
        while rest:  # one tile may be played on its own, in a new zone
            tile = rest & -rest
            rest ^= tile
            total = max(total, self.most[tile] + self.totals[row + mover.canonical[held ^ tile]])
        return total

    def mark_near(self, square: int, nearness: int) -> None:
        """Mark an empty square, and with one less at each step, those that it could join."""
        if square & 15 and self.nearness[square] < nearness:
            other = flip(square)
            self.nearness[square] = self.nearness[other] = nearness
            if nearness > 1:
                self.mark_near(self.path.before[square], nearness - 1)
                self.mark_near(self.path.after[square], nearness - 1)
                self.mark_near(self.path.before[other], nearness - 1)
                self.mark_near(self.path.after[other], nearness - 1)

    def bound_plays(self, mover: EndgamePlayer, their_points: int, alpha: int) -> int:
        """Fill ``totals`` and ``bounds``, and return the highest bound."""
        floor, ply = alpha - 2 * their_points, self.path.ply
        start, end = mover.starts[ply], mover.ends[ply]
        self.bounds.add(0, their_points - mover.points[mover.held], 0)
        for index in range(start + 1, end):
            used = mover.plays.equities[index] >> USED_SHIFT & USED_MASK
            kept = to_int(mover.remainders[mover.held * SUBSETS + used])
            total = to_int(UNBOUNDED) if kept else 0
            may_prune = to_int(
                count_bits(kept) < 3 and mover.plays.scores[index] + self.most[kept] <= floor
            )
            if kept and (count_bits(used) < 3 or may_prune):
                total = self.follow(mover, index, kept, floor)
            self.bounds.add(kept, total, 0)
        self.has_totals[ply] = True
        highest = self.bounds.scores[0]
        for index in range(1, end - start):
            total = self.totals[ply * SUBSETS + to_int(self.bounds.moves[index])]
            total = max(total, self.bounds.scores[index]) + 2 * their_points
            self.bounds.scores[index] = mover.plays.scores[start + index] + total
            highest = max(highest, self.bounds.scores[index])
        return highest

    def follow(self, mover: EndgamePlayer, index: int, kept: int, floor: int) -> int:
        """Raise ``totals`` by the ways in which one or two more tiles can follow a play.

        Returns the best total of the kept tiles, if they are that few and one of them follows.
        """
        self.work += FOLLOW_WORK
        since, score = self.path.ply, mover.plays.scores[index]
        self.path.make(mover.plays.moves[index], mover.plays.equities[index] & COVER_MASK)
        takes_pairs = to_int(count_bits(kept) in (2, count_bits(mover.held) - 1))
        best = to_int(UNBOUNDED)
        rest = kept
        while rest:
            place = lowest_bit(rest)
            rest &= rest - 1
            code, others = mover.rack.tiles[place], kept ^ (1 << place)
            alone = self.last.best_single(since, code, floor - score - self.most[others])
            self.follow_ups[place] = alone
            self.raise_total(mover, others, score + alone)
            if not others:
                best = alone
            earlier = others & ~rest if takes_pairs else 0
            while earlier:
                partner = lowest_bit(earlier)
                earlier &= earlier - 1
                unused = others ^ (1 << partner)
                limit = floor - score - self.most[unused]
                total = alone + self.follow_ups[partner]
                if total > limit:
                    total = self.last.best_single(since, code, limit // 2)
                    total += self.last.best_single(since, mover.rack.tiles[partner], limit - total)
                total = max(
                    total,
                    alone + self.most[1 << partner],
                    self.follow_ups[partner] + self.most[1 << place],
                    self.last.best_pair(code, mover.rack.tiles[partner], limit),
                )
                self.raise_total(mover, unused, score + total)
                if not unused:
                    best = total
        self.path.unmake()
        return best

    def raise_total(self, mover: EndgamePlayer, unused: int, total: int) -> None:
        """Record a total for all the tiles but these, while the first play is on the board."""
        part = mover.remainders[mover.held * SUBSETS + mover.canonical[unused]]
        at = (self.path.ply - 1) * SUBSETS + part
        self.totals[at] = max(self.totals[at], total)
