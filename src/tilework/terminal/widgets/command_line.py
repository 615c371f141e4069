"""A line that keeps the focus, and shares the keyboard with its screen."""

from collections.abc import Callable

from textual import events
from textual.widgets import Input

from tilework.errors import BadInput, TileworkError
from tilework.terminal.base import BaseScreen, Press
from tilework.text import clean

LONGEST_LINE = 4000
_MOST_PASTED_LINES = 400


class CommandLine(Input):
    """Every key is dealt with here and at once.

    Textual runs a binding such as Enter only after its key has risen to the app. By then a fast
    typist's next letters would be in the line.

    Args:
        take_key: is offered each key first, and says whether it took it.
        enter: enters the line, and empties it or raises an error. With it, each line of a paste
            is entered in turn; without, they are joined.
    """

    def __init__(self, take_key: Callable[[events.Key], bool], enter: Press | None = None) -> None:
        super().__init__(compact=True, select_on_focus=False, max_length=LONGEST_LINE)
        self.cursor_blink = False
        self._take_key, self._enter = take_key, enter

    def offer(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if self._take_key(event):
            event.prevent_default()
        elif not event.is_printable:
            event.prevent_default()
            active = self.screen.active_bindings.get(event.key)
            if active and active.node is self:
                await self.run_action(active.binding.action)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.query_ancestor(BaseScreen).run_press(lambda: self._paste(event.text))

    def _paste(self, text: str) -> None:
        lines = [line for line in text.splitlines() if line.strip()]
        if len(lines) > _MOST_PASTED_LINES or any(len(line) > LONGEST_LINE for line in lines):
            limits = f"{_MOST_PASTED_LINES} lines of {LONGEST_LINE:,} characters"
            raise BadInput(f"That is too much to paste; the most is {limits}.")
        if len(lines) < 2 or self._enter is None:
            self.replace(clean(" ".join(lines)), *self.selection)
            return
        for number, line in enumerate(lines, 1):
            self.replace(clean(line), *self.selection)
            try:
                self._enter()
            except TileworkError as error:
                where = f"line {number} of {len(lines)}"
                raise BadInput(f"The paste stopped at {where}. {error}") from error
