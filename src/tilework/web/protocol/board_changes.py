"""What the page may do to an analysis board. All that a typed line can say is sent as one."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from tilework.board_spec import SIZE
from tilework.formats.cgp import LONGEST_LINE
from tilework.games.scrabble import Placed
from tilework.study.analysis_board import AnalysisBoard, commands
from tilework.web.protocol.games import AnyAction
from tilework.web.protocol.parsing import StrictModel, Text

LONGEST_SEARCH = 300  # seconds; it may outlive its page

_Line = Annotated[str, StringConstraints(max_length=LONGEST_LINE)]
_Face = Annotated[str, StringConstraints(max_length=8)]


class NewBoard(StrictModel):
    """`turn` of the source, or with none an empty board; or else the position `cgp`.

    For that, `names` are in the order of the seats, and `seat` is to play.
    """

    turn: int = 1
    hindsight: bool = False
    lexicon: Text | None = None
    cgp: _Line | None = None
    names: tuple[Text, ...] = ()
    seat: int = 0


class TypedLine(StrictModel):
    kind: Literal["line"]
    text: _Line

    def apply(self, board: AnalysisBoard) -> None:
        commands.run(board, self.text, longest=LONGEST_SEARCH)


class PlaceTiles(StrictModel):
    """A tile of "" empties its square."""

    kind: Literal["place"]
    tiles: tuple[tuple[int, int, _Face], ...] = Field(max_length=SIZE * SIZE)

    def apply(self, board: AnalysisBoard) -> None:
        board.place(Placed(*placed) for placed in self.tiles)


class SetRack(StrictModel):
    kind: Literal["rack"]
    seat: int
    text: Text

    def apply(self, board: AnalysisBoard) -> None:
        board.set_rack(self.seat, self.text)


class SetTurn(StrictModel):
    kind: Literal["turn"]
    seat: int

    def apply(self, board: AnalysisBoard) -> None:
        board.set_turn(self.seat)


class UseMove(StrictModel):
    """Adds a move to the list, or steps down the variation that it begins."""

    kind: Literal["add", "play"]
    move: Text | AnyAction

    def apply(self, board: AnalysisBoard) -> None:
        move = self.move if isinstance(self.move, str) else self.move.build()
        (board.add if self.kind == "add" else board.play)(move)


class ChooseMove(StrictModel):
    """By name, since a search may reorder the list while this is on its way."""

    kind: Literal["choose"]
    move: Text
    chosen: bool

    def apply(self, board: AnalysisBoard) -> None:
        status = board.status()
        names = (option.move for option in status.options)
        chosen = dict(zip(names, status.chosen, strict=True)) | {self.move: self.chosen}
        board.choose([name for name, is_chosen in chosen.items() if is_chosen])


class GoToDepth(StrictModel):
    kind: Literal["go"]
    depth: int

    def apply(self, board: AnalysisBoard) -> None:
        board.go_to(self.depth)


class BoardChange(StrictModel):
    change: TypedLine | PlaceTiles | SetRack | SetTurn | UseMove | ChooseMove | GoToDepth = Field(
        discriminator="kind"
    )
