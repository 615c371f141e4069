import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.waiting import eventually
from tilework.database import Database
from tilework.errors import Stale, StorageError
from tilework.store.group_commit import GroupCommit


def insert(number, then=None):
    def write(connection):
        connection.execute("INSERT INTO numbers VALUES (?)", (number,))
        if then:
            raise then

    return write


@pytest.mark.parametrize(
    ("middle", "errors", "kept", "commits"),
    [
        (insert(2), [None, None, None], [1, 2, 3], 2),
        (insert(2, then=Stale("Too late.")), [None, Stale, None], [1, 3], 2),
        (insert(None), [StorageError] * 3, [], 1),
    ],
)
def test_writes_that_wait_together_share_a_commit(tmp_path, middle, errors, kept, commits):
    schema = [["CREATE TABLE numbers (number NOT NULL)"]]
    with closing(Database(tmp_path / "test.sqlite3", schema)) as database:
        statements, group = [], GroupCommit(database)
        database._connection.set_trace_callback(statements.append)
        began, finish = threading.Event(), threading.Event()
        with ThreadPoolExecutor(4) as pool:
            pool.submit(group.commit, lambda _: (began.set(), finish.wait(60)))
            began.wait(60)
            waiting = [pool.submit(group.commit, each) for each in (insert(1), middle, insert(3))]
            eventually(lambda: len(group._waiting) == 3)
            finish.set()
        assert [each.exception() and type(each.exception()) for each in waiting] == errors
        assert sorted(number for (number,) in database.read("SELECT * FROM numbers")) == kept
        assert statements.count("COMMIT") == commits
