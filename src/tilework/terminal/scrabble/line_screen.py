"""What the scoresheet and the analysis board share: a board, a table, and a line to type in."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from tilework.errors import TileworkError
from tilework.session.draft import Square
from tilework.terminal.base import BaseScreen, Press
from tilework.terminal.game.layout import too_small_notice
from tilework.terminal.scrabble.board import BoardScene, draw_board
from tilework.terminal.scrabble.line_layout import LineLayout, line_layout
from tilework.terminal.scrabble.typed_play import with_square
from tilework.terminal.screens.dialogs import YesNoDialog
from tilework.terminal.widgets.canvas import PLAIN, Canvas, Line, paragraph
from tilework.terminal.widgets.command_line import CommandLine
from tilework.terminal.widgets.prompt import Command, command_for, draw_keys
from tilework.text import quoted
from tilework.user_files import expand_home

_PARTS = ("main", "side", "bag", "status", "keys")
_ROWS_A_PAGE = 10


class Drawing(NamedTuple):
    """``prompt`` goes just over the line, and ``remark`` over that unless there is a notice."""

    scene: BoardScene
    side: list[Line]
    bag: list[Line]
    prompt: Line
    remark: str = ""
    placeholder: str = ""


class LineScreen(BaseScreen[None], inherit_bindings=False):
    """Every key and click ends in one `redraw`. A notice or an error stays until the next."""

    def __init__(self, enters_pasted_lines: bool = False) -> None:
        super().__init__()
        self.line = CommandLine(self._take_key, self.enter if enters_pasted_lines else None)
        self._canvases = {part: Canvas(id=part) for part in _PARTS}
        self._regions: LineLayout | None = None
        self._notice: tuple[str, Style] = "", PLAIN

    def draw(self, layout: LineLayout) -> Drawing | None:
        """None while there is nothing to show."""
        raise NotImplementedError

    def commands(self) -> list[Command]:
        raise NotImplementedError

    def enter(self) -> None:
        """Act on the line. It is emptied only if no error is raised."""
        raise NotImplementedError

    def choose_by(self, rows: int) -> None:
        raise NotImplementedError

    def command_for_key(self, event: events.Key) -> Press | None:
        moves = {"up": -1, "down": 1, "pageup": -_ROWS_A_PAGE, "pagedown": _ROWS_A_PAGE}
        if event.key in moves:
            return partial(self.choose_by, moves[event.key])
        command = command_for(self.commands(), event)
        return command.press if command else None

    def click_square(self, square: Square) -> None:
        self.line.offer(with_square(self.line.value, square))

    def say(self, sentences: Iterable[str]) -> None:
        self._notice = " ".join(sentences), PLAIN

    def show_error(self, error: TileworkError) -> None:
        self._notice = str(error), self.palette.bad

    def save_file(self, name: str, save: Callable[[Path], Sequence[str]]) -> None:
        """Asks before replacing a file. ``save`` gives the sentences that say what it did."""
        path = expand_home(Path(name))

        def write() -> None:
            self.say(save(path))
            self.line.clear()

        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for too long a name)
            text = f"There is already a file called {quoted(path.name)}."
            self.confirm(YesNoDialog("Replace it?", text, "Replace", "Keep", focus="no"), write)
        else:
            write()

    def confirm(self, dialog: YesNoDialog, press: Press) -> None:
        self.app.push_screen(dialog, lambda is_sure: self.run_press(press) if is_sure else None)

    def run_press(self, press: Press) -> None:
        if self.app.screen is self:
            self.say(())
            with self.showing_errors():
                press()
            self.redraw()

    def compose(self) -> ComposeResult:
        yield from (*self._canvases.values(), self.line)

    def on_resize(self) -> None:
        self._regions = layout = line_layout(self.size)
        for part, canvas in self._canvases.items():
            canvas.display = layout is not None or part == "main"
            canvas.place(getattr(layout, part) if layout else self.size.region)
        # It stays on the screen, if very small, since a hidden widget would lose the focus.
        styles = self.line.styles
        styles.position = "absolute"
        styles.offset = layout.line.offset if layout else (0, 0)
        styles.width = layout.line.width if layout else 1
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == self.line.value:  # or a later change is on its way
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.run_press(partial(self.choose_by, -1))

    def on_mouse_scroll_down(self) -> None:
        self.run_press(partial(self.choose_by, 1))

    def redraw(self) -> None:
        if not self.is_attached:
            return
        if (layout := self._regions) is None:
            self.line.placeholder = ""
            self._canvases["main"].paint(too_small_notice(self.size))
            return
        if (drawing := self.draw(layout)) is None:
            self._canvases["main"].paint([])
            self._canvases["status"].paint(self._status([], "", *layout.status.size))
            return
        scene, side, bag, prompt, remark, self.line.placeholder = drawing
        board = draw_board(scene, layout.square, self.palette, self.click_square)
        status = self._status(prompt, remark, *layout.status.size)
        keys = draw_keys(self.commands(), layout.keys.width, self.palette)
        parts = board, side, bag, status, [keys]
        for canvas, lines in zip(self._canvases.values(), parts, strict=True):
            canvas.paint(lines)

    def _status(self, prompt: Line, remark: str, width: int, rows: int) -> list[Line]:
        """A long notice takes the prompt's row as well."""
        text, style = self._notice if self._notice[0] else (remark, self.palette.muted)
        lines = paragraph(text, width, style, rows if self._notice[0] else rows - 1)
        lines = [*lines, prompt][:rows]
        return [[] for _ in range(rows - len(lines))] + lines

    def _take_key(self, event: events.Key) -> bool:
        if self._regions is None:  # nothing should be entered unseen
            return True
        if press := self.command_for_key(event):
            self.run_press(press)
        else:
            self.say(())
        return press is not None


def scrolled(top: int, wanted: range, rows: int, total: int) -> int:
    """The first of a list's lines to show: as near the last as lets the wanted ones be seen."""
    top = min(max(top, wanted.stop - rows), wanted.start)
    return max(min(top, total - rows), 0)
