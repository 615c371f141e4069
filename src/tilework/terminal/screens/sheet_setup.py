"""Setting up a scoresheet."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from tilework.errors import TileworkError
from tilework.games.scrabble.options import PRESETS
from tilework.scoresheet import Scorekeeper, Sheet, new_sheet
from tilework.scoresheet.sheet import SHEET_OPTIONS, sheet_rules
from tilework.scoresheet.wording import PRESET_HELP
from tilework.terminal.screens.setup_form import RECENT_GAMES, SetupForm
from tilework.terminal.widgets.controls import InlineSelect, Label, text_field
from tilework.words import load_lexicon

_CHECKING = (("Only when asked", False), ("Always", True))
_HELP = {
    "check": "Always refuses a word that is not in the list. Otherwise it stands until challenged.",
    "options": "Change any rule on its own: challenges, the clock, the ending.",
}


class SheetSetupScreen(SetupForm):
    """It has the rules and word list of the last sheet, since those seldom change."""

    AUTO_FOCUS = "Input"
    OPTION_NAMES = SHEET_OPTIONS

    def __init__(self) -> None:
        super().__init__("scrabble")
        self.presets = {name: sheet_rules(options) for name, options in PRESETS.items()}
        self.preset_help = PRESET_HELP
        seats = self.rules.seats
        self._names = [
            text_field(placeholder=f"Player {number}" if number <= seats[0] else "nobody")
            for number in range(1, seats[-1] + 1)
        ]

    def compose(self) -> ComposeResult:
        last = self._last_sheet()
        self._checking = InlineSelect(_CHECKING, bool(last and last.checks_words), id="check")
        rows = [
            Horizontal(Label(f"Player {number}"), field, classes="row")
            for number, field in enumerate(self._names, 1)
        ]
        rows.append(Horizontal(Label("Check words"), self._checking, classes="row gap"))
        yield from self.form("Keep score for a real board", rows, last)

    def help(self) -> str:
        if self.focused in self._names:
            return "Two to four names, in playing order. Enter on an empty name goes to Start."
        return _HELP.get(self.focused.id or "", "") if self.focused else ""

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not event.value.strip() or event.input is self._names[-1]:
            event.prevent_default()
            self.query_one("#start").focus()

    def start(self) -> None:
        needed = self.rules.seats[0]
        names = [
            field.value.strip() or field.placeholder
            for seat, field in enumerate(self._names)
            if field.value.strip() or seat < needed
        ]
        words, options = load_lexicon(self.words.value), self.changed_options()
        sheet = new_sheet(names, words, self.preset, options, self._checking.value)
        self.app.keep_score(Scorekeeper.start(self.app.store, sheet))

    def _last_sheet(self) -> Sheet | None:
        store = self.app.store
        with suppress(TileworkError):  # then there is nothing to start from but the defaults
            for game in store.games(limit=RECENT_GAMES):
                sheet = Scorekeeper(store, game.id).sheet if game.is_scoresheet else None
                if sheet and not sheet.is_imported:  # a file's rules are only guessed
                    return sheet
        return None
