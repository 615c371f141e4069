"""How Leary's program talks: messages on three rows, typing below them, and a beep."""

import textwrap
from collections.abc import Callable

from tilework.editions.console import Console, Environment, Steps
from tilework.editions.screen import Colour, TextScreen
from tilework.editions.sounds import BEEP

COLUMNS, ROWS = 32, 24
ERROR_SECONDS = 1.5
_SWAP_SECONDS = 5.25
_MESSAGE_ROWS = range(19, 22)
_TYPING_ROWS = range(22, 24)  # these belong to the border
_LONGEST_ENTRY = 20


def wrapped(text: str) -> list[str]:
    return [line for part in text.split("\n") for line in textwrap.wrap(part, COLUMNS) or [""]]


class SpectrumConsole(Console):
    def __init__(self, environment: Environment, seed: int | None) -> None:
        screen = TextScreen(COLUMNS, ROWS, Colour.BLACK, Colour.WHITE, brightness=0xD7)
        super().__init__(screen, environment, seed)
        self._strip: Callable[[int], None] | None = None
        self._swaps = 0
        self._next_swap = 0.0

    def page(self, paper: Colour, border: Colour) -> None:
        self._strip = None
        self.screen.clear(paper, border)
        self.hush()

    def alternate(self, strip: Callable[[int], None]) -> None:
        """Until the next page, keep calling ``strip`` with 0 and 1 by turns."""
        self._strip, self._swaps, self._next_swap = strip, 0, self.clock() + _SWAP_SECONDS
        strip(0)

    def wait(self, seconds: float | None) -> Steps[str | None]:
        while self._strip and seconds is None:
            if self.clock() >= self._next_swap:
                self._swaps += 1
                self._next_swap = self.clock() + _SWAP_SECONDS
                self._strip(self._swaps % 2)
            if key := (yield self._next_swap - self.clock()):
                return key
        return (yield seconds)

    def pause(self, seconds: float) -> Steps[None]:
        if self.reduced_motion:
            self._foot("Any key goes on.")
        yield from super().pause(seconds)

    def print(self, row: int, column: int, text: str) -> None:
        for at, line in enumerate(wrapped(text), row):
            self.screen.write(at, column, line)
        self.speech.append(text)

    def hush(self) -> None:
        self.screen.erase(_MESSAGE_ROWS)
        self.screen.erase(_TYPING_ROWS, paper=self.screen.border)

    def say(self, text: str, to: str = "") -> None:
        """A message, under the name of whoever it is for. A long one runs on into the border."""
        self.hush()
        message = f"{to}!\n{text}" if to else text
        for row, line in enumerate(wrapped(message), _MESSAGE_ROWS[0]):
            paper = self.screen.border if row in _TYPING_ROWS else None
            self.screen.write(row, 0, line, paper=paper)
        self.speech.append(message)
        self.sounds.append(BEEP)

    def remark(self, text: str, to: str = "") -> Steps[None]:
        self.say(text, to)
        yield from self.pause(ERROR_SECONDS * (2 if len(text) > 2 * COLUMNS else 1))

    def ask(self, text: str, to: str = "") -> Steps[str]:
        self.say(text, to)
        return (yield from self.key())

    def confirm(self, question: str, to: str = "") -> Steps[bool]:
        return (yield from self.ask(f"{question} Y for yes; any other key for no.", to)) == "y"

    def input(self, prompt: str, to: str = "") -> Steps[str]:
        """Typing goes between quotes on the bottom row, before the machine's flashing L."""
        self.say(prompt, to)
        return (yield from self.line(_LONGEST_ENTRY, lambda text: self._entry("", text)))

    def proceed(self) -> Steps[None]:
        prompt = "Go on with the ENTER key"
        self._entry(prompt, "")
        self.speech.append(f"{prompt}.")
        yield from self.enter()

    def _entry(self, prompt: str, text: str) -> None:
        self.screen.flash_on(ROWS - 1, self._foot(f'{prompt}"{text}L"') - 2)

    def _foot(self, text: str) -> int:
        self.screen.erase(_TYPING_ROWS[-1:], paper=self.screen.border)
        return self.screen.write(ROWS - 1, 0, text, paper=self.screen.border)
