"""The word judge, on a screen of its own as clubs use one."""

from collections.abc import Sequence

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.timer import Timer

from tilework.analysis.word_judge import Ruling, rule_on
from tilework.errors import TileworkError
from tilework.terminal.base import BaseScreen
from tilework.terminal.widgets.canvas import BOLD, Canvas, Line, Span, centred, paragraph
from tilework.terminal.widgets.command_line import CommandLine
from tilework.terminal.widgets.controls import Label
from tilework.terminal.widgets.prompt import Command, command_for, draw_keys
from tilework.words import Lexicon

VERDICT_SECONDS = 12.0
_WIDTH = 76
_GUIDE = "Type every word that is challenged, with spaces between, and press Enter."
_LETTERS = {
    "A": (" ███ ", "█   █", "█████", "█   █", "█   █"),
    "D": ("████ ", "█   █", "█   █", "█   █", "████ "),
    "I": ("███", " █ ", " █ ", " █ ", "███"),
    "L": ("█    ", "█    ", "█    ", "█    ", "█████"),
    "N": ("█   █", "██  █", "█ █ █", "█  ██", "█   █"),
    "O": (" ███ ", "█   █", "█   █", "█   █", " ███ "),
    "T": ("█████", "  █  ", "  █  ", "  █  ", "  █  "),
    "V": ("█   █", "█   █", "█   █", " █ █ ", "  █  "),
    " ": ("  ",) * 5,
}


class WordJudgeScreen(BaseScreen[None], inherit_bindings=False):
    """A verdict goes at the next key, or after a while, so that the next players do not see it."""

    DEFAULT_CSS = """
    WordJudgeScreen > Vertical {
        width: 76;
        max-width: 100%;
        height: auto;
        & > Label { text-align: center; }
        #verdict { height: 13; }
        CommandLine { margin: 0 8 1 8; width: 1fr; text-style: bold; }
        #keys { height: 1; }
    }
    """

    def __init__(self, lexicon: Lexicon, notes: Sequence[str] = ()) -> None:
        super().__init__()
        self._lexicon, self._notes = lexicon, notes
        self._line = CommandLine(self._take_key)
        self._verdict = Canvas(id="verdict")
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        keys = centred(draw_keys(self._commands(), _WIDTH, self.palette), _WIDTH)
        with Vertical():
            yield Label("Word judge", classes="heading")
            yield Label(
                " ".join([f"Word list: {self._lexicon.name}.", *self._notes]), classes="muted"
            )
            yield from (self._verdict, self._line, Canvas([keys], id="keys"))

    def on_mount(self) -> None:
        self._clear()

    def show_error(self, error: TileworkError) -> None:
        self._show([], str(error), self.palette.bad)

    def _commands(self) -> list[Command]:
        return [Command("enter tab", "Judge", self._judge), Command("escape", "Back", self._escape)]

    def _take_key(self, event: events.Key) -> bool:
        if command := command_for(self._commands(), event):
            self.run_press(command.press)
        else:
            self._clear()
        return command is not None

    def _judge(self) -> None:
        self._clear()
        if self._line.value.strip():
            ruling = rule_on([self._line.value], self._lexicon)
            self._line.clear()
            self._show(self._headline(ruling), f"{ruling.headline}. {ruling.text}", BOLD)
            self._timer = self.set_timer(VERDICT_SECONDS, self._clear)

    def _escape(self) -> None:
        if self._timer or self._line.value:
            self._line.clear()
            self._clear()
        else:
            self.app.go_back()

    def _clear(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self._show([], _GUIDE, self.palette.muted)

    def _headline(self, ruling: Ruling) -> list[Line]:
        style = self.palette.good if ruling.is_valid else self.palette.bad
        rows = zip(*(_LETTERS[letter] for letter in ruling.headline.upper()), strict=True)
        return [[Span("  ".join(row), style)] for row in rows]

    def _show(self, headline: list[Line], text: str, style: Style) -> None:
        lines = [[], [], *(headline or [[]] * 5), [], *paragraph(text, _WIDTH, style, most=5)]
        self._verdict.paint([centred(line, _WIDTH) for line in lines])
