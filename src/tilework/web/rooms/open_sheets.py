"""The scoresheets that a server has open. Devices share each, so that they share its clock."""

import threading
from dataclasses import dataclass, field

from tilework.errors import StorageError
from tilework.scoresheet import Scorekeeper, SheetStatus
from tilework.scoresheet.keeper import Said
from tilework.web.protocol.errors import NotFound, as_not_found
from tilework.web.protocol.sheet_requests import ChangeSheet
from tilework.web.rooms.services import Services

_MOST_SHEETS = 20  # besides those whose clocks are running
_ANSWERS_KEPT = 20


@dataclass
class OpenSheet:
    keeper: Scorekeeper
    is_timed: bool = False
    _answers: dict[str, Said] = field(default_factory=dict)

    def status(self) -> SheetStatus:
        with self.keeper.lock, as_not_found():  # it may have been deleted
            status = self.keeper.status()
            self.is_timed = status.running is not None
            return status

    def change(self, request: ChangeSheet) -> tuple[Said, SheetStatus]:
        with self.keeper.lock:
            if request.id not in self._answers:
                self.keeper.check_revision(request.revision)
                self._answers[request.id] = request.change.apply(self.keeper)
                if len(self._answers) > _ANSWERS_KEPT:
                    del self._answers[next(iter(self._answers))]
            return self._answers[request.id], self.status()


class OpenSheets:
    """Thread-safe."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._lock = threading.Lock()
        self._sheets: dict[str, OpenSheet] = {}  # least recently used first

    def open(self, sheet_id: str) -> OpenSheet:
        games = self._services.games
        with self._lock, as_not_found():
            sheet_id = games.summary(sheet_id).id
            sheet = self._sheets.pop(sheet_id, None)
            sheet = sheet or OpenSheet(Scorekeeper(games, sheet_id, now=self._services.now))
            self._sheets[sheet_id] = sheet
            untimed = [key for key, each in self._sheets.items() if not each.is_timed]
            for key in untimed[:-_MOST_SHEETS]:
                del self._sheets[key]
            return sheet

    def tick(self) -> None:
        """Saves the running clocks, which go on while a phone sleeps."""
        for sheet in self._timed():
            try:
                sheet.status()
            except (NotFound, StorageError):  # its next request reports it
                sheet.is_timed = False

    def close(self) -> None:
        for sheet in self._timed():
            sheet.keeper.run_clock(False)

    def _timed(self) -> list[OpenSheet]:
        with self._lock:
            return [sheet for sheet in self._sheets.values() if sheet.is_timed]
