"""Entering a Scribble turn. As in the original, it is one typed line."""

from functools import partial
from typing import TYPE_CHECKING

from tilework.games.actions import Action
from tilework.games.scribble import Discard, Shuffle, Take, Word
from tilework.games.scribble.options import FULL_HAND, JOKER
from tilework.terminal.game.arrangement import slots_of
from tilework.terminal.game.entry import LONGEST_LINE, Entry, typed_line, verdict
from tilework.terminal.game.prompt import Command
from tilework.terminal.screens.dialogs import LetterDialog
from tilework.terminal.widgets.canvas import Line, Place
from tilework.words import ENGLISH, fold

if TYPE_CHECKING:
    from tilework.terminal.scribble.screen import ScribbleScreen

_DISCARD = "-"
_LABELS = {"take": "Take", "word": "Play", "discard": "Discard", "shuffle": "Shuffle pool"}


class ScribbleEntry(Entry):
    def __init__(self, screen: "ScribbleScreen") -> None:
        self._screen = screen
        self._sitting = screen.sitting
        self._line = ""
        self._picked: int | None = None  # the place in the pool that the arrows have reached

    @property
    def hand(self) -> list[str]:
        view = self._screen.view
        return self._screen.arrangement.of(view.seat, view.hand)

    @property
    def marked_in_pool(self) -> set[int]:
        pool = self._screen.view.pool
        if self._picked is not None and pool[self._picked] == self._line:
            return {self._picked}
        return slots_of([self._line], pool)

    @property
    def marked_in_hand(self) -> set[int]:
        """The tiles that the word being typed, or being judged, would spend."""
        view, letters = self._screen.view, self._line.removeprefix(_DISCARD)
        if view.question and view.question.seat == view.seat:
            letters = view.question.words[0]
        marked = slots_of(letters, self.hand)
        if len(letters) > 1:
            marked |= slots_of(JOKER * (len(letters) - len(marked)), self.hand)
        return marked

    def clear(self) -> None:
        self._line, self._picked = "", None

    def set_out(self, action: Action) -> None:
        match action:
            case Take(text) | Word(text):
                self._line = text.upper()
            case Discard(letter):
                self._line = _DISCARD + letter
            case _:
                self._line = ""

    # What is said about it

    def guidance(self) -> str:
        view = self._screen.view
        if "discard" in view.actions:
            return f"{view.name(view.turn)}'s hand is full: type a word, or -X to discard X."
        return f"{view.name(view.turn)} to play: type a letter to take it, or a word."

    def lines(self, width: int) -> list[Line]:
        if not self._line:
            return []
        palette, action = self._screen.palette, self._action
        preview, advice = self._sitting.seat.preview(action), ""
        if self._line == _DISCARD:
            advice = "Type or click the letter to discard."
        elif isinstance(action, Take | Discard) and preview.legal and not preview.warning:
            advice = (
                f"Enter {action.kind}s {'a joker' if action.letter == JOKER else action.letter}."
            )
        elif isinstance(action, Take) and preview.problem and {action.letter, JOKER} & {*self.hand}:
            advice = "Go on with the word."
        return verdict(typed_line(self._line, palette), advice or preview, width, palette)

    def word_in_mind(self) -> str:
        return self._line if len(self._line) > 1 and self._line.isalpha() else ""

    # Keys

    def commands(self) -> list[Command]:
        view, arrangement = self._screen.view, self._screen.arrangement
        is_offered = bool(self._line) or "shuffle" in view.actions or not self._sitting.is_my_turn
        commands = [Command("enter", _LABELS[self._action.kind] * is_offered, self._submit)]
        if self._line:
            commands.append(Command("escape", "Clear", self.clear))
        elif len(view.hand) == FULL_HAND:
            commands.append(Command("-", "Discard", partial(self._add, _DISCARD)))
        return [
            *commands,
            Command("tab #", "Mix", partial(arrangement.shuffle, view.seat)),
            Command("=", "Sort", partial(arrangement.put, view.seat, sorted(view.hand))),
        ]

    def take_key(self, key: str, character: str) -> bool:
        if key == "backspace":
            self._line = self._line[:-1]
        elif key in ("left", "right") and len(self._line) <= 1:
            step, pool = 1 if key == "right" else -1, self._screen.view.pool
            at = min(step, 0) if self._picked is None else self._picked + step
            self._picked = at % len(pool)
            self._line = pool[self._picked]
        elif character.isalpha() or character in (JOKER, _DISCARD):
            self._add(character)
        else:
            return False
        return True

    @property
    def _action(self) -> Action:
        return self._sitting.seat.parse(self._line)

    def _add(self, text: str | None) -> None:
        self._line = (self._line + fold(text or "", ENGLISH).upper())[:LONGEST_LINE]

    def _submit(self) -> None:
        screen, action = self._screen, self._action
        preview = self._sitting.seat.preview(action)
        if isinstance(action, Shuffle) and preview.legal and not preview.warning:
            shuffle = partial(screen.act, action, screen.view.seat)
            screen.questions.confirm("Spend this turn on a new pool?", "Shuffle", shuffle)
        elif isinstance(action, Word):  # any warning is on show already, beside its score
            screen.act(action, screen.view.seat)
        elif self._line != _DISCARD:
            screen.questions.attempt(action)

    # The mouse

    def click_pool(self, letter: str) -> None:
        if self._screen.is_entering:
            self._screen.questions.attempt(Take(letter))

    def click_hand(self, slot: int) -> None:
        if not self._screen.is_entering:
            return
        letter = self.hand[slot]
        if self._line.startswith(_DISCARD):
            self._line = _DISCARD + letter
        elif slot in self.marked_in_hand:
            before, found, after = self._line.rpartition(letter)
            self._line = before + after if found else self._line[:-1]
        elif letter == JOKER:
            self._screen.app.push_screen(LetterDialog("The joker is…", ENGLISH.letters), self._add)
        else:
            self._add(letter)

    def drag(self, source: Place, target: Place) -> None:
        if isinstance(source, int) and isinstance(target, int):
            self._screen.arrangement.move(self._screen.view.seat, source, target)
