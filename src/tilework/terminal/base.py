"""The base classes of the app, its screens and its dialogs."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events, getters
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen, Screen

from tilework.errors import TileworkError
from tilework.store import Store
from tilework.terminal.palette import Palette, choose_palette
from tilework.terminal.themes import THEMES
from tilework.terminal.widgets.controls import Button
from tilework.words import Lexicon

if TYPE_CHECKING:  # the home screen does not need it
    from tilework.table import Table

_T = TypeVar("_T")
_R = TypeVar("_R")
ErrorHandler = Callable[[TileworkError], object]

ARROWS_SCROLL: list[BindingType] = [
    Binding("up", "scroll_body(-1)"),
    Binding("down", "scroll_body(1)"),
]

_DIALOG_FRAME_ROWS = 3
_BUTTON_ROWS = 2


class BaseApp(App[None]):
    """What screens need of the app. They cannot import `TileworkApp`, which imports them.

    Args:
        pace: the seconds a computer waits, so that the move before its own is drawn first.
        first: a screen to open with, in place of the table's or the home screen.
    """

    def __init__(
        self,
        store: Store,
        table: "Table | None" = None,
        *,
        theme: str = THEMES[0],
        lexicon: Lexicon | None = None,
        pace: float = 0.05,
        first: Screen[Any] | None = None,
    ) -> None:
        # Under NO_COLOR, Textual otherwise turns the default colours into black on black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.store = store
        self.table = table
        self.lexicon = lexicon
        self.pace = pace
        self._first = first
        self.use_theme(theme)

    def use_theme(self, name: str) -> None:
        self.theme_name = name
        self.palette = choose_palette(name, self.console.color_system, self.no_color)
        self.register_theme(self.palette.theme)
        self.theme = self.palette.theme.name

    def show(self, screen: Screen[Any]) -> None:
        """Put a screen in place of the current one and any dialogs over it."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def go_home(self) -> None:
        raise NotImplementedError

    def play(self, table: "Table") -> None:
        raise NotImplementedError


class BaseScreen(Screen[_T]):
    """A screen whose controls the arrow keys walk through."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,left", "app.focus_previous"),
        Binding("down,right", "app.focus_next"),
    ]

    app = getters.app(BaseApp)

    @property
    def palette(self) -> Palette:
        return self.app.palette

    def show_error(self, error: TileworkError) -> None:
        raise NotImplementedError

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        """Pass any `TileworkError` to `show_error`, and carry on after the block."""
        try:
            yield
        except TileworkError as error:
            self.show_error(error)

    def in_background(
        self, work: Callable[[], _R], done: Callable[[_R], object], failed: ErrorHandler
    ) -> None:
        """Run on a daemon thread, not a Textual worker, since quitting would wait for a worker."""

        def attempt() -> None:
            try:
                self.call_later(done, work())
            except Exception as error:  # otherwise it would vanish with the thread
                cause = error if isinstance(error, TileworkError) else TileworkError(f"{error!r}.")
                self.call_later(failed, cause)

        threading.Thread(target=attempt, daemon=True).start()


class Dialog(BaseScreen[_T], ModalScreen[_T]):
    """A titled card over another screen: a body that scrolls, and a row of buttons."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("pageup", "scroll_body(-10)"),
        Binding("pagedown", "scroll_body(10)"),
    ]
    BODY_WIDTH = 69

    def __init__(self, heading: str, *, narrow: bool = False) -> None:
        super().__init__(classes="narrow" if narrow else "")
        self._heading = heading

    def body(self) -> ComposeResult:
        return ()

    def buttons(self) -> Iterable[Button]:
        return ()

    def compose(self) -> ComposeResult:
        with Vertical(id="card") as card:
            card.border_title = Content(self._heading)
            with VerticalScroll(id="body", can_focus=False):
                yield from self.body()
            if buttons := list(self.buttons()):
                yield Horizontal(*buttons, classes="buttons")

    def on_resize(self, event: events.Resize) -> None:
        taken = _DIALOG_FRAME_ROWS + _BUTTON_ROWS * len(self.query("#card > .buttons"))
        self.query_one("#body").styles.max_height = max(event.size.height - taken, 1)

    def close(self, result: _T | None = None) -> None:
        if self.app.screen is self:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()

    def action_scroll_body(self, rows: int) -> None:
        self.query_one("#body").scroll_relative(y=rows, animate=False)
