"""What the table asks of the people at the keyboard, who answer once between them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tilework.games.actions import Accept, Action, Object, Resign
from tilework.games.scrabble import Challenge
from tilework.games.view import Question
from tilework.table import AgreeToUndo, RefuseUndo, Undo, UndoRequest
from tilework.terminal.game.prompt import Command, Prompt
from tilework.text import listed

if TYPE_CHECKING:
    from tilework.terminal.game.screen import GameScreen


class Questions:
    """``asked`` is a question of the screen's own, such as a confirmation. It comes first."""

    def __init__(self, screen: "GameScreen") -> None:
        self._screen = screen
        self._sitting = screen.sitting
        self.asked: Prompt | None = None

    def current(self) -> Prompt | None:
        screen, sitting = self._screen, self._sitting
        snapshot, view = sitting.snapshot, sitting.view
        if self.asked:
            return self.asked
        if view.ending:
            result = Command("enter", "Result and rematch", screen.show_ending)
            return Prompt(f"{view.ending.text} {view.ending.verdict(view.players)}", [result])
        if snapshot.paused:
            resume = Command("space enter ctrl+p", "Carry on", screen.toggle_pause)
            return Prompt("The game is paused.", [resume])
        if snapshot.undo_request:
            return self._about_undo(snapshot.undo_request)
        if view.question and view.question.blocking:
            return self._about_word(view.question)
        if sitting.awaited is not None:
            return self._hand_over(view.name(sitting.awaited))
        return None

    def confirm(self, text: str, label: str, press: Callable[[], object], keys: str = "y") -> None:
        self._ask(text, [Command(keys, label, press)])

    def attempt(self, action: Action, seat: int | None = None) -> None:
        """Act, but ask first if the rules have a warning about it."""
        screen = self._screen
        seat = self._sitting.view.seat if seat is None else seat
        preview = screen.table.seat(seat).preview(action)
        if preview.legal and preview.warning:
            self.confirm(f"{preview.warning} Go ahead?", "Yes", partial(screen.act, action, seat))
        else:
            screen.act(action, seat)

    def dispute(self) -> None:
        question = self._sitting.view.question
        if question is None:
            self._screen.talk.show_error("There is no play to challenge.")
        elif question.answer == "challenge":
            self.which("Who challenges?", question.waiting, partial(self.attempt, Challenge()))
        else:
            others = [seat for seat in question.waiting if seat != question.seat]
            objectors = others or question.waiting
            self.which("Who objects?", objectors, partial(self._screen.act, Object()))

    def undo(self) -> None:
        table, view = self._screen.table, self._sitting.view
        able = [seat for seat in view.people if table.seat(seat).snapshot().can_undo]
        # With nobody able, the table says why.
        self.which("Whose turn is to be taken back?", able, partial(self._screen.act, Undo()))

    def resign(self, hand_over: Callable[[int], object]) -> None:
        """Where the others would play on, ``hand_over`` can give the seat to a computer instead."""

        def confirm(seat: int) -> None:
            view = self._sitting.view
            answers = [Command("y", "Resign", partial(self._screen.act, Resign(), seat))]
            if len(view.active) > 2:
                answers.append(Command("c", "Let a computer play on", partial(hand_over, seat)))
            self._ask(f"Does {view.name(seat)} resign? That cannot be undone.", answers)

        self.which("Who resigns?", self._sitting.view.people, confirm)

    def which(self, text: str, seats: Sequence[int], then: Callable[[int], object]) -> None:
        """Find out which person is meant, asking only if there is a choice."""
        view = self._sitting.view
        if len(seats) > 1:
            names = enumerate(seats, 1)
            self._ask(text, [Command(str(n), view.name(at), partial(then, at)) for n, at in names])
        elif candidates := (*seats, *view.people):
            then(candidates[0])

    def _ask(self, text: str, answers: list[Command]) -> None:
        def answer(press: Callable[[], object]) -> None:
            self.asked = None
            press()

        answers.append(Command("escape n", "Cancel", lambda: None))
        self.asked = Prompt(text, [a._replace(press=partial(answer, a.press)) for a in answers])

    def _hand_over(self, name: str) -> Prompt:
        # Not Enter, which the last player may press once too often.
        answers = [Command("space", f"Show {name}'s tiles", self._sitting.uncover)]
        if question := self._sitting.view.question:
            answers.append(Command("3", f"Challenge {question.words[0]}", self.dispute))
        return Prompt(f"Hand over to {name}. Everyone else, look away.", answers)

    def _about_word(self, question: Question) -> Prompt:
        view, words = self._sitting.view, listed(question.words)
        if question.answer == "challenge":
            text, dispute = f"Any challenge to {words}?", "Challenge"
        else:
            text, dispute = f"Any objection to {view.name(question.seat)}'s {words}?", "Object"
        accept = partial(self._all_say, Accept(), question.waiting)
        # Otherwise one Enter too many, from whoever played the word, would answer for the others.
        may_use_enter = question.seat not in view.people or question.waiting == (question.seat,)
        answers = [
            Command("n enter" if may_use_enter else "n", "No, it stands", accept),
            Command("y 3", dispute, self.dispute),
        ]
        return Prompt(text, answers)

    def _about_undo(self, request: UndoRequest) -> Prompt:
        view = self._sitting.view
        others = listed(map(view.name, request.waiting))
        verb = "Does" if len(request.waiting) == 1 else "Do"
        text = f"{view.name(request.seat)} asks to take back a turn. {verb} {others} agree?"
        agree = Command("y", "Yes", partial(self._all_say, AgreeToUndo(), request.waiting))
        refuse = partial(self._screen.act, RefuseUndo(), request.waiting[0])
        return Prompt(text, [agree, Command("n escape", "No", refuse)])

    def _all_say(self, action: Action, seats: Sequence[int]) -> None:
        for seat in seats:
            if not self._screen.act(action, seat):
                return
