"""An edition, running: keys and time go in; a screen, sounds and sentences come out."""

import math

from tilework.editions.console import BACKSPACE, ENTER, TAP, Console, Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import TextScreen
from tilework.editions.sounds import Sound
from tilework.table import Table
from tilework.text import clean


class Machine:
    """A front calls `press` for each key and `tick` when `due` says to, then paints `screen`."""

    def __init__(
        self, theme: str, console: Console, controller: EditionController, program: Steps[None]
    ):
        self.theme = theme
        self.finished = False
        self._console = console
        self._controller = controller
        self._program = program
        self._deadline = math.inf
        self._resume(None)

    @property
    def screen(self) -> TextScreen:
        return self._console.screen

    @property
    def table(self) -> Table | None:
        """The game in hand, once it has been dealt."""
        return self._controller.current

    @property
    def reduced_motion(self) -> bool:
        return self._console.reduced_motion

    @property
    def busy(self) -> bool:
        """Whether it is dealing or thinking, and so deaf to keys."""
        return self._console.busy

    @property
    def typing(self) -> bool:
        """Whether it wants a line ended by ENTER, and not a single key."""
        return self._console.typing

    @property
    def due(self) -> float:
        """The seconds until it next needs a `tick`: infinite if only a key will move it."""
        return max(0.0, self._deadline - self._console.clock())

    def press(self, key: str) -> None:
        """A printable character, `ENTER`, `BACKSPACE` or `TAP`. Anything else is ignored."""
        is_character = len(key) == 1 and (key == " " or clean(key) != "")
        if is_character or key in (ENTER, BACKSPACE, TAP):
            self._resume(key)

    def paste(self, text: str) -> None:
        """Only into a line being typed, and without ENTER, so that a stray paste plays no move."""
        if self.typing:
            for key in "".join(text.splitlines()[:1])[: self.screen.columns]:
                self.press(key)

    def tick(self) -> bool:
        """Whether time has moved it on. A tick that comes early does no harm."""
        if is_due := self.due == 0 or self.busy:
            self._resume(None)
        return is_due

    def take_sounds(self) -> list[Sound]:
        sounds, self._console.sounds = self._console.sounds, []
        return sounds

    def take_speech(self) -> list[str]:
        speech, self._console.speech = self._console.speech, []
        return speech

    def close(self) -> None:
        """Stop any thinking. Every move is already saved."""
        self._controller.close()

    def _resume(self, key: str | None) -> None:
        try:
            seconds = self._program.send(key)
        except StopIteration:
            self.finished, seconds = True, None
        self._deadline = math.inf if seconds is None else self._console.clock() + seconds
