"""One position of a variation, and what the analysis knows there."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from tilework.analysis.scrabble.teaching import teaching_analyser
from tilework.errors import BadInput
from tilework.formats.position_loader import rack_notes
from tilework.games.scrabble import Position
from tilework.study.analysis_board.move_list import MoveList
from tilework.study.analysis_board.start import Start
from tilework.study.positions import view_of
from tilework.text import listed
from tilework.words import Lexicon


@dataclass(frozen=True, eq=False)
class Node:
    """``names`` are in the position's order, and ``turn`` is the seat of the first of them.

    Attributes:
        move, marked: the move that led here, and its squares.
        start: for as long as this is that position, unedited.
    """

    position: Position
    lexicon: Lexicon
    names: tuple[str, ...]
    list_notes: tuple[str, ...]
    turn: int = 0
    move: str = ""
    marked: tuple[tuple[int, int], ...] = ()
    start: Start | None = None

    @classmethod
    def first(cls, start: Start) -> Self:
        position = replace(start.position, lexicon=start.lexicon, partial_racks=True)
        return cls(position, start.lexicon, start.names, start.notes, start.seat, start=start)

    @property
    def moves(self) -> MoveList | None:
        return self._analysis[0]

    @property
    def notes(self) -> tuple[str, ...]:
        """If there are no moves, the last says why."""
        return (*self.list_notes, *self._analysis[1])

    def place_of(self, seat: int) -> int:
        if not 0 <= seat < len(self.names):
            raise BadInput(f"This position has {len(self.names)} players.")
        return (seat - self.turn) % len(self.names)

    def edited(self, **changes: Any) -> Self:
        position = replace(self.position, **changes)
        position.unseen(self.lexicon.tiles)  # refuses more of a tile than the set has
        marked = () if "board" in changes else self.marked
        return replace(self, position=position, marked=marked, start=None)

    def with_turn(self, seat: int) -> Self:
        by, racks, scores = self.place_of(seat), self.position.racks, self.position.scores
        node = self.edited(racks=racks[by:] + racks[:by], scores=scores[by:] + scores[:by])
        return replace(node, names=self.names[by:] + self.names[:by], turn=seat)

    def following(self, after: Position, move: str, marked: tuple[tuple[int, int], ...]) -> Self:
        names, turn = (*self.names[1:], self.names[0]), (self.turn + 1) % len(self.names)
        return type(self)(after, self.lexicon, names, self.list_notes, turn, move, marked)

    @cached_property
    def _analysis(self) -> tuple[MoveList | None, tuple[str, ...]]:
        position, start, tiles = self.position, self.start, self.lexicon.tiles
        if position.finished:
            return None, ("The game is over.",)
        if not position.racks[0]:
            return None, (f"To list moves, give {self.names[0]}'s rack or deal one at random.",)
        known = ((), *position.racks[1:])
        if start and start.view:
            view, known_by_seat = start.view, start.known
        else:
            view, known_by_seat = view_of(position, self.lexicon), known
        analyser = teaching_analyser(view, self.lexicon, False, known_by_seat)
        shown = [name for name, rack in zip(self.names, known, strict=True) if rack]
        notes = rack_notes(position, tiles) + (start.made_notes if start else ())
        if shown and (position.bag_size or len(known) > 2):
            notes += (f"The analysis knows the tiles shown for {listed(shown)}.",)
        return MoveList(analyser, start.made if start else None), notes
