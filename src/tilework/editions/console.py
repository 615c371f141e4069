"""What an edition's program runs on: a screen, a loudspeaker, a keyboard and a clock.

A program is a generator, so that it reads from top to bottom as the BASIC did. It yields how many
seconds it will wait, or None for as long as it takes, and is sent a key, or None if time ran out.
"""

import random
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from tilework.editions.screen import TextScreen
from tilework.editions.sounds import Sound

T = TypeVar("T")
Steps = Generator[float | None, str | None, T]

# Every other key is the character it types.
ENTER = "enter"
BACKSPACE = "backspace"
TAP = "tap"  # a touch on the screen: it moves things along, but answers no question

_POLL_SECONDS = 0.02


def in_thread(job: Callable[[], None]) -> None:
    threading.Thread(target=job, name="edition", daemon=True).start()


@dataclass(frozen=True)
class Environment:
    """The world outside a program.

    Attributes:
        reduced_motion: reduced motion. Nothing is animated, and a pause lasts until a key.
        launch: starts a slow job, such as a computer's move.
    """

    reduced_motion: bool = False
    clock: Callable[[], float] = time.monotonic
    launch: Callable[[Callable[[], None]], None] = in_thread


class Console:
    """``sounds`` and ``speech``, the sentences for a screen reader, pile up until collected."""

    def __init__(self, screen: TextScreen, environment: Environment, seed: int | None) -> None:
        self.screen = screen
        self.reduced_motion = environment.reduced_motion
        self.clock = environment.clock
        self.random = random.Random(seed)  # for decoration only
        self.sounds: list[Sound] = []
        self.speech: list[str] = []
        self.busy = False
        self.typing = False
        self._launch = environment.launch

    def wait(self, seconds: float | None) -> Steps[str | None]:
        """Every wait passes through here, so an edition can keep something moving meanwhile."""
        return (yield seconds)

    def key(self, allowed: str = "") -> Steps[str]:
        """The next key, in lower case; or the next of those allowed."""
        while True:
            key = ((yield from self.wait(None)) or TAP).lower()
            if key != TAP and (not allowed or key in list(allowed)):
                return key

    def any_key(self) -> Steps[None]:
        yield from self.wait(None)

    def enter(self) -> Steps[None]:
        while (yield from self.wait(None)) not in (ENTER, TAP):
            pass

    def pause(self, seconds: float) -> Steps[None]:
        """A key cuts it short, and goes no further."""
        yield from self.wait(None if self.reduced_motion else seconds)

    def line(self, longest: int, echo: Callable[[str], None]) -> Steps[str]:
        """Typing, up to ENTER. ``echo`` shows it so far."""
        text, self.typing = "", True
        while True:
            echo(text)
            key = yield from self.wait(None)
            if key == ENTER:
                self.screen.cursor, self.typing = None, False
                return text.strip()
            if key == BACKSPACE:
                text = text[:-1]
            elif key and len(key) == 1 and len(text) < longest:
                text = (text + key).lstrip()

    def work(self, job: Callable[[], T]) -> Steps[T]:
        """Do something slow without freezing the front. Keys pressed meanwhile are dropped."""
        outcome: Future[T] = Future()
        self._launch(partial(_settle, outcome, job))
        self.busy = True
        while not outcome.done():
            yield from self.wait(_POLL_SECONDS)
        self.busy = False
        return outcome.result()


def _settle(outcome: Future[T], job: Callable[[], T]) -> None:
    try:
        outcome.set_result(job())
    except Exception as error:  # raised again in the program, by `work`
        outcome.set_exception(error)
