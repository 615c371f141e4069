"""An edition's screen as the page receives it."""

from typing import Literal

from typing_extensions import TypedDict

from tilework.editions import Machine, moire
from tilework.editions.screen import Cell, TextScreen
from tilework.editions.sounds import Tone

_CELL_PIXELS = 8

# The text, ink and paper, then a letter each for flashing, ruled and the top or bottom half.
_CellJson = tuple[str, int, int, str] | None


class PictureJson(TypedDict):
    """Each row of pixels is a number in hexadecimal."""

    ink: int
    rows: list[str]


class SceneryJson(TypedDict):
    columns: int
    palette: list[str]
    paper: int
    border: int
    cursor: tuple[int, int] | None
    picture: PictureJson | None


class FrameMessage(TypedDict):
    """`rows` has only those that changed. `heard` counts the page's messages dealt with so far."""

    type: Literal["frame"]
    scenery: SceneryJson
    game: str | None
    busy: bool
    finished: bool
    heard: int
    lines: list[str]
    rows: dict[int, list[_CellJson]]
    sounds: list[tuple[Tone, ...]]
    speech: list[str]


def full_frame(machine: Machine, heard: int = 0) -> FrameMessage:
    screen = machine.screen
    return FrameMessage(
        type="frame",
        scenery=_scenery(screen),
        game=machine.table.id if machine.table else None,
        busy=machine.busy,
        finished=machine.finished,
        heard=heard,
        lines=screen.lines(),
        rows={y: [_cell(screen, cell) for cell in row] for y, row in enumerate(screen.cells)},
        sounds=machine.take_sounds(),
        speech=machine.take_speech(),
    )


def _cell(screen: TextScreen, cell: Cell) -> _CellJson:
    if cell is screen.blank:
        return None
    return cell.text, cell.ink, cell.paper, "f" * cell.flash + "r" * cell.ruled + cell.half[:1]


def _scenery(screen: TextScreen) -> SceneryJson:
    picture = None
    if shown := screen.moire:
        rows = moire.pixels(shown.swept, _CELL_PIXELS * screen.columns, _CELL_PIXELS * shown.rows)
        picture = PictureJson(ink=shown.ink, rows=[f"{int(row, 2):x}" for row in rows])
    return SceneryJson(
        columns=screen.columns,
        palette=screen.palette,
        paper=screen.paper,
        border=screen.border,
        cursor=screen.cursor,
        picture=picture,
    )
