"""Keys and time go to an edition's machine, and its screen is painted."""

from typing import ClassVar

from textual import constants, events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer

from tilework.editions import BACKSPACE, ENTER, TAP, Environment, Machine, NewGameSettings, start
from tilework.store import Store
from tilework.table import Table
from tilework.terminal.editions.painting import ROWS, Painter
from tilework.terminal.screens.base import Page
from tilework.terminal.widgets.canvas import Canvas, paragraph

_FLASH_SECONDS = 0.32
_SOONEST_SECONDS = 0.005  # Textual cannot set a timer of no length
_NAMED_KEYS = {"enter": ENTER, "backspace": BACKSPACE, "delete": BACKSPACE}


def open_edition(theme: str, game: NewGameSettings | Table, store: Store) -> "EditionScreen":
    """Raises `BadInput` if the edition cannot show such a game."""
    calm = constants.TEXTUAL_ANIMATIONS == "none"
    return EditionScreen(start(theme, game, store, Environment(calm)))


class EditionScreen(Page[None]):
    DEFAULT_CSS = "EditionScreen > Canvas { width: 100%; height: 100%; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave"), Binding("f2", "mute")]

    def __init__(self, machine: Machine) -> None:
        super().__init__()
        self._machine = machine
        self._canvas = Canvas()
        self._alarm: Timer | None = None
        self._beats = 0
        self._muted = False

    @property
    def table(self) -> Table | None:
        return self._machine.table

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        self.set_interval(_FLASH_SECONDS, self._beat)
        self._catch_up()

    def on_unmount(self) -> None:
        self._machine.close()

    def on_resize(self) -> None:
        self._paint()

    def on_key(self, event: events.Key) -> None:
        if key := _NAMED_KEYS.get(event.key, event.character if event.is_printable else None):
            event.stop()
            self._press(key)

    def on_paste(self, event: events.Paste) -> None:
        self._machine.paste(event.text)
        self._catch_up()

    def on_click(self) -> None:
        self._press(TAP)

    def action_leave(self) -> None:
        if self.is_current:
            self._machine.close()
            self.host.go_home()

    def action_mute(self) -> None:
        self._muted = not self._muted
        self._paint()

    def _press(self, key: str) -> None:
        if self._fits():
            self._machine.press(key)
            self._catch_up()

    def _beat(self) -> None:
        self._beats += 1
        self._tick()

    def _tick(self) -> None:
        self._machine.tick()
        self._catch_up()

    def _catch_up(self) -> None:
        machine = self._machine
        if not self.is_current:
            return
        if machine.finished:
            self.action_leave()
            return
        self.host.table = machine.table
        machine.take_speech()  # plain mode is the terminal's way to a screen reader
        if machine.take_sounds() and not self._muted:
            self.app.bell()
        if self._alarm:
            self._alarm.stop()
        if machine.due < _FLASH_SECONDS:
            self._alarm = self.set_timer(max(machine.due, _SOONEST_SECONDS), self._tick)
        self._paint()

    def _fits(self) -> bool:
        width, height = self.app.size
        return width >= self._machine.screen.columns and height >= ROWS

    def _paint(self) -> None:
        machine, (width, height) = self._machine, self.app.size
        if not self._fits():
            needs = f"This edition needs {machine.screen.columns} columns and {ROWS} rows."
            self._canvas.paint(paragraph(f"{needs} Enlarge the window, or press Esc.", width))
            return
        inverts = machine.theme == "spectrum"
        # Teletext shows a flashing character for longer than it hides it.
        lit = None if machine.reduced_motion else self._beats % (2 if inverts else 3) != 1
        painter = Painter(machine.screen, lit, inverts, self.app.no_color)
        keys = ("F2 bell" if self._muted else "F2 hush", "Esc out")
        self._canvas.paint(painter.paint(width, height, keys))
