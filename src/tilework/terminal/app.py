"""The full-screen app. Screens are imported when first needed, so that the first opens quickly."""

import os
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from tilework.store import Store
from tilework.terminal.base import BaseApp, StartServer
from tilework.terminal.registry import FRONTS, load
from tilework.terminal.themes import THEMES, edition_for, remembered_theme
from tilework.words import Lexicon

if TYPE_CHECKING:
    from tilework.editions import NewGameSettings
    from tilework.table import Table


class TileworkApp(BaseApp):
    TITLE = "Tilework"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def on_mount(self) -> None:
        if self._first:
            self.show(self._first)
        elif self.table:
            self.play(self.table)
        else:
            self.go_home()

    def go_home(self) -> None:
        from tilework.terminal.screens.home import HomeScreen

        self.table = None
        self.show(HomeScreen())

    def play(self, table: "Table") -> None:
        self.table = table
        if table.id:
            self.store.set_edition(table.id, None)
        self.show(load(FRONTS[table.setup.game].screen)(table))


def run(
    store: Store,
    table: "Table | None" = None,
    *,
    theme: str | None = None,
    lexicon: Lexicon | None = None,
    settings: "NewGameSettings | None" = None,
    start_server: StartServer | None = None,
) -> None:
    """Take over the terminal until the user quits: at this table, or from the home screen.

    If `theme` names an edition, that opens instead, and starts any new game with `settings`.
    """
    colours, edition = theme or remembered_theme(), None
    if theme and edition_for(theme):
        from tilework.editions import NewGameSettings
        from tilework.terminal.editions.screen import open_edition

        game = table or settings or NewGameSettings(lexicon=lexicon)
        colours, edition = THEMES[0], open_edition(theme, game, store)
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]  # the convention ignores an empty value, and Textual does not
    app = TileworkApp(
        store, table, theme=colours, lexicon=lexicon, first=edition, start_server=start_server
    )
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
    if app.table and app.table.id and not app.table.finished:
        print(f"Your game is saved. To carry on: tilework resume {app.table.id}")
