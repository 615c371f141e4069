"""Move ordering and upper bounds for the endgame, from the lists of plays that both sides have.

An estimate only orders the search. An upper bound is certain, and prunes most plays unsearched.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.layout import LINES, SUBSETS, first_square
    from tilework.engine.endgame.incremental import COVER_MASK, USED_SHIFT, EndgameRack, UndoStack
    from tilework.engine.movegen.move_list import MoveList

    UNBOUNDED = 30000  # more than any spread
    MAX_THREATS = 8

NO_PLAY = -1000
OUT_BONUS = 5000  # ranks a threat to go out above all others


class PlayerState:
    """One player's tiles and plays at one node of the search.

    Attributes:
        held: the subset of ``tiles`` that is left.
        excluded: moves that may not be made here, though they may be later in the line.
        best_scores: for each subset, the top score of a play that uses exactly those tiles.
        net_gains: for each subset, the best score of one play from it, less twice the points of
            the tiles it keeps: the gain if the opponent goes out next turn.
    """

    def __init__(self, tiles: EndgameRack) -> None:
        self.tiles = tiles
        self.plays = MoveList()
        self.excluded = MoveList()
        self.held = 0
        if not cython.compiled:
            self.best_scores = [0] * SUBSETS
            self.net_gains = [0] * SUBSETS

    def list_plays(self, anchors: list[int]) -> None:
        self.held = self.tiles.full
        self.plays.clear()
        self.tiles.add_plays(self.plays, self.held, anchors)

    def inherit_plays(self, previous: "PlayerState", zone: list[int]) -> None:
        self.tiles.update_plays(self.plays, previous.plays, self.held, zone)

    def best_out(self) -> int:
        """The index of the top-scoring play that goes out, or -1."""
        found = -1
        for index in range(self.plays.count):
            if self.plays.equities[index] >> USED_SHIFT != self.held or not self.allows(index):
                continue
            if found < 0 or self.plays.scores[index] > self.plays.scores[found]:
                found = index
        return found

    def allows(self, index: int) -> bool:
        other = 0
        while other < self.excluded.count and self.excluded.moves[other] != self.plays.moves[index]:
            other += 1
        return other == self.excluded.count

    def tabulate(self) -> None:
        part = self.held
        while part:
            self.best_scores[part] = NO_PLAY
            part = (part - 1) & self.held
        for index in range(self.plays.count):
            used = self.plays.equities[index] >> USED_SHIFT
            self.best_scores[used] = max(self.best_scores[used], self.plays.scores[index])
        part = self.held & -self.held
        while part:  # smaller subsets first
            gain = self.best_scores[self.tiles.canonical[part]]
            rest = part
            while rest:
                tile = rest & -rest
                rest ^= tile
                gain = max(gain, self.net_gains[part ^ tile] - 2 * self.tiles.points[tile])
            self.net_gains[part] = gain
            part = (part - self.held) & self.held

    def kept_after(self, index: int) -> int:
        used = self.plays.equities[index] >> USED_SHIFT
        return self.tiles.remainders[self.held * SUBSETS + used]


class MoveOrderer:
    """Estimates a play by assuming the opponent replies with the best *threat* it does not block.

    The threats are the opponent's best play on each line, so one play seldom blocks many. They
    are ranked lazily: the next is found only when a play blocks all those found so far.
    """

    def __init__(self, undo: UndoStack) -> None:
        self.undo = undo
        self.count = self.upper_bound = 0
        if not cython.compiled:
            self.line_best = [0] * LINES
            self.line_strength = [0] * LINES
            self.scores = [0] * MAX_THREATS
            self.kept = [0] * MAX_THREATS
            self.zones = [0] * (MAX_THREATS * LINES)
            self.zone = [0] * LINES

    def prepare(self, mover: PlayerState, opponent: PlayerState) -> None:
        mover.tabulate()
        opponent.tabulate()
        self.count = 0
        for line in range(LINES):
            self.line_strength[line] = NO_PLAY
        for index in range(opponent.plays.count):
            kept = opponent.kept_after(index)
            follow_up = opponent.net_gains[kept] if kept else OUT_BONUS
            strength = opponent.plays.scores[index] + follow_up
            line = first_square(opponent.plays.moves[index]) >> 4
            if strength > self.line_strength[line]:
                self.line_strength[line] = strength
                self.line_best[line] = index

    def add_threat(self, opponent: PlayerState) -> None:
        """Rank the next threat. The last is the pass, which nothing blocks."""
        top = 0  # line 0 is the border, so it means none
        if self.count < MAX_THREATS - 1:
            for line in range(1, LINES):
                if self.line_strength[line] > self.line_strength[top]:
                    top = line
        if top:
            index = self.line_best[top]
            self.line_strength[top] = NO_PLAY
            self.scores[self.count] = opponent.plays.scores[index]
            self.kept[self.count] = opponent.kept_after(index)
            cover = opponent.plays.equities[index] & COVER_MASK
            self.undo.find_zone(opponent.plays.moves[index], cover, self.zone)
        else:
            self.scores[self.count] = 0
            self.kept[self.count] = opponent.held
            self.undo.find_zone(0, 0, self.zone)
        for line in range(LINES):
            self.zones[self.count * LINES + line] = self.zone[line]
        self.count += 1

    def estimate(self, mover: PlayerState, opponent: PlayerState, index: int) -> int:
        """The likely gain from a play that does not go out, or from the pass if the index is -1.

        Sets ``upper_bound`` to the most it can gain.
        """
        score = line = cover = 0
        kept = mover.held
        if index >= 0:
            score = mover.plays.scores[index]
            line = first_square(mover.plays.moves[index]) >> 4
            cover = mover.plays.equities[index] & COVER_MASK
            kept = mover.kept_after(index)
        threat = 0
        while True:
            if threat == self.count:
                self.add_threat(opponent)
            if not self.zones[threat * LINES + line] & cover:
                break
            threat += 1
        score -= self.scores[threat]
        left = self.kept[threat]
        if not left:
            self.upper_bound = score - 2 * mover.tiles.points[kept]
            return self.upper_bound
        self.upper_bound = UNBOUNDED
        if mover.best_scores[kept] != NO_PLAY:
            return score + mover.best_scores[kept] + 2 * opponent.tiles.points[left]
        return score + mover.net_gains[kept] - opponent.net_gains[left]
