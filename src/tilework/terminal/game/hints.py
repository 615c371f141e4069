"""A hint, given away a step at a time. The last step sets the move out, ready for Enter."""

from functools import partial
from typing import TYPE_CHECKING

from tilework import bots
from tilework.games.players import computer
from tilework.terminal.screens.opening import PreparingDialog

if TYPE_CHECKING:
    from tilework.terminal.game.screen import GameScreen

# Hints come from the same words as this computer's moves, and so need what it needs.
_ADVISER = computer(vocabulary="everyday")


class Hints:
    def __init__(self, screen: "GameScreen") -> None:
        self._screen = screen
        self._hint: bots.Hint | None = None
        self._step = 0
        self._presses = 0  # those made while the hint was being looked for

    @property
    def text(self) -> str:
        if self._hint is None:
            return "Looking for a hint…" if self._presses else ""
        more = "" if self.is_told_in_full else " Press ? for more."
        return f"Hint: {self._hint.steps[self._step]}{more}"

    @property
    def squares(self) -> tuple[tuple[int, int], ...]:
        return self._hint.squares[self._step] if self._hint and self._hint.squares else ()

    @property
    def is_told_in_full(self) -> bool:
        return self._hint is not None and self._step == len(self._hint.steps) - 1

    def forget(self) -> None:
        self._hint, self._presses = None, 0

    def more(self) -> None:
        if self._hint:
            self._show(self._hint, self._step + 1)
            return
        self._presses += 1
        if self._presses > 1:
            return
        screen = self._screen
        needs = (screen.table.setup.game, [_ADVISER], screen.table.lexicon)
        if screen.sitting.is_my_turn and not bots.is_ready(*needs):
            screen.app.push_screen(PreparingDialog(partial(bots.prepare, *needs)), self._look)
        else:
            self._look()

    def _look(self, problem: str | None = None) -> None:
        sitting = self._screen.sitting
        if problem:
            self._failed(problem)
        else:
            found = partial(self._found, sitting.snapshot.revision)
            self._screen.in_background(sitting.seat.hint, found, self._failed)

    def _found(self, revision: int, hint: bots.Hint) -> None:
        # A hint gives away a rack, so it is dropped if the screen has changed hands meanwhile.
        if self._presses and revision == self._screen.sitting.snapshot.revision:
            self._show(hint, self._presses - 1)
            self._screen.redraw()

    def _failed(self, problem: str) -> None:
        self.forget()
        self._screen.talk.show_error(problem)
        self._screen.redraw()

    def _show(self, hint: bots.Hint, step: int) -> None:
        self._hint, self._step = hint, min(step, len(hint.steps) - 1)
        if self.is_told_in_full:
            self._screen.entry.set_out(hint.action)
