"""Setting up a game: who plays, by which rules, with which words."""

from contextlib import suppress
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from tilework.bots import LEVEL_HELP
from tilework.errors import TileworkError
from tilework.games.catalogue import GAMES, default_preset
from tilework.games.options import Options
from tilework.games.players import LEVELS, Player, computer, person
from tilework.games.setup import LexiconId, Setup
from tilework.table import Table
from tilework.terminal.base import BaseScreen
from tilework.terminal.screens.options import OptionsDialog
from tilework.terminal.widgets.controls import Button, FormHelp, InlineSelect, Label, text_field
from tilework.terminal.widgets.list_note import ListNoteLabel
from tilework.words import DEFAULT_LEXICON, Lexicon, find_lexicon, list_lexicons, tile_set
from tilework.words.lexicon_store import chosen_usual_name, is_usual

_NOBODY, _PERSON = "nobody", "person"
_KINDS = (
    ("Nobody", _NOBODY),
    ("A person", _PERSON),
    *((f"Computer: {level}", level) for level in LEVELS),
)
_VOCABULARIES = (
    ("Its level's words", None),
    ("Everyday words", "everyday"),
    ("A wide vocabulary", "wide"),
    ("Every word in the list", "full"),
)
_ORDERS = (("As listed", False), ("Draw tiles", True))
_RECENT_GAMES = 20
_HELP = {
    "order": "Play in the order above, or draw tiles to see who goes first.",
    "words": "The list that decides what is a word. Add your own with: tilework lexicon import",
    "options": "Change any rule on its own: challenges, clocks, scoring, hints, undo.",
}
_KEYS = "↑ ↓ move between the settings, and ← → change them."


class SeatRow(Horizontal):
    """One place at the table: empty, a person with a name, or a computer with a vocabulary."""

    def __init__(self, number: int, player: Player | None) -> None:
        super().__init__(classes="row")
        self._number = number
        kind = _NOBODY if player is None else player.level or _PERSON
        self.kind = InlineSelect(_KINDS, kind if kind in (_NOBODY, *LEVELS) else _PERSON)
        name, unnamed = player.name if player and not player.is_computer else "", f"Player {number}"
        self.name_field = text_field("" if name == unnamed else name, unnamed)
        self.vocabulary = InlineSelect(_VOCABULARIES, player.vocabulary if player else None)
        self.vocabulary.add_class("vocabulary")
        self.on_inline_select_changed()

    def compose(self) -> ComposeResult:
        yield from (Label(f"Seat {self._number}"), self.kind, self.name_field, self.vocabulary)

    def on_inline_select_changed(self) -> None:
        self.name_field.display = self.kind.value == _PERSON
        self.vocabulary.display = self.kind.value in LEVELS

    def player(self) -> Player | None:
        if self.kind.value == _PERSON:
            return person(self.name_field.value.strip() or self.name_field.placeholder)
        is_computer = self.kind.value in LEVELS
        return computer(self.kind.value, self.vocabulary.value) if is_computer else None

    def help(self, game: str) -> str:
        if self.vocabulary.has_focus:
            return "The words it knows, apart from its skill. You may always play any word."
        if self.name_field.has_focus:
            return "Type a name."
        if self.kind.value in LEVELS:
            return f"{self.kind.value.title()}: {LEVEL_HELP[game][self.kind.value]}"
        return "← → seat a person, a computer of any level, or nobody."


