"""The editions by name, which games each can show, and how to start one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from tilework.editions.console import Console, Environment, Steps
from tilework.editions.controller import EditionController, NewGameSettings
from tilework.editions.machine import Machine
from tilework.editions.spectrum import program as spectrum
from tilework.editions.spectrum.console import SpectrumConsole
from tilework.editions.teletext import program as teletext
from tilework.editions.teletext.console import TeletextConsole
from tilework.errors import BadInput, TileworkError
from tilework.games.catalogue import GAMES
from tilework.games.setup import Setup
from tilework.store import GameSummary, Store
from tilework.table import Table
from tilework.text import listed, quoted
from tilework.words import TileSet, usual_lexicon

_ConsoleT = TypeVar("_ConsoleT", bound=Console)
_RECENT_GAMES = 50


@dataclass(frozen=True)
class Edition(Generic[_ConsoleT]):
    """An edition of a game.

    Attributes:
        check_fit: raises `BadInput` for a game that the screen has no room for.
        suits: whether a word list for these tiles will do.
    """

    game: str
    preset: str
    title: str
    computer: str
    make_console: Callable[[Environment, int | None], _ConsoleT]
    run: Callable[[_ConsoleT, EditionController[Any]], Steps[None]]
    check_fit: Callable[[Setup[Any]], None]
    suits: Callable[[TileSet], bool]


EDITIONS: Mapping[str, Edition[Any]] = {
    "teletext": Edition(
        game="scribble",
        preset="book",
        title="Scribble",
        computer="BBC Micro",
        make_console=TeletextConsole,
        run=teletext.run,
        check_fit=teletext.check_fit,
        suits=GAMES["scribble"].plays_with,
    ),
    "spectrum": Edition(
        game="scrabble",
        preset="1985",
        title="John Leary's Scrabble",
        computer="TS 2068",
        make_console=SpectrumConsole,
        run=spectrum.run,
        check_fit=spectrum.check_fit,
        suits=spectrum.fits_tiles,
    ),
}


def find_edition(name: str, game: str | None = None) -> Edition[Any]:
    """Raises `BadInput` unless there is such an edition, and of that game if one is given."""
    if name not in EDITIONS:
        raise BadInput(f"There is no edition {quoted(name)}; choose {listed(EDITIONS, 'or')}.")
    edition = EDITIONS[name]
    if game is not None and game != edition.game:
        title, others = GAMES[game].title, [key for key in EDITIONS if EDITIONS[key].game == game]
        advice = f"{title}'s is {listed(others, 'or')}" if others else f"{title} has none"
        raise BadInput(f"The {name} theme is for {GAMES[edition.game].title}; {advice}.")
    return edition


def start(
    name: str,
    game: NewGameSettings | Table,
    store: Store | None,
    environment: Environment = Environment(),  # noqa: B008 (it is frozen)
) -> Machine:
    """Start an edition at its title page, or in the middle of a game.

    Raises:
        BadInput: the settings are faulty, or the edition cannot show the game. Nothing is saved.
    """
    edition = find_edition(name)
    settings = NewGameSettings() if isinstance(game, Table) else _checked_settings(name, game)
    console = edition.make_console(environment, settings.seed)
    controller = EditionController[Any](console, name, edition.game, settings, store)
    if isinstance(game, Table):
        _check_setup(name, game.setup)
        if fault := game.seat(None).snapshot().fault:
            raise BadInput(fault)
        game.unpause()
        controller.open(game)
    return Machine(console, controller, partial(edition.run, console, controller))


def resumable_games(name: str, store: Store) -> Iterator[GameSummary]:
    """The games to continue that this edition can show. Those last played in it come first."""
    for game in sorted(store.to_continue(_RECENT_GAMES), key=lambda game: game.edition != name):
        try:
            find_edition(name, game.game)  # before the cost of loading it
            _check_setup(name, store.load(game.id).setup)
        except TileworkError:  # a damaged game is reported in the list of saved games
            continue
        yield game


def _checked_settings(name: str, settings: NewGameSettings) -> NewGameSettings:
    """Deal an unsaved game, so that a fault is found before anyone has typed their name."""
    edition = EDITIONS[name]
    if settings.position is not None and not settings.players:
        raise BadInput("To start an edition from a position, name its players with --players.")
    if settings.lexicon is None:
        settings = replace(settings, lexicon=usual_lexicon(edition.suits))
    players = settings.players or ["Anyone"] * GAMES[edition.game].seats[0]
    trial = replace(settings, players=players, rules=settings.rules or edition.preset)
    setup = trial.deal(edition.game, None).setup
    _check_setup(name, setup)
    return replace(settings, players=setup.players if settings.players else (), rules=setup.preset)


def _check_setup(name: str, setup: Setup[Any]) -> None:
    edition = find_edition(name, setup.game)
    if setup.options.clock_ms is not None:
        raise BadInput(f"The {name} theme has no clocks, so it needs a game with clock=0.")
    edition.check_fit(setup)
