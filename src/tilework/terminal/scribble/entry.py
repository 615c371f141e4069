"""Entering a Scribble turn. As in the original, it is one typed line."""

from collections import Counter
from functools import partial

from tilework.games.actions import Action
from tilework.games.scribble import Discard, ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.options import FULL_HAND, JOKER
from tilework.messages import Message, RuleCode
from tilework.terminal.game.entry import LONGEST_LINE, MoveEntry, slots_of
from tilework.terminal.game.status_area import Feedback
from tilework.terminal.widgets.prompt import Command
from tilework.words import ENGLISH, fold

_DISCARD = "-"
_LABELS = {"take": "Take", "word": "Play", "discard": "Discard", "shuffle": "Shuffle pool"}


class ScribbleEntry(MoveEntry[ScribbleView]):
    _picked: int | None = None  # the place in the pool that the arrows have reached

    @property
    def hand(self) -> list[str]:
        return self._rack_order.arrange(self.view.seat, self.view.hand)

    @property
    def marked_in_pool(self) -> set[int]:
        pool = self.view.pool
        if self._picked is not None and pool[self._picked] == self.line:
            return {self._picked}
        return slots_of([self.line], pool)

    @property
    def marked_in_hand(self) -> set[int]:
        """The tiles that the word being typed, or being judged, would spend."""
        view, letters = self.view, self.line.removeprefix(_DISCARD)
        if view.question and view.question.seat == view.seat:
            letters = view.question.words[0]
        marked = slots_of(letters, self.hand)
        if len(letters) > 1:
            marked |= slots_of(JOKER * (len(letters) - len(marked)), self.hand)
        return marked

    def clear(self) -> None:
        self.line, self._picked = "", None

    def enter_move(self, action: Action) -> None:
        match action:
            case Take(text) | Word(text):
                self.line = text.upper()
            case Discard(letter):
                self.line = _DISCARD + letter
            case _:
                self.line = ""

    # What is said about it

    def feedback(self) -> Feedback:
        if not self.line:
            name = self.view.name(self.view.turn)
            if self._session.status.allows("discard"):
                return Feedback(guidance=f"{name}'s hand is full: type a word, or -X to discard X.")
            return Feedback(guidance=f"{name} to play: type a letter to take it, or a word.")
        if self.line == _DISCARD:
            return Feedback(self.line, "Type or click the letter to discard.")
        action = self._action
        preview = self._session.preview(action)
        if isinstance(action, Take | Discard) and preview.legal and not preview.warning:
            tile = "a joker" if action.letter == JOKER else action.letter
            return Feedback(self.line, f"Enter {action.kind}s {tile}.")
        if isinstance(action, Take) and preview.problem and {action.letter, JOKER} & {*self.hand}:
            return Feedback(self.line, "Go on with the word.")
        risk = self.view.word_risk.text if isinstance(action, Word) and preview.legal else ""
        return Feedback(self.line, preview=preview, footnote=risk)

    def word_to_look_up(self) -> str:
        return self.line if len(self.line) > 1 and self.line.isalpha() else ""

    # Keys

    def commands(self) -> list[Command]:
        view, status = self.view, self._session.status
        is_offered = bool(self.line) or status.allows("shuffle") or not status.is_my_turn
        commands = [Command("enter", _LABELS[self._action.kind] * is_offered, self._submit)]
        if self.line:
            commands.append(Command("escape", "Clear", self.clear))
        elif len(view.hand) == FULL_HAND:
            commands.append(Command("-", "Discard", partial(self._add, _DISCARD)))
        return [*commands, *self._rack_commands("Mix", sorted(view.hand))]

    def take_key(self, key: str, character: str) -> bool:
        if key == "backspace":
            self.line = self.line[:-1]
        elif key in ("left", "right") and len(self.line) <= 1:
            step, pool = 1 if key == "right" else -1, self.view.pool
            at = min(step, 0) if self._picked is None else self._picked + step
            self._picked = at % len(pool)
            self.line = pool[self._picked]
        elif character.isalpha() or character in (JOKER, _DISCARD):
            self._add(character)
        else:
            return False
        return True

    @property
    def _action(self) -> Action:
        return self._session.visible_seat().parse(self.line)

    def _add(self, text: str) -> None:
        self.line = (self.line + fold(text, ENGLISH).upper())[:LONGEST_LINE]

    def _submit(self) -> None:
        action = self._action
        preview = self._session.preview(action)
        if isinstance(action, Shuffle) and preview.legal and not preview.warning:
            self._questions.confirm("Spend this turn shuffling the pool?", "Shuffle", action)
        elif isinstance(action, Word):  # any warning is on show already, beside its score
            self._questions.send(action, None)
        elif self.line != _DISCARD:
            self._questions.attempt(action)

    # The mouse

    def click_pool(self, letter: str) -> None:
        if self.is_active:
            self._questions.attempt(Take(letter))

    def click_hand(self, slot: int) -> None:
        if not self.is_active:
            return
        letter = self.hand[slot]
        if self.line.startswith(_DISCARD):
            self.line = _DISCARD + letter
        elif slot in self.marked_in_hand:
            self._take_back(letter)
        elif letter == JOKER:
            self._ask_letter("The joker is…", ENGLISH.letters, self._add_joker)
        else:
            self._add(letter)

    def _add_joker(self, letter: str) -> None:
        if self.hand.count(letter) > self.line.count(letter):
            self._status_area.show_notice(Message(RuleCode.LETTER_BEFORE_JOKER).text)
        self._add(letter)

    def _take_back(self, tile: str) -> None:
        """A joker takes back the last letter that the hand has too few of."""
        lacking = Counter(self.line) - Counter(self.hand)
        letters = lacking if tile == JOKER and lacking else [tile]
        at = max(map(self.line.rfind, letters))
        self.line = self.line[:at] + self.line[at + 1 :]