class SetupScreen(BaseScreen[None]):
    """It starts as `like` was set up, or else as the last game of its kind was."""

    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back")]

    def __init__(self, game: str, like: Setup[Any] | None = None) -> None:
        super().__init__()
        self._rules = GAMES[game]
        self._like = like
        self._listings = {listing.name: listing for listing in list_lexicons()}
        self._help = FormHelp(_KEYS)
        self._list_note = ListNoteLabel()

    def compose(self) -> ComposeResult:
        rules, like = self._rules, self._like or self._last_setup()
        players = like.players if like else (person("Player 1"), computer())
        preset = like.preset if like and like.preset in rules.presets else default_preset(rules)
        self._options: Options = like.options if like else rules.presets[preset]
        self._preset = InlineSelect(
            [(name.title(), name) for name in rules.presets], preset, id="preset"
        )
        self._chosen_preset = preset
        self._draw = InlineSelect(_ORDERS, bool(like and like.order is None), id="order")
        self._words = self._word_lists(like.lexicon if like else None)
        self._changes = Label(id="changes", classes="muted")
        with Vertical(id="form"):
            yield Label(f"A new game of {rules.title}", classes="heading")
            yield Label()
            for seat in range(rules.seats[-1]):
                yield SeatRow(seat + 1, players[seat] if seat < len(players) else None)
            yield Horizontal(Label("Order"), self._draw, classes="row gap")
            yield Horizontal(Label("Word list"), self._words, classes="row")
            yield self._list_note
            change = Button("Change options…", self._change_options, id="options")
            yield Horizontal(Label("Rules"), self._preset, change, classes="row")
            yield self._changes
            with Horizontal(classes="buttons"):
                yield Button("Start", self._start, id="start")
                yield Button("Back", self.app.go_home)
            yield self._help

    def on_mount(self) -> None:
        self._describe_list()
        self._describe_rules()

    def on_inline_select_changed(self) -> None:
        if self._preset.value != self._chosen_preset:
            self._chosen_preset = self._preset.value
            self._options = self._rules.presets[self._chosen_preset]
            self._describe_rules()
        self._describe_list()
        self.on_descendant_focus()
        self._help.clear_error()

    def on_input_changed(self) -> None:
        self._help.clear_error()

    def on_descendant_focus(self) -> None:
        if focused := self.focused:
            row = focused.parent
            if isinstance(row, SeatRow):
                self._help.set_help(row.help(self._rules.name))
            else:
                self._help.set_help(_HELP.get(focused.id or "", _KEYS))

    def on_input_submitted(self) -> None:
        self.focus_next()

    def key_enter(self, event: events.Key) -> None:
        if isinstance(self.focused, InlineSelect):
            event.stop()  # or the same key would go on to press the button
            self.query_one("#start").focus()

    def action_back(self) -> None:
        self.app.go_home()

    def show_error(self, error: TileworkError) -> None:
        self._help.show_error(str(error))

    def _last_setup(self) -> Setup[Any] | None:
        store = self.app.store
        with suppress(TileworkError):  # then there is nothing to start from but the defaults
            for game in store.games(limit=_RECENT_GAMES):
                if game.game == self._rules.name and not game.is_scoresheet:
                    return store.load(game.id).setup
        return None

    def _word_lists(self, last: LexiconId | None) -> InlineSelect[Lexicon | str]:
        choices: dict[str, Lexicon | str] = {
            listing.name: listing.name
            for listing in self._listings.values()
            if self._rules.plays_with(tile_set(listing.tiles))
        }
        # A list that was made the usual one outranks the last game's, but not a rematch's.
        if not self._like and chosen_usual_name():
            last, chosen = None, next(filter(is_usual, choices), DEFAULT_LEXICON)
        else:
            chosen = last.name if last else DEFAULT_LEXICON
        given = self.app.lexicon
        if given is None and last and last.name not in choices:
            given = find_lexicon(last.checksum)  # it was read from a file, and has no name here
        if given is not None:
            chosen, choices[given.name] = given.name, given
        return InlineSelect(list(choices.items()), choices.get(chosen, DEFAULT_LEXICON), id="words")

    def _describe_list(self) -> None:
        chosen = self._words.value
        self._list_note.describe(self._listings[chosen] if isinstance(chosen, str) else chosen)

    def _changed_options(self) -> dict[str, str]:
        return self._options.differences(self._rules.presets[self._chosen_preset])

    def _describe_rules(self) -> None:
        preset, labels = self._chosen_preset, self._options.labels()
        changes = ", ".join(
            f"{name.replace('_', ' ')} ({labels[name]})" for name in self._changed_options()
        )
        self._changes.update(f"Changed: {changes}" if changes else self._rules.preset_help[preset])

    def _change_options(self) -> None:
        def adopt(options: Options | None) -> None:
            self._options = options or self._options
            self._describe_rules()

        preset = self._rules.presets[self._chosen_preset]
        self.app.push_screen(OptionsDialog(self._options, preset), adopt)

    def _start(self) -> None:
        table = Table.new(
            self._rules.name,
            [player for row in self.query(SeatRow) if (player := row.player())],
            rules=self._chosen_preset,
            options=self._changed_options(),
            lexicon=self._words.value,
            draw=self._draw.value,
            store=self.app.store,
        )
        self.app.play(table)
