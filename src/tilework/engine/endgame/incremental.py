"""Incremental move generation: one player's tiles and plays along the line being searched.

A list of plays is made from the latest one up the line. Only plays that enter the zones since
(see `path`) are dropped or generated afresh.

The equity field of a list holds a play's *details*: its cover, the tiles that it uses, and the ply
at which it was found. The pass is the first play of every list.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, lowest_bit, mix64, to_int
    from tilework.engine.core.layout import (
        LINES,
        POINT,
        SQUARE_BITS,
        SUBSETS,
        TILE_BITS,
        first_square,
    )
    from tilework.engine.endgame.path import MAX_PLIES, SearchPath
    from tilework.engine.movegen.generator import MoveGenerator
    from tilework.engine.movegen.move_list import MoveList
    from tilework.engine.movegen.rack import Rack

    NOT_HELD = 255  # in `EndgamePlayer.remainders`
    COVER_MASK = 65535
    USED_SHIFT = 16
    USED_MASK = 127
    FOUND_SHIFT = 23
    NO_PLAY = -1000  # in `EndgamePlayer.best_scores`
    UNBOUNDED = 30000  # more than any spread


class EndgamePlayer:
    """A rack at the start of the endgame, with tables for each subset of it, and its plays.

    Attributes:
        held: the subset that is left.
        depth: what is left of the player's depth: see `alpha_beta`.
        keys: a hash of the subset's tiles, which does not depend on the rest of the rack.
        canonical: the one subset that represents all those with the same tiles.
        remainders: at ``held * SUBSETS + used``, the subset that is left, or `NOT_HELD`.
        plays, starts, ends: a stack of lists, and where each ply's list lies in it.
        excluded: plays that may not be made at the root, though they may be later in the line.
        listed: the latest ply that has a list. The search restores it when it goes back.
        best_scores: at ``ply * SUBSETS + used``, the top score in that list with those tiles.
    """

    def __init__(self, path: SearchPath) -> None:
        self.path = path
        self.rack = Rack()
        self.plays, self.excluded = MoveList(), MoveList()
        self.generator = MoveGenerator(self.path.board, self.rack, self.plays)
        self.held = self.listed = self.depth = 0
        if not cython.compiled:
            self.points = [0] * SUBSETS
            self.keys = [0] * SUBSETS
            self.canonical = [0] * SUBSETS
            self.remainders = [0] * (SUBSETS * SUBSETS)
            self.starts = [0] * MAX_PLIES
            self.ends = [0] * MAX_PLIES
            self.best_scores = [0] * (MAX_PLIES * SUBSETS)
            self.zone = [0] * LINES

    def load(self, tiles: bytes) -> int:
        self.excluded.clear()
        self.rack.clear()
        for code in tiles:
            self.rack.add(code)
        with cython.nogil:
            self.build_tables()
            self.list_plays()
        return 0

    def build_tables(self) -> None:
        self.rack.build_index()
        for place in range(self.rack.size):
            top = 1 << place
            code = self.rack.tiles[place]
            for rest in range(top):
                self.points[top + rest] = self.points[rest] + self.path.board.points[code]
                self.keys[top + rest] = mix64(self.keys[rest] + code + 1)
                # Equal tiles are played from the first, so the last free place is the one kept.
                free = self.rack.places[code] & ~self.canonical[rest]
                while free & (free - 1):
                    free &= free - 1
                self.canonical[top + rest] = self.canonical[rest] | free
        for held in range(self.rack.full + 1):
            self.rack.leave_values[held] = held  # so that the generator's equity tells what is kept
            row = held * SUBSETS
            for used in range(SUBSETS):
                self.remainders[row + used] = NOT_HELD
            self.remainders[row] = self.canonical[held]
            part = held
            while part:
                self.remainders[row + self.canonical[part]] = self.canonical[held ^ part]
                part = (part - 1) & held

    def rewind(self) -> None:
        """Go back to the root."""
        self.held, self.listed = (1 << self.rack.size) - 1, 0

    def list_plays(self) -> None:
        """Make the root's list."""
        self.rewind()
        self.plays.clear()
        self.plays.add(0, 0, 0)
        for line in range(1, LINES - 1):
            self.zone[line] = self.path.board.anchors(line)
        self.add_plays(bit(LINES - 1) - 2)

    def update_plays(self) -> int:
        """Give this ply a list, if it has none. Returns the number of plays that this listed."""
        if self.listed == self.path.ply:
            return 0
        self.path.update_checks()
        lines = self.path.find_zone(self.listed, self.zone, 0)
        start, end = self.starts[self.listed], self.ends[self.listed]
        while self.plays.capacity < 2 * end - start:
            with cython.gil:
                self.plays.grow()
        moves, scores, details = self.plays.moves, self.plays.scores, self.plays.equities
        row = self.held * SUBSETS
        count = end
        for index in range(start, end):
            move = moves[count] = moves[index]
            detail = details[count] = details[index]
            scores[count] = scores[index]
            outside = to_int(self.zone[first_square(move) >> 4] & detail & COVER_MASK == 0)
            used = detail >> USED_SHIFT & USED_MASK
            count += outside & to_int(self.remainders[row + used] != NOT_HELD)
        self.plays.count = count
        self.listed = self.path.ply
        self.starts[self.listed] = end
        self.add_plays(lines)
        return self.plays.count - end

    def add_plays(self, lines: int) -> None:
        """Complete the list with the plays that put a tile in ``zone``, on these lines."""
        first_new = self.plays.count
        self.rack.full = held = self.held
        while lines:
            line = lowest_bit(lines)
            lines &= lines - 1
            empty = self.zone[line] & ~self.path.board.occupied[line]
            if empty:
                self.generator.add_at_anchors(line, empty)
        moves, scores, details = self.plays.moves, self.plays.scores, self.plays.equities
        end = self.ends[self.listed] = self.plays.count
        for index in range(first_new, end):
            square = first_square(moves[index])
            free = ~self.path.board.occupied[square >> 4] & -(1 << (square & 15))
            beyond = free
            tiles = moves[index] >> SQUARE_BITS
            while tiles:
                beyond &= beyond - 1
                tiles >>= TILE_BITS
            used = to_int(self.remainders[held * SUBSETS + details[index] - scores[index] * POINT])
            details[index] = self.listed << FOUND_SHIFT | used << USED_SHIFT | (free ^ beyond)
        row = self.listed * SUBSETS
        part = held
        while part:
            self.best_scores[row + part] = NO_PLAY
            part = (part - 1) & held
        for index in range(self.starts[self.listed], end):
            at = row + (details[index] >> USED_SHIFT & USED_MASK)
            self.best_scores[at] = max(scores[index], self.best_scores[at])

    def kept_after(self, detail: int) -> int:
        return self.remainders[self.held * SUBSETS + (detail >> USED_SHIFT & USED_MASK)]

    def best_out(self) -> int:
        """The index of the top-scoring play that goes out, or -1."""
        found = -1
        if self.best_scores[self.listed * SUBSETS + self.held] != NO_PLAY:
            for index in range(self.starts[self.listed], self.ends[self.listed]):
                if (
                    not self.kept_after(self.plays.equities[index])
                    and (found < 0 or self.plays.scores[index] > self.plays.scores[found])
                    and self.allows(self.plays.moves[index])
                ):
                    found = index
        return found

    def allows(self, move: int) -> bool:
        other = self.excluded.count if self.path.ply else 0
        while other < self.excluded.count and self.excluded.moves[other] != move:
            other += 1
        return other == self.excluded.count
