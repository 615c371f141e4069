"""One visit to an edition: the games played in it, and all its dealings with their tables."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tilework.editions.console import Console, Steps
from tilework.errors import TileworkError
from tilework.games.actions import Accept, Action
from tilework.games.catalogue import GAMES
from tilework.games.options import Value
from tilework.games.players import Player
from tilework.store import Store
from tilework.table import Table
from tilework.words import Lexicon


@dataclass(frozen=True)
class NewGameSettings:
    """What is settled beforehand, as for `Table.new`. The edition asks for players if none are."""

    players: Sequence[Player | str] = ()
    rules: str | None = None
    options: Mapping[str, Value] = field(default_factory=dict)
    lexicon: Lexicon | None = None
    position: str | None = None
    draw: bool = False
    seed: int | None = None
    seconds: float | None = None
    threads: int | None = None


class EditionController:
    """Each step that can fail gives the reason as a sentence, or None if all went well."""

    def __init__(
        self, game: str, settings: NewGameSettings, store: Store | None, table: Table | None
    ) -> None:
        self.game = game
        self.settings = settings
        self.current = table
        self._store = store
        self._stop = threading.Event()

    @property
    def table(self) -> Table:
        if self.current is None:
            raise RuntimeError("no game has been dealt")
        return self.current

    def deal(
        self, console: Console, players: Sequence[Player | str], rules: str, draw: bool = False
    ) -> Steps[str | None]:
        def new_table() -> None:
            self.current = Table.new(
                self.game,
                players,
                rules=rules,
                options=self.settings.options,
                lexicon=self.settings.lexicon,
                position=self.settings.position,
                draw=draw,
                seed=self.settings.seed,
                store=self._store,
            )

        return (yield from console.work(lambda: _problem(new_table)))

    def rematch(self, console: Console, same_order: bool) -> Steps[str | None]:
        def next_table() -> None:
            self.current = self.table.rematch(same_order)

        return (yield from console.work(lambda: _problem(next_table)))

    def start_afresh(self) -> None:
        """Forget the players, and keep the rules."""
        setup = self.table.setup
        options = {name: setup.options.text(name) for name in setup.options.catalogue()}
        usual = GAMES[self.game].presets[setup.preset]
        changes = {name: text for name, text in options.items() if text != usual.text(name)}
        self.settings = replace(
            self.settings,
            players=(),
            rules=setup.preset,
            options=changes,
            lexicon=self.table.lexicon,
            position=None,
            seed=None,
        )
        self.current = None

    def act(self, seat: int, action: Action | str) -> str | None:
        return _problem(lambda: self.table.seat(seat).act(action))

    def accept(self, seats: Sequence[int]) -> str | None:
        """People who share a screen give one answer between them."""
        return _problem(lambda: [self.table.seat(seat).act(Accept()) for seat in seats])

    def think(self, console: Console) -> Steps[str | None]:
        """One move by the computer on turn."""
        table, self._stop = self.table, threading.Event()

        def move(stop: threading.Event = self._stop) -> None:
            table.limit_search(self.settings.seconds, self.settings.threads)
            table.unpause()
            table.play_computer(stop)

        return (yield from console.work(lambda: _problem(move)))

    def close(self) -> None:
        self._stop.set()


def _problem(attempt: Callable[[], object]) -> str | None:
    try:
        attempt()
    except TileworkError as error:
        return str(error)
    return None
