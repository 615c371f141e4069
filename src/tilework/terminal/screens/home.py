"""The first screen."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from tilework.errors import TileworkError
from tilework.terminal.preferences import remember_theme
from tilework.terminal.screens.base import BaseScreen
from tilework.terminal.screens.reading import about, how_to_play
from tilework.terminal.screens.saved import SavedGamesDialog, standings
from tilework.terminal.widgets.canvas import Canvas, Press, centred
from tilework.terminal.widgets.controls import Button, Label
from tilework.terminal.widgets.tiles import Tile, tile_row
from tilework.words import ENGLISH, load_lexicon

_WIDTH = 62
_LABEL_WIDTH = 20


class HomeScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "app.quit"),
        Binding("f1,question_mark", "help"),
    ]

    def __init__(self, chosen: str = "") -> None:
        """``chosen`` is the entry to start on, when the screen is drawn afresh after it."""
        super().__init__()
        self._chosen = chosen

    def on_mount(self) -> None:
        for button in self.query("#chosen"):
            self.set_focus(button)

    def compose(self) -> ComposeResult:
        palette = self.palette
        logo = [
            Tile(letter, ENGLISH.points[letter], (palette.tile if at < 4 else palette.latest)[0])
            for at, letter in enumerate("TILEWORK")
        ]
        problem = Label(id="problem", classes="problem")
        with Vertical(id="home"):
            yield Canvas([centred(line, _WIDTH) for line in tile_row(logo, palette)], id="logo")
            yield Label(
                "Two word games of the 1980s, brought up to date", id="motto", classes="muted"
            )
            with Vertical(classes="menu"):
                for label, note, press in self._entries(problem):
                    text, attempt = label.ljust(_LABEL_WIDTH), partial(self._attempt, press)
                    yield Button(
                        text, attempt, note, id="chosen" if label == self._chosen else None
                    )
            yield Label("↑ ↓ choose   Enter open   Ctrl-C quit", id="home-keys", classes="muted")
            yield problem

    def _entries(self, problem: Label) -> Iterator[tuple[str, str, Press]]:
        try:
            latest = self.app.store.games(limit=1, unfinished=True)
        except TileworkError as error:
            problem.update(str(error))
            latest = []
        for game in latest:
            yield (
                "Continue",
                f"{game.game.title()}: {standings(game)}",
                partial(self._open, game.id),
            )
        yield "Play Scrabble", "The board game, for 2 to 4", partial(self._set_up, "scrabble")
        yield "Play Scribble", "A race to 200, for 1 to 6", partial(self._set_up, "scribble")
        yield "The 1980s editions", "The two originals, as they were", self._offer_editions
        yield "Saved games", "Carry on, look back or delete", self._list_games
        yield "Words", "Meanings, anagrams and house words", self._look_up
        yield "How to play", "Rules and keys", self.action_help
        other = "dark" if self.app.theme_name == "light" else "light"
        yield "Colours", f"Change to {other}", partial(self._change_theme, other)
        yield "About", "Credits and licences", lambda: self.app.push_screen(about())
        yield "Quit", "", self.app.exit

    def action_help(self) -> None:
        self.app.push_screen(how_to_play())

    def _attempt(self, press: Press) -> None:
        try:
            press()
        except TileworkError as error:
            self.query_one("#problem", Label).update(str(error))

    def _open(self, game_id: str) -> None:
        from tilework.table import Table

        self.app.play(Table.open(self.app.store, game_id))

    def _set_up(self, game: str) -> None:
        from tilework.terminal.screens.setup import SetupScreen

        self.app.show(SetupScreen(game))

    def _offer_editions(self) -> None:
        from tilework.terminal.editions.menu import editions_menu

        self.app.push_screen(editions_menu(self.app, self._attempt))

    def _list_games(self) -> None:
        dialog = SavedGamesDialog(self.app.store, self._open)
        self.app.push_screen(dialog, lambda _: self.app.show(HomeScreen("Saved games")))

    def _look_up(self) -> None:
        from tilework.terminal.screens.words import WordsDialog

        given = self.app.lexicon
        self.app.push_screen(WordsDialog(load_lexicon() if given is None else given))

    def _change_theme(self, theme: str) -> None:
        remember_theme(theme)
        self.app.use_theme(theme)
        self.app.show(HomeScreen("Colours"))
