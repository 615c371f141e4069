"""A running edition: keys and time go in; a screen, sounds and speech come out."""

import math
from collections.abc import Callable

from tilework.editions.console import BACKSPACE, ENTER, TAP, Console, Steps
from tilework.editions.controller import EditionController
from tilework.editions.sounds import Sound
from tilework.table import Table
from tilework.text import clean

_MOVED_ELSEWHERE = "The game has moved on in another window. Nothing was played here."


class Machine:
    """A front calls `press` for each key and `tick` when it is due, then paints `screen`.

    It should also tick now and then unasked, so that moves made in another front appear.
    """

    def __init__(
        self, console: Console, controller: EditionController, run: Callable[[], Steps[None]]
    ) -> None:
        self.screen = console.screen
        self.reduced_motion = console.reduced_motion
        self.finished = False
        self._console = console
        self._controller = controller
        self._run = run
        self._program = run()
        self._deadline = math.inf
        self._resume(None)

    @property
    def table(self) -> Table | None:
        """The current game, once it has been dealt."""
        return self._controller.session.table if self._controller.has_game else None

    @property
    def busy(self) -> bool:
        """Whether it is dealing or thinking."""
        return self._console.busy

    @property
    def seconds_to_tick(self) -> float:
        """Infinite while it waits only for a key."""
        return max(0.0, self._deadline - self._console.clock())

    def press(self, key: str) -> None:
        """A printable character, `ENTER`, `BACKSPACE` or `TAP`. Anything else is ignored."""
        is_character = len(key) == 1 and (key == " " or clean(key) != "")
        if is_character or key in (ENTER, BACKSPACE, TAP):
            self._resume(key)

    def paste(self, text: str) -> None:
        """Only into a line being typed, and without ENTER, so that a stray paste plays no move."""
        if self._console.line is not None:
            for key in "".join(text.splitlines()[:1])[: self.screen.columns]:
                self.press(key)

    def tick(self) -> bool:
        """Returns whether the program ran. An early tick only looks for moves made elsewhere."""
        if not self.busy and not self.finished and self._controller.catch_up():
            self._program.close()
            self._program = self._restart()
            self._resume(None)
            return True
        if is_due := self.seconds_to_tick == 0 or self.busy:
            self._resume(None)
        return is_due

    def take_sounds(self) -> list[Sound]:
        sounds, self._console.sounds = self._console.sounds, []
        return sounds

    def take_speech(self) -> list[str]:
        speech, self._console.speech = self._console.speech, []
        return speech

    def close(self) -> None:
        """Every move is already saved."""
        self._controller.stop_thinking()

    def _restart(self) -> Steps[None]:
        """A program that starts with a game open draws it as it stands, as when resuming."""
        was_typing = bool(self._console.line)
        self._console.abandon_prompt()
        if was_typing:  # or the rest of the line would be taken for the next player's move
            yield from self._console.error_page(_MOVED_ELSEWHERE)
        yield from self._run()

    def _resume(self, key: str | None) -> None:
        try:
            seconds = self._program.send(key)
        except StopIteration:
            self.finished, seconds = True, None
        self._deadline = math.inf if seconds is None else self._console.clock() + seconds
