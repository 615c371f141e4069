"""The home screen's way in to the editions."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tilework.editions import EDITIONS, NewGameSettings, can_show
from tilework.errors import TileworkError
from tilework.store import Store, Summary
from tilework.table import Table
from tilework.terminal.editions.screen import open_edition
from tilework.terminal.screens.dialogs import Menu
from tilework.terminal.screens.saved import standings
from tilework.terminal.widgets.canvas import Press

if TYPE_CHECKING:
    from tilework.terminal.app import TileworkApp

_RECENT_GAMES = 50


def editions_menu(app: "TileworkApp", attempt: Callable[[Press], None]) -> Menu:
    """``attempt`` carries out a choice, and reports any problem."""

    def switch_on(theme: str, game_id: str | None) -> None:
        start = Table.open(app.store, game_id) if game_id else NewGameSettings(lexicon=app.lexicon)
        app.show(open_edition(theme, start, app.store))

    def choice(theme: str, game_id: str | None = None) -> Press:
        return partial(attempt, partial(switch_on, theme, game_id))

    entries = [
        (theme.title, f"As on the {theme.machine}", choice(name))
        for name, theme in EDITIONS.items()
    ]
    for name, theme in EDITIONS.items():
        if latest := _latest_to_continue(app.store, name):
            label = f"Continue {theme.game.title()}"
            entries.append((label, standings(latest), choice(name, latest.id)))
    text = "The two programs that Tilework grew from, as they looked and sounded."
    return Menu("The 1980s editions", entries, text, narrow=False)


def _latest_to_continue(store: Store, theme: str) -> Summary | None:
    for game in store.games(limit=_RECENT_GAMES, unfinished=True):
        with suppress(TileworkError):  # a damaged game is reported under Saved games
            if game.game == EDITIONS[theme].game and can_show(theme, store.load(game.id).setup):
                return game
    return None
