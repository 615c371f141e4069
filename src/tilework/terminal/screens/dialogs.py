"""Small dialogs that ask one thing: a menu, yes or no, or a letter."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import call
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical

from tilework.terminal.base import Dialog
from tilework.terminal.widgets.canvas import Press
from tilework.terminal.widgets.controls import Button, Label

MenuItem = tuple[str, str, Press]  # its label, a note beside it, and what it does


class Menu(Dialog[None]):
    """Things to do, one under another. The one chosen goes to `run_press`, once it has closed."""

    def __init__(
        self,
        heading: str,
        items: Sequence[MenuItem],
        text: str = "",
        *,
        narrow: bool = True,
        run_press: Callable[[Press], object] = call,
    ) -> None:
        super().__init__(heading, narrow=narrow)
        self._items = items
        self._text = text
        self._run_press = run_press

    def body(self) -> ComposeResult:
        if self._text:
            yield Label(self._text)
        width = max(len(label) for label, _, _ in self._items) + 2
        with Vertical(classes="menu gap" if self._text else "menu"):
            for label, note, press in self._items:
                yield Button(label.ljust(width), partial(self._choose, press), note)

    def _choose(self, press: Press) -> None:
        self.close()
        self._run_press(press)


class YesNoDialog(Dialog[bool]):
    """Gives True or False, or None if it is closed unanswered. `focus` is `yes` or `no`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,Y", "answer(True)"),
        Binding("n,N", "answer(False)"),
    ]

    def __init__(self, question: str, text: str, yes: str, no: str, *, focus: str = "yes") -> None:
        super().__init__(question, narrow=True)
        self._text, self._yes, self._no, self._focus = text, yes, no, focus

    def body(self) -> ComposeResult:
        yield Label(self._text)

    def buttons(self) -> Iterable[Button]:
        yield Button(self._yes, partial(self.close, True), id="yes")
        yield Button(self._no, partial(self.close, False), id="no")

    def on_mount(self) -> None:
        self.set_focus(self.query_one(f"#{self._focus}"))

    def action_answer(self, answer: bool) -> None:
        self.close(answer)


class LetterDialog(Dialog[str]):
    """Gives the letter that a blank or a joker stands for."""

    def __init__(self, heading: str, letters: Sequence[str]) -> None:
        super().__init__(heading, narrow=True)
        self._letters = letters

    def body(self) -> ComposeResult:
        buttons = (Button(letter, partial(self.close, letter)) for letter in self._letters)
        yield Container(*buttons, id="letters")

    def on_key(self, event: events.Key) -> None:
        if (letter := (event.character or "").upper()) in self._letters:
            event.stop()
            self.close(letter)
