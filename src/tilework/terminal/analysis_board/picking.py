"""Which move of an analysis board's list is picked, and what can be done with it."""

from tilework.analysis.results import MoveOption
from tilework.errors import Refused
from tilework.study.analysis_board import AnalysisBoard, BoardStatus

_MORE_MOVES = 12


class Picking:
    """A picked move is known by its name, since a search reorders the list.

    Until one is picked it is whichever comes first.
    """

    def __init__(self, board: AnalysisBoard) -> None:
        self._board = board
        self._name = self._position = ""

    def place(self, status: BoardStatus) -> int:
        names = [option.move for option in status.options]
        is_current = self._name in names and self._position == status.cgp
        return names.index(self._name) if is_current else 0

    def option(self, status: BoardStatus) -> MoveOption:
        if not status.options:
            raise Refused(status.notes[-1])
        return status.options[self.place(status)]

    def pick(self, place: int) -> None:
        """A place past the end lists more moves."""
        if 0 < (listed := len(self._board.status().options)) <= place:
            self._board.list_moves(listed + _MORE_MOVES)
        if (status := self._board.status()).options:
            self._name = status.options[min(max(place, 0), len(status.options) - 1)].move
            self._position = status.cgp

    def pick_added(self, before: BoardStatus) -> None:
        """The one move, if there is one, that has been ticked since then."""
        status = self._board.status()
        added = _ticked(status) - _ticked(before)
        if len(added) == 1 and status.position == before.position:
            (self._name,), self._position = added, status.cgp

    def tick(self, place: int | None = None) -> None:
        """Or clear the tick that it has."""
        if place is not None:
            self.pick(place)
        status = self._board.status()
        self._board.choose(list(_ticked(status) ^ {self.option(status).move}))

    def play(self) -> None:
        self._board.play(self.option(self._board.status()).move)


def _ticked(status: BoardStatus) -> set[str]:
    return {one.move for one, is_on in zip(status.options, status.chosen, strict=True) if is_on}
