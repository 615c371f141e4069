"""The home screen's menu of editions."""

from collections.abc import Callable
from functools import partial

from tilework.editions import EDITIONS, NewGameSettings, resumable_games
from tilework.games.catalogue import GAMES
from tilework.table import Table
from tilework.terminal.base import BaseApp
from tilework.terminal.editions.screen import open_edition
from tilework.terminal.screens.dialogs import Menu
from tilework.terminal.screens.saved import standings
from tilework.terminal.widgets.canvas import Press


def editions_menu(app: BaseApp, attempt: Callable[[Press], None]) -> Menu:
    """``attempt`` carries out a choice, and reports any problem."""

    def start(name: str, game_id: str | None) -> None:
        game = Table.open(app.store, game_id) if game_id else NewGameSettings(lexicon=app.lexicon)
        app.show(open_edition(name, game, app.store))

    new, saved = [], []
    for name, edition in EDITIONS.items():
        press = partial(attempt, partial(start, name, None))
        new.append((edition.title, f"As on the {edition.computer}", press))
        if latest := next(resumable_games(name, app.store), None):
            press = partial(attempt, partial(start, name, latest.id))
            saved.append((f"Continue {GAMES[edition.game].title}", standings(latest), press))
    text = "The two programs that Tilework grew from, as they looked and sounded."
    return Menu("The 1980s editions", new + saved, text, narrow=False)
