"""Entering a Scrabble move: laid tile by tile with keys or the mouse, or typed as a line."""

from contextlib import suppress
from functools import cached_property, partial

from tilework.errors import TileworkError
from tilework.games.actions import Action
from tilework.games.scrabble import Challenge, Exchange, Pass, Play, ScrabbleView
from tilework.games.scrabble.board import COLUMNS
from tilework.games.scrabble.notation import parse_coordinate
from tilework.session.draft import ACCENT_KEY, DraftPlay, Square
from tilework.terminal.game.entry import LONGEST_LINE, MoveEntry, slots_of
from tilework.terminal.game.status_area import Feedback
from tilework.terminal.scrabble.board import words_through
from tilework.terminal.widgets.canvas import Place
from tilework.terminal.widgets.prompt import Command
from tilework.text import counted
from tilework.words import BLANK, fold

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
# These digits also begin a move such as 2A CAT, so each acts only when it is pressed again.
_SHORTCUTS = {"2": "pass", "3": "challenge", "4": "exchange"}
_EXCHANGE = "-"


class ScrabbleEntry(MoveEntry[ScrabbleView]):
    """While there is a typed `line` it is the move, and otherwise the `draft` is."""

    _is_from_hint = False

    @cached_property
    def draft(self) -> DraftPlay:
        return DraftPlay(self.view.tile_set, self.view.board)

    @property
    def action(self) -> Action | None:
        if not self.line:
            return self.draft.play
        with suppress(TileworkError):  # the preview gives the reason
            return self._session.visible_seat().parse(self._folded_line)
        return None

    @property
    def typed_square(self) -> tuple[Square, bool] | None:
        """Where the line starts, and whether it goes across."""
        with suppress(TileworkError):
            row, column, across = parse_coordinate(self.line.partition(" ")[0])
            return (row, column), across
        return None

    @property
    def _folded_line(self) -> str:
        return fold(self.line, self.view.tile_set)

    @property
    def _is_exchanging(self) -> bool:
        return self.line.startswith(_EXCHANGE)

    def update(self) -> None:
        view = self.view
        self.draft.update(view.board, self._rack_order.arrange(view.seat, view.rack))

    def clear(self) -> None:
        self.line, self._is_from_hint = "", False
        self.draft.recall()

    def enter_move(self, action: Action) -> None:
        self.clear()
        self._is_from_hint = True
        if isinstance(action, Play):
            self.draft.lay_play(action)
        elif isinstance(action, Exchange):
            self.line = _EXCHANGE + self.view.tile_set.write(action.tiles)
        else:
            self.line = action.kind

    # What is said about it

    def feedback(self) -> Feedback:
        if advice := self._advice():
            return Feedback(self.line, advice)
        action, missing = self.action, "" if self.line else self.draft.missing
        problem = f"Your rack has no {missing} to lay." if missing else ""
        if not self.line and action is None:
            return Feedback(problem=problem, guidance=self._guidance())
        preview = self._session.preview(action or self._folded_line)
        if preview.legal and isinstance(action, Exchange):
            advice = preview.warning or f"Enter exchanges {counted(len(action.tiles), 'tile')}."
            return Feedback(self.line, advice)
        return Feedback(self.line, preview=preview, problem=problem, guidance=self._guidance())

    def word_to_look_up(self) -> str:
        words = self._session.preview(action).words if (action := self.action) else ()
        lexicon = self._session.status.lexicon
        return next((word for word in words if word not in lexicon), "".join(words[:1]))

    def _guidance(self) -> str:
        view, name = self.view, self.view.name(self.view.turn)
        if view.question:
            return f"{name} to play, or to challenge {view.question.words[0]}."
        if len(view.history) < len(view.players):
            return f"{name} to play: type a word at the arrow. Arrow keys move it; Space turns it."
        return f"{name} to play."

    def _advice(self) -> str:
        """What a line that is only just begun can go on to be."""
        line = self.line
        if line in _SHORTCUTS and (line != "3" or self.view.question):
            return f"{line} again to {_SHORTCUTS[line]}, or go on to a move such as {line}a cat."
        if line == _EXCHANGE:
            return "Type or click the tiles to exchange; $ picks them all."
        if (start := self.typed_square) and len(line.split()) == 1:
            return f"Now a space and the word, going {'across' if start[1] else 'down'}."
        return "Now the column, as in 8g cat." if line.isdecimal() else ""

    # Keys

    def commands(self) -> list[Command]:
        if self.line or self.draft.play:
            commands = [
                Command("enter", "Exchange" if self._is_exchanging else "Play", self._submit),
                Command("escape", "Clear", self.clear),
            ]
        else:
            may_challenge = self._session.status.allows("challenge")
            commands = [
                Command("enter", "", self._submit),
                Command("2", "Pass", partial(self._begin, "pass")),
                Command("3", "Challenge" * may_challenge, partial(self._begin, "challenge")),
                Command("-", "Exchange", self._exchange),
            ]
        exchange_all = Command("$", "", partial(self._exchange, self.view.rack))
        return [*commands, exchange_all, *self._rack_commands("Shuffle", self.view.rack)]

    def take_key(self, key: str, character: str) -> bool:
        if self.line:
            return self._edit_line(key, character)
        draft = self.draft
        if key in ARROWS:
            draft.move_cursor(*ARROWS[key])
        elif key == "backspace":
            draft.lift_last()
        elif character == _EXCHANGE or (character == " " and draft.typed.lower() == "exchange"):
            self._exchange()
        elif character == " ":
            draft.turn()
        elif character.isdecimal():
            # The letter before it was a column, as in G8 CAT, and not a tile after all.
            column = draft.typed[-1:] if len(draft.tiles) <= 1 else ""
            draft.recall()
            self.line = (column if column.upper() in COLUMNS else "") + character
        elif character.isalpha() or character in (ACCENT_KEY, ".", "·"):
            draft.type(character, self._is_legal)
        else:
            return False
        return True

    def _edit_line(self, key: str, character: str) -> bool:
        # ? asks for a hint, unless it can pick a blank for an exchange that is the player's own.
        picks_blank = self._is_exchanging and BLANK in self.draft.rack and not self._is_from_hint
        if key == "backspace":
            self.line = self.line[:-1]
        elif character == self.line and character in _SHORTCUTS:
            self._begin(_SHORTCUTS[character], is_confirmed=True)
        elif character and character not in "$/#=" and (character != BLANK or picks_blank):
            self.line = (self.line + character)[:LONGEST_LINE]
        else:
            return False
        return True

    def _is_legal(self, action: Action) -> bool:
        return self._session.preview(action).legal

    def _submit(self) -> None:
        action, typed = self.action, self.draft.typed.lower()
        is_played_word = action and len(self.draft.tiles) == len(typed) and self._is_legal(action)
        if self.line in _SHORTCUTS:
            self._begin(_SHORTCUTS[self.line])
        elif typed in ("pass", "challenge") and not is_played_word:
            self._begin(typed)
        elif self.line == _EXCHANGE:
            self._questions.attempt(Exchange(()))
        elif (start := self.typed_square) and len(self.line.split()) == 1:
            self.clear()
            self.draft.cursor, self.draft.across = start
        elif action and action in (Pass(), Challenge()):
            self._begin(action.kind)
        elif action:
            self._questions.attempt(action)
        elif self.line:
            self._show_refusal(self._folded_line)
        elif words := words_through(self.view.board, self.draft.cursor):
            self._status_area.show_meanings(words)

    def _begin(self, kind: str, is_confirmed: bool = False) -> None:
        """A pass, a challenge or an exchange."""
        self.clear()
        if kind == "challenge":
            self._questions.attempt(Challenge())
        elif kind == "exchange":
            self._exchange()
        elif is_confirmed or (preview := self._session.preview(Pass())).warning or preview.problem:
            self._questions.attempt(Pass())
        else:
            text = "Pass this turn, and score nothing?"
            self._questions.confirm(text, "Pass", Pass(), keys="y 2")

    def _exchange(self, tiles: tuple[str, ...] = ()) -> None:
        """Begin an exchange with these tiles picked."""
        self.clear()
        if self._session.status.allows("exchange"):
            self.line = _EXCHANGE + self.view.tile_set.write(tiles)
        else:
            self._show_refusal(Exchange(()))

    def _show_refusal(self, action: Action | str) -> None:
        if refusal := self._session.preview(action).refusal:
            self._status_area.show_error(refusal)

    # The mouse. A place is a square of the board, or a slot of the rack.

    def click_square(self, square: Square) -> None:
        if self._session.status.hides_board:
            return
        if words := words_through(self.view.board, square):
            self._status_area.show_meanings(words)
        elif self.is_active:
            self.line = ""
            self.draft.click(square)

    def click_slot(self, slot: int) -> None:
        if not self.is_active:
            return
        if self._is_exchanging:
            self._toggle_for_exchange(slot)
        elif slot in self.draft.used_slots and not self.line:
            self.draft.lift(slot)
        else:
            self._lay(slot)

    def drag_over(self, target: Place) -> None:
        if not isinstance(target, int):
            self.draft.go_to(target)

    def drag(self, source: Place, target: Place) -> None:
        draft = self.draft
        slot = source if isinstance(source, int) else draft.slot_on(source)
        if slot is None:
            return
        if isinstance(target, int) and isinstance(source, int):
            super().drag(source, target)
        elif isinstance(target, int):
            draft.lift(slot)
        elif not draft.is_taken(target):
            letter = draft.lift(slot)
            draft.go_to(target)
            self._lay(slot, letter)

    def _toggle_for_exchange(self, slot: int) -> None:
        rack, action = self.draft.rack, self.action
        tiles = list(action.tiles) if isinstance(action, Exchange) else []
        if slot in slots_of(tiles, rack):
            tiles.remove(rack[slot])
        else:
            tiles.append(rack[slot])
        self._exchange(tuple(tiles))

    def _lay(self, slot: int, letter: str = "") -> None:
        def lay_blank(letter: str) -> None:
            if self.draft.rack[slot : slot + 1] == (BLANK,):  # the rack may have changed meanwhile
                self.draft.lay(slot, letter)

        self.line = ""
        if (letter := letter or self.draft.rack[slot]) == BLANK:
            self._ask_letter("The blank is…", self.view.tile_set.letters, lay_blank)
        else:
            self.draft.lay(slot, letter)
