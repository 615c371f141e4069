"""Entering a Scrabble move: laid tile by tile at the cursor, or typed as a line."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tilework.errors import TileworkError
from tilework.games.actions import Action
from tilework.games.scrabble import Challenge, Exchange, Pass, Play
from tilework.games.scrabble.board import COLUMNS
from tilework.games.scrabble.notation import parse_coordinate
from tilework.session.draft import ACCENT_KEY, DraftPlay
from tilework.terminal.game.entry import LONGEST_LINE, Entry, typed_line, verdict
from tilework.terminal.game.prompt import Command
from tilework.terminal.scrabble.board import Square, words_through
from tilework.terminal.widgets.canvas import Line, Place, paragraph
from tilework.text import counted
from tilework.words import BLANK, fold

if TYPE_CHECKING:
    from tilework.terminal.scrabble.screen import ScrabbleScreen

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
# These digits also begin a move such as 2A CAT, so each acts only when it is pressed again.
_DIGITS = {"2": "pass", "3": "challenge", "4": "exchange"}
_EXCHANGE = "-"


class ScrabbleEntry(Entry):
    """While there is a typed ``line`` it is the move, and otherwise the ``trial`` is."""

    def __init__(self, screen: "ScrabbleScreen") -> None:
        self._screen = screen
        self._sitting = screen.sitting
        self._tile_set = screen.table.setup.lexicon.tiles
        self.draft = DraftPlay(self._tile_set, screen.view.board)
        self.line = ""

    @property
    def action(self) -> Action | None:
        if not self.line:
            return self.draft.play
        with suppress(TileworkError):  # the preview gives the reason
            return self._sitting.seat.parse(fold(self.line, self._tile_set))
        return None

    @property
    def typed_square(self) -> tuple[Square, bool] | None:
        """Where the line starts, and whether it goes across."""
        with suppress(TileworkError):
            row, column, across = parse_coordinate(self.line.partition(" ")[0])
            return (row, column), across
        return None

    @property
    def is_exchanging(self) -> bool:
        return self.line.startswith(_EXCHANGE)

    def follow(self) -> None:
        view = self._screen.view
        self.draft.update(view.board, self._screen.arrangement.of(view.seat, view.rack))

    def clear(self) -> None:
        self.line = ""
        self.draft.recall()

    def set_out(self, action: Action) -> None:
        self.clear()
        if isinstance(action, Play):
            self.draft.lay_play(action)
        elif isinstance(action, Exchange):
            self.line = _EXCHANGE + self._tile_set.join(action.tiles)
        else:
            self.line = action.kind

    def drag_over(self, target: Place) -> None:
        if not isinstance(target, int):
            self.draft.go_to(target)

    def drag(self, source: Place, target: Place) -> None:
        self._screen.mouse.drag(source, target)

    # What is said about it

    def guidance(self) -> str:
        view = self._screen.view
        name = view.name(view.turn)
        if view.question:
            return f"{name} to play, or to challenge {view.question.words[0]}."
        if len(view.history) < len(view.players):
            return f"{name} to play: type a word at the arrow. Arrow keys move it; Space turns it."
        return f"{name} to play."

    def lines(self, width: int) -> list[Line]:
        palette, action = self._screen.palette, self.action
        lead = typed_line(self.line, palette) if self.line else []
        if advice := self._advice():
            return verdict(lead, advice, width, palette)
        missing = self.draft.missing and not self.line
        lack = paragraph(f"Your rack has no {self.draft.missing} to lay.", width, palette.bad)
        if not self.line and action is None:
            return lack if missing else []
        preview = self._sitting.seat.preview(action or fold(self.line, self._tile_set))
        if preview.legal and isinstance(action, Exchange):
            advice = preview.warning or f"Enter exchanges {counted(len(action.tiles), 'tile')}."
        return verdict(lead, advice or preview, width, palette) + (lack if missing else [])

    def word_in_mind(self) -> str:
        if not isinstance(action := self.action, Play):
            return ""
        labels = (part.label for part in self._sitting.seat.preview(action).parts)
        words = [label for label in labels if label.isupper()]
        lexicon = self._screen.table.lexicon
        return next((word for word in words if word not in lexicon), "".join(words[:1]))

    def _advice(self) -> str:
        """What a line that is only just begun can go on to be."""
        line = self.line
        if line in _DIGITS and (line != "3" or self._screen.view.question):
            return f"{line} again to {_DIGITS[line]}, or go on to a move such as {line}a cat."
        if line == _EXCHANGE:
            return "Type or click the tiles to exchange; $ picks them all."
        if start := self.typed_square:
            is_bare = len(line.split()) == 1
            return f"Now a space and the word, going {'across' if start[1] else 'down'}." * is_bare
        return "Now the column, as in 8g cat." if line.isdecimal() else ""

    # Keys

    def commands(self) -> list[Command]:
        screen, view = self._screen, self._screen.view
        if self.line or self.draft.play:
            commands = [
                Command("enter", "Exchange" if self.is_exchanging else "Play", self._submit),
                Command("escape", "Clear", self.clear),
            ]
        else:
            commands = [
                Command("enter", "", self._submit),
                Command("2", "Pass", self._pass),
                Command("3", "Challenge" if view.question else "", screen.questions.dispute),
                Command("-", "Exchange", self.exchange),
            ]
        return [
            *commands,
            Command("$", "", partial(self.exchange, view.rack)),
            Command("tab #", "Shuffle", partial(screen.arrangement.shuffle, view.seat)),
            Command("=", "Sort", partial(screen.arrangement.put, view.seat, view.rack)),
        ]

    def take_key(self, key: str, character: str) -> bool:
        if self.line:
            return self._edit_line(key, character)
        draft = self.draft
        if key in _STEPS:
            draft.move_cursor(*_STEPS[key])
        elif key == "backspace":
            draft.lift_last()
        elif character == _EXCHANGE or (character == " " and draft.typed.lower() == "exchange"):
            self.exchange()
        elif character == " ":
            draft.turn()
        elif character.isdecimal():
            # The letter before it was a column, as in G8 CAT, and not a tile after all.
            column = draft.typed[-1:] if len(draft.tiles) <= 1 else ""
            draft.recall()
            self.line = (column if column.upper() in COLUMNS else "") + character
        elif character.isalpha() or character in (ACCENT_KEY, ".", "·"):
            self._type(character)
        else:
            return False
        return True

    def exchange(self, tiles: tuple[str, ...] = ()) -> None:
        """Begin an exchange with these tiles picked."""
        self.clear()
        if "exchange" in self._screen.view.actions:
            self.line = _EXCHANGE + self._tile_set.join(tiles)
        else:
            self._screen.talk.show_error(self._sitting.seat.preview(Exchange(())).problem or "")

    def _type(self, character: str) -> None:
        self.draft.type(character, lambda play: self._sitting.seat.preview(play).legal)

    def _edit_line(self, key: str, character: str) -> bool:
        wants_blank = self.is_exchanging and BLANK in self.draft.rack
        is_blank = wants_blank and not self._screen.hints.is_told_in_full
        if key == "backspace":
            self.line = self.line[:-1]
        elif character == self.line and character in _DIGITS:
            self._do(_DIGITS[character], is_confirmed=True)
        elif character and character not in "$/#=" and (character != BLANK or is_blank):
            self.line = (self.line + character)[:LONGEST_LINE]
        else:
            return False
        return True

    def _submit(self) -> None:
        screen, action, typed = self._screen, self.action, self.draft.typed.lower()
        is_whole_word = len(self.draft.tiles) == len(typed)
        if self.line in _DIGITS:
            self._do(_DIGITS[self.line])
        elif typed in ("pass", "challenge") and not (
            action and is_whole_word and self._sitting.seat.preview(action).legal
        ):
            self._do(typed)
        elif self.line == _EXCHANGE:
            screen.questions.attempt(Exchange(()))
        elif (start := self.typed_square) and len(self.line.split()) == 1:
            self.clear()
            self.draft.cursor, self.draft.across = start
        elif isinstance(action, Pass | Challenge):
            self._do(action.kind)
        elif action:
            screen.questions.attempt(action)
        elif self.line:
            screen.talk.show_error(self._sitting.seat.preview(self.line).problem or "")
        elif words := words_through(screen.view.board, self.draft.cursor):
            screen.talk.define(words)

    def _do(self, kind: str, is_confirmed: bool = False) -> None:
        self.clear()
        if kind == "challenge":
            self._screen.questions.dispute()
        elif kind == "exchange":
            self.exchange()
        else:
            self._pass(is_confirmed)

    def _pass(self, is_confirmed: bool = False) -> None:
        screen, preview = self._screen, self._sitting.seat.preview(Pass())
        if is_confirmed or preview.warning or preview.problem:
            screen.questions.attempt(Pass())
        else:
            act = partial(screen.act, Pass(), screen.view.seat)
            screen.questions.confirm("Pass this turn, and score nothing?", "Pass", act, "y 2")
