"""Pages to read: how to play, and the credits."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from tilework.terminal.palette import Palette
from tilework.terminal.screens.base import ARROWS_SCROLL, Dialog
from tilework.terminal.screens.help_text import PAGES
from tilework.terminal.widgets.canvas import Canvas, Line, Span, paragraph
from tilework.terminal.widgets.controls import Button
from tilework.words import credits, licences

_KEY_COLUMN = 14


class ReadingDialog(Dialog[None]):
    """Pages with a button each. In their text ``# `` starts a heading, and a tab follows a key."""

    BINDINGS: ClassVar[list[BindingType]] = ARROWS_SCROLL

    def __init__(
        self, heading: str, pages: Mapping[str, Callable[[], str]], first: str | None = None
    ) -> None:
        super().__init__(heading)
        self._pages = pages
        self._first = first or next(iter(pages))
        self._text = Canvas()

    def body(self) -> ComposeResult:
        yield self._text

    def buttons(self) -> Iterable[Button]:
        for name in self._pages if len(self._pages) > 1 else ():
            yield Button(name, partial(self._turn_to, name))
        yield Button("Close", self.close)

    def on_mount(self) -> None:
        pages = "← → pages   " if len(self._pages) > 1 else ""
        self.query_one("#card").border_subtitle = f"↑ ↓ scroll   {pages}Esc close"
        self._turn_to(self._first)
        self.set_focus(self.query(Button)[list(self._pages).index(self._first)])

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Button) and self.focused.label in self._pages:
            self._turn_to(self.focused.label)

    def _turn_to(self, name: str) -> None:
        rows = self._pages[name]().strip().split("\n")
        self._text.paint(
            [line for row in rows for line in _set(row, self.BODY_WIDTH, self.palette)]
        )
        self.query_one("#body").scroll_home(animate=False)


def how_to_play(first: str | None = None) -> ReadingDialog:
    return ReadingDialog("How to play", {n: partial(str, text) for n, text in PAGES.items()}, first)


def about() -> ReadingDialog:
    story = (
        "# Tilework\n"
        "Two type-in word games of the 1980s, brought up to date: Scribble, from the BBC Micro, "
        "and John Leary's Scrabble of 1985. It is free software, under the MIT licence.\n\n"
        "# Credits\n"
    )
    pages = {"Credits": lambda: story + credits(), "Licences": lambda: licences().expandtabs()}
    return ReadingDialog("About", pages)


def _set(row: str, width: int, palette: Palette) -> list[Line]:
    if row.startswith("# "):
        return [[Span(row[2:], palette.accent)]]
    key, tab, text = row.partition("\t")
    if not tab:
        return paragraph(row, width) or [[]]
    lines = paragraph(text, width - _KEY_COLUMN)
    return [
        [Span(("" if at else key).ljust(_KEY_COLUMN), palette.key), *line]
        for at, line in enumerate(lines)
    ]
