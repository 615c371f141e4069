"""The edition that one page is running."""

import asyncio
from collections.abc import Callable

from tilework.editions import Environment, NewGameSettings, find_edition, start
from tilework.editions.console import in_thread
from tilework.table import Table
from tilework.web.editions.frames import FrameMessage, full_frame
from tilework.web.protocol.errors import Forbidden, as_not_found
from tilework.web.rooms.services import Services


def has_phones(services: Services, game_id: str) -> bool:
    """An edition shows and plays every seat, so none may belong to another device."""
    seating = services.rooms.for_game(game_id)
    return seating is not None and seating.has_phones_in(game_id)


class EditionConnection:
    """Its methods may wait for the disk, so call them in a pool. Each returns any new frame."""

    def __init__(self, services: Services, name: str, game_id: str | None, reduced_motion: bool):
        self._services = services
        self.socket: object = None  # the latest to ask for it, which waits for `in_use`
        self.in_use = asyncio.Lock()
        self._received = 0
        self._last: FrameMessage | None = None
        game: NewGameSettings | Table
        if game_id is None:
            words = services.word_lists.named(None, find_edition(name).suits)
            game = NewGameSettings(lexicon=words, seed=services.seed, threads=services.threads)
        else:
            with as_not_found():
                game = Table.open(services.games, game_id)
            self._check_no_phones(game)
            game.limit_search(threads=services.threads)
        environment = Environment(reduced_motion, services.now, self._launch)
        self.machine = start(name, game, services.games, environment)

    def first_frame(self) -> FrameMessage | None:
        """The whole screen, for a page that has just connected."""
        self._received, self._last = 0, None
        return self.frame()

    def frame(self) -> FrameMessage | None:
        """What has changed since the last frame, if anything has."""
        frame, last = full_frame(self.machine, self._received), self._last
        self._last = frame | {"sounds": [], "speech": []}
        if frame == last:
            return None
        shown = last["rows"] if last else {}
        return frame | {"rows": {y: row for y, row in frame["rows"].items() if row != shown.get(y)}}

    def tick(self) -> FrameMessage | None:
        return self.frame() if self.machine.tick() else None

    def receive(self, handler: Callable[[str], None], text: str) -> FrameMessage | None:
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
