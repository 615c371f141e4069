"""Group commit: the moves of many games share one transaction, since each waits for the disk."""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

from tilework.database import Database
from tilework.errors import TileworkError

Write = Callable[[sqlite3.Connection], None]


class GroupCommit:
    """Writes that arrive during one commit all go in the next. A lone write waits for nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._waiting: deque[tuple[Write, Future[None]]] = deque()

    def commit(self, write: Write) -> None:
        """Returns once the write is on disk. One that is refused does not affect the others."""
        outcome: Future[None] = Future()
        self._waiting.append((write, outcome))
        with self._lock:
            if not outcome.done():
                self._commit_all([self._waiting.popleft() for _ in range(len(self._waiting))])
        outcome.result()

    def _commit_all(self, batch: list[tuple[Write, Future[None]]]) -> None:
        errors: list[BaseException | None]
        try:
            with self._database.transaction() as connection:
                errors = [_try_write(write, connection) for write, _ in batch]
        except BaseException as error:  # each caller raises it, in its own thread
            errors = [error] * len(batch)
        for (_, outcome), failure in zip(batch, errors, strict=True):
            if failure:
                outcome.set_exception(failure)
            else:
                outcome.set_result(None)


def _try_write(write: Write, connection: sqlite3.Connection) -> TileworkError | None:
    connection.execute("SAVEPOINT one_write")
    try:
        write(connection)
    except TileworkError as error:
        connection.execute("ROLLBACK TO one_write")
        return error
    return None
