"""The full-screen app. Screens are imported when first needed, so that the first opens quickly."""

import os
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from tilework.errors import BadInput
from tilework.terminal.preferences import THEMES, remembered_theme
from tilework.terminal.screens.base import BaseApp
from tilework.text import listed, quoted

if TYPE_CHECKING:
    from tilework.editions import Plan
    from tilework.store import Store
    from tilework.table import Table
    from tilework.words import Lexicon

_EDITIONS = ("teletext", "spectrum")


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
        if table.setup.game == "scrabble":
            from tilework.terminal.scrabble.screen import ScrabbleScreen

            self.show(ScrabbleScreen(table))
        else:
            from tilework.terminal.scribble.screen import ScribbleScreen

            self.show(ScribbleScreen(table))


def run(
    store: "Store",
    table: "Table | None" = None,
    *,
    theme: str | None = None,
    lexicon: "Lexicon | None" = None,
    plan: "Plan | None" = None,
) -> None:
    """Take over the terminal until the user quits: at this table, or from the home screen."""
    name = remembered_theme() if theme is None else theme.strip().lower()
    first, flags = None, ""
    if name in _EDITIONS:
        from tilework.editions import Plan
        from tilework.terminal.editions.screen import open_edition

        first = open_edition(name, table or plan or Plan(lexicon=lexicon), store)
        name, flags = THEMES[0], f" --theme {name}"
    if name not in THEMES:
        raise BadInput(f"There is no theme {quoted(name)}; choose {listed(THEMES, 'or')}.")
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]  # the convention ignores an empty value, and Textual does not
    app = TileworkApp(store, table, theme=name, lexicon=lexicon, first=first)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
    if app.table and app.table.id and not app.table.finished:
        flags = flags if first and first.table is app.table else ""
        print(f"Your game is saved. To carry on: tilework resume {app.table.id}{flags}")
