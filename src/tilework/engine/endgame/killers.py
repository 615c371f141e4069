"""Killer moves: the replies that refuted the latest moves, to try before any list is made."""

import cython

if not cython.compiled:
    from tilework.engine.core.layout import SUBSETS
    from tilework.engine.endgame.incremental import COVER_MASK, FOUND_SHIFT, NOT_HELD, EndgamePlayer
    from tilework.engine.endgame.path import MAX_PLIES, SearchPath

    NO_BOARD = 1  # as a key; an empty board's is 0


class Killers:
    """Each ply has a slot for each subset that the opponent may hold, and slot 0 for any.

    A killer is still legal, with the same score, if the line still runs through the board on which
    it was found and no move since has touched its squares.
    """

    def __init__(self, path: SearchPath) -> None:
        self.path = path
        if not cython.compiled:
            self.moves = [0] * (MAX_PLIES * SUBSETS)
            self.boards = [0] * (MAX_PLIES * SUBSETS)
            self.scores = [0] * (MAX_PLIES * SUBSETS)
            self.details = [0] * (MAX_PLIES * SUBSETS)
            self.surroundings = [0] * (MAX_PLIES * SUBSETS)

    def clear(self) -> None:
        for slot in range(MAX_PLIES * SUBSETS):
            self.boards[slot] = NO_BOARD

    def add(self, mover: EndgamePlayer, their_tiles: int, index: int) -> None:
        move, detail = mover.plays.moves[index], mover.plays.equities[index]
        surroundings = self.path.surroundings(move, detail & COVER_MASK)
        for specific in range(2):
            slot = self.path.ply * SUBSETS + their_tiles * specific
            self.moves[slot], self.details[slot] = move, detail
            self.scores[slot] = mover.plays.scores[index]
            self.boards[slot] = self.path.keys[detail >> FOUND_SHIFT]
            self.surroundings[slot] = surroundings

    def find(self, mover: EndgamePlayer, their_tiles: int) -> int:
        """The slot of a legal killer, or -1."""
        slot = self.path.ply * SUBSETS
        if self.is_legal(mover, slot + their_tiles):
            return slot + their_tiles
        return slot if self.is_legal(mover, slot) else -1

    def is_legal(self, mover: EndgamePlayer, slot: int) -> bool:
        detail, move = self.details[slot], self.moves[slot]
        return (
            self.boards[slot] == self.path.keys[detail >> FOUND_SHIFT]
            and mover.kept_after(detail) != NOT_HELD
            and self.surroundings[slot] == self.path.surroundings(move, detail & COVER_MASK)
        )
