"""An edition's screen as the page receives it."""

from dataclasses import asdict

from tilework.editions import Machine, moire
from tilework.editions.screen import Cell, TextScreen
from tilework.web.failures import Json

_CELL_PIXELS = 8


class FrameEncoder:
    """Encodes what has changed since the last frame sent to one page."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._rows: dict[int, list[list[object] | None]] = {}
        self._state: Json = {}

    def next(self, heard: int) -> Json | None:
        """None if nothing has. ``heard`` counts the page's messages dealt with so far."""
        machine, screen = self._machine, self._machine.screen
        rows = {y: [_cell(screen, cell) for cell in row] for y, row in enumerate(screen.cells)}
        changes = {
            "rows": {y: row for y, row in rows.items() if row != self._rows.get(y)},
            "sounds": [list(map(asdict, sound.tones)) for sound in machine.take_sounds()],
            "speech": machine.take_speech(),
        }
        state = {
            "type": "frame",
            "scenery": _scenery(screen),
            "game": machine.table.id if machine.table else None,
            "busy": machine.busy,
            "finished": machine.finished,
            "heard": heard,
        }
        if state == self._state and not any(changes.values()):
            return None
        self._rows, self._state = rows, state
        return state | changes | {"lines": screen.lines()}


def _cell(screen: TextScreen, cell: Cell) -> list[object] | None:
    if cell is screen.blank:
        return None
    return [cell.text, cell.ink, cell.paper, "f" * cell.flash + "r" * cell.ruled + cell.half[:1]]


def _scenery(screen: TextScreen) -> Json:
    picture = None
    if shown := screen.moire:
        rows = moire.pixels(shown.swept, _CELL_PIXELS * screen.columns, _CELL_PIXELS * shown.rows)
        picture = {"ink": shown.ink, "rows": [f"{int(row, 2):x}" for row in rows]}
    return {
        "columns": screen.columns,
        "palette": screen.palette,
        "paper": screen.paper,
        "border": screen.border,
        "cursor": screen.cursor,
        "picture": picture,
    }
