"""The two editions by name, what each can show, and how to switch one on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tilework.editions.console import Console, Environment
from tilework.editions.controller import EditionController, NewGameSettings
from tilework.editions.machine import Machine
from tilework.editions.spectrum import program as spectrum
from tilework.editions.spectrum.console import COLUMNS, SpectrumConsole
from tilework.editions.teletext import program as teletext
from tilework.editions.teletext.display import blank_screen
from tilework.errors import BadInput
from tilework.games.catalogue import GAMES
from tilework.games.setup import Setup
from tilework.store import Store
from tilework.table import Table
from tilework.text import listed, quoted

_HIGHEST_VALUE = 99


@dataclass(frozen=True)
class Edition:
    game: str
    preset: str
    title: str
    machine: str


EDITIONS: Mapping[str, Edition] = {
    "teletext": Edition("scribble", "book", "Scribble", "BBC Micro"),
    "spectrum": Edition("scrabble", "1985", "John Leary's Scrabble", "TS 2068"),
}


def find_edition(name: str, game: str | None = None) -> Edition:
    """Raises `BadInput` unless there is such an edition, and of that game if one is given."""
    if name not in EDITIONS:
        raise BadInput(f"There is no edition {quoted(name)}; choose {listed(EDITIONS, 'or')}.")
    if game is not None and game != EDITIONS[name].game:
        other = next(key for key, theme in EDITIONS.items() if theme.game == game)
        raise BadInput(
            f"The {name} theme is for {EDITIONS[name].game.title()}; {game.title()}'s is {other}."
        )
    return EDITIONS[name]


def start(
    name: str,
    game: NewGameSettings | Table,
    store: Store | None,
    environment: Environment = Environment(),  # noqa: B008 (it is frozen)
) -> Machine:
    """Start an edition at its title, or go straight back to a game.

    Raises:
        BadInput: the settings is faulty, or the edition cannot show such a game. Nothing is saved.
    """
    theme = find_edition(name)
    if isinstance(game, Table):
        _check_setup(name, game.setup)
        if fault := game.seat(None).snapshot().fault:
            raise BadInput(fault)
        game.unpause()
        controller = EditionController(
            theme.game, NewGameSettings(rules=game.setup.preset), store, game
        )
    else:
        trial = _rehearse(theme, game)
        _check_setup(name, trial)
        controller = EditionController(theme.game, replace(game, rules=trial.preset), store, None)
    if name == "spectrum":
        wide = SpectrumConsole(environment, controller.settings.seed)
        return Machine(name, wide, controller, spectrum.run(wide, controller))
    console = Console(blank_screen(), environment, controller.settings.seed)
    return Machine(name, console, controller, teletext.run(console, controller))


def can_show(name: str, setup: Setup[Any]) -> bool:
    try:
        _check_setup(name, setup)
    except BadInput:
        return False
    return True


def _rehearse(theme: Edition, settings: NewGameSettings) -> Setup[Any]:
    """Deal an unsaved game, so that a fault is found before the title and not after the names."""
    if settings.position is not None and not settings.players:
        raise BadInput("To start an edition from a position, name its players with --players.")
    return Table.new(
        theme.game,
        settings.players or ["Anyone"] * GAMES[theme.game].seats[0],
        rules=settings.rules or theme.preset,
        options=settings.options,
        lexicon=settings.lexicon,
        position=settings.position,
    ).setup


def _check_setup(name: str, setup: Setup[Any]) -> None:
    find_edition(name, setup.game)
    tiles = setup.lexicon.tiles
    if setup.options.clock_ms is not None:
        raise BadInput(f"The {name} theme has no clocks, so it needs a game with clock=0.")
    if len(tiles.faces) > COLUMNS or any(len(face) > 1 for face in tiles.faces):
        raise BadInput(f"The {tiles.name} tiles do not fit the {name} theme's screen.")
    if name == "teletext" and max(setup.options.letter_values.values()) > _HIGHEST_VALUE:
        raise BadInput(f"The {name} theme has room only for letter values up to {_HIGHEST_VALUE}.")
