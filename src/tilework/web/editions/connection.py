"""The edition that one page is running, and the frames that show it there."""

from collections.abc import Callable
from dataclasses import asdict

from tilework.editions import Environment, Machine, NewGameSettings, moire, start
from tilework.editions.console import in_thread
from tilework.editions.screen import Cell, TextScreen
from tilework.errors import BadInput
from tilework.table import Table
from tilework.web.failures import Forbidden, Json, NotFound
from tilework.web.services import Services
from tilework.web.tokens import HOST

_CELL_PIXELS = 8


def has_phones(services: Services, game_id: str) -> bool:
    """An edition shows and plays every seat, so none may belong to another device."""
    seating = services.rooms.playing(game_id)
    return seating is not None and any(chair.holder not in (None, HOST) for chair in seating.chairs)


class EditionConnection:
    """Its methods may wait for the disk, so call them in a pool. Each returns any new frame."""

    def __init__(self, services: Services, name: str, game_id: str | None, reduced_motion: bool):
        self._services = services
        self._received = 0
        game: NewGameSettings | Table
        if game_id is None:
            words = services.word_lists.named(None)
            game = NewGameSettings(lexicon=words, seed=services.seed, threads=services.threads)
        else:
            try:
                game = Table.open(services.games, game_id)
            except BadInput as error:
                raise NotFound(str(error)) from None
            self._check_no_phones(game)
            game.limit_search(threads=services.threads)
        environment = Environment(reduced_motion, services.now, self._launch)
        self.machine = start(name, game, services.games, environment)
        self._frames = FrameEncoder(self.machine)

    def frame(self) -> Json | None:
        return self._frames.next(self._received)

    def tick(self) -> Json | None:
        return self.frame() if self.machine.tick() else None

    def receive(self, handler: Callable[[str], None], text: str) -> Json | None:
        if table := self.machine.table:
            self._check_no_phones(table)
        self._received += 1
        handler(text)
        return self.frame()

    def _check_no_phones(self, table: Table) -> None:
        if has_phones(self._services, str(table.id)):
            raise Forbidden("That game has players on phones, and an edition is for one screen.")

    def _launch(self, job: Callable[[], None]) -> None:
        def throttled() -> None:
            with self._services.thinking:
                job()

        in_thread(throttled)


class FrameEncoder:
    """Encodes what has changed since the last frame sent to one page."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._rows: dict[int, list[list[object] | None]] = {}
        self._state: Json = {}

    def next(self, heard: int) -> Json | None:
        """None if nothing has. ``heard`` counts the page's messages dealt with so far."""
        machine, screen = self._machine, self._machine.screen
        rows = {y: [_cell(screen, cell) for cell in row] for y, row in enumerate(screen.cells)}
        changes = {
            "rows": {y: row for y, row in rows.items() if row != self._rows.get(y)},
            "sounds": [list(map(asdict, sound.tones)) for sound in machine.take_sounds()],
            "speech": machine.take_speech(),
        }
        state = {
            "type": "frame",
            "scenery": _scenery(screen),
            "game": machine.table.id if machine.table else None,
            "busy": machine.busy,
            "finished": machine.finished,
            "heard": heard,
        }
        if state == self._state and not any(changes.values()):
            return None
        self._rows, self._state = rows, state
        return state | changes | {"lines": screen.lines()}


def _cell(screen: TextScreen, cell: Cell) -> list[object] | None:
    if cell is screen.blank:
        return None
    return [cell.text, cell.ink, cell.paper, "f" * cell.flash + "r" * cell.ruled + cell.half[:1]]


def _scenery(screen: TextScreen) -> Json:
    picture = None
    if shown := screen.moire:
        rows = moire.pixels(shown.swept, _CELL_PIXELS * screen.columns, _CELL_PIXELS * shown.rows)
        picture = {"ink": shown.ink, "rows": [f"{int(row, 2):x}" for row in rows]}
    return {
        "columns": screen.columns,
        "palette": screen.palette,
        "paper": screen.paper,
        "border": screen.border,
        "cursor": screen.cursor,
        "picture": picture,
    }
