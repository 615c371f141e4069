"""Settings, formats, damage and a disk that will not take a move."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.tables import FakeClock, move, scrabble
from tilework.database import Database
from tilework.errors import BadInput, StorageError
from tilework.store import Store
from tilework.store.schema import FORMAT, MIGRATIONS
from tilework.table import Table


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def saved():
    """The file of two games, in each of which CAT has been played."""
    with Store() as store:
        for _ in range(2):
            move(scrabble("ACEINST", "", store=store), "8G CAT")
    return store.path


def test_every_connection_has_the_safe_settings(saved):
    expected = {
        "journal_mode": "delete",
        "synchronous": 3,
        "foreign_keys": 1,
        "fullfsync": 1,
        "busy_timeout": 5000,
    }
    for path in (saved, saved.with_name("new.sqlite3")):
        with closing(Database(path, MIGRATIONS)) as database:
            assert {name: database.read(f"PRAGMA {name}")[0][0] for name in expected} == expected


def test_a_full_disk_refuses_the_move_stops_the_clock_and_allows_a_retry():
    clock, heard = FakeClock(), []
    with Store() as store:
        table = scrabble("ACEINST", "", rules="tournament", store=store, now=clock)
        table.seat(1).subscribe(heard.append)
        store._database.read("PRAGMA max_page_count = 1")
        long_name = "x" * 20_000  # it cannot fit in the pages there are
        with pytest.raises(StorageError, match=r"Not saved.*full"):
            table.seat(0).act("8G CAT", command=long_name)
        clock.seconds += 600
        assert table.seat(0).snapshot().clocks[0] == 25 * 60_000
        assert (len(heard), table.entries) == (1, tuple(store.load().log.entries))
        store._database.read("PRAGMA max_page_count = 100000")
        table.seat(0).act("8G CAT", command=long_name)
        assert Table.open(store).view.scores == (10, 0)


WRITE_ERROR = """
import resource, signal
from tilework.errors import StorageError
from tilework.store import Store
from tilework.table import Table

table = Table.open(Store())
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
try:
    table.seat(1).act("pass")
except StorageError as error:
    print(error)
resource.setrlimit(resource.RLIMIT_FSIZE, usual)
print(table.view.turns, Table.open(Store()).view.turns)
table.seat(1).act("pass")
print(table.view.turns, Table.open(Store()).view.turns)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on file size to set")
def test_a_write_error_refuses_the_move_and_allows_a_retry(saved):
    output = subprocess.check_output([sys.executable, "-c", WRITE_ERROR], text=True)
    complaint, *turns = output.splitlines()
    assert complaint.startswith("Not saved")
    assert turns == ["1 1", "2 2"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:5000], lambda data: data[:50], lambda data: b"not a database\n" * 500],
)
def test_a_damaged_file_is_explained_and_left_alone(saved, damage):
    saved.write_bytes(content := damage(saved.read_bytes()))
    with pytest.raises(StorageError, match="damaged and has been left untouched"), Store() as store:
        Table.new("scribble", ["Ann"], store=store)
    assert saved.read_bytes() == content


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET setup = '{', summary = '[' WHERE id = 1",
        'UPDATE entries SET events = \'[{"type": "Magic"}]\' WHERE game = 1',
        "UPDATE entries SET events = replace(events, '\"C\"', '\"Z\"') WHERE game = 1 AND seat = 0",
        "DELETE FROM entries WHERE game = 1 AND revision = 1",
    ],
)
def test_one_damaged_game_hides_no_other(saved, statement):
    run_sql(saved, statement)
    with Store() as store:
        assert [summary.id for summary in store.games()] == ["2", "1"]
        assert Table.open(store, 2).view.scores == (10, 0)
        with pytest.raises(StorageError, match=r"Game 1 in .* is damaged"):
            Table.open(store, 1)


def test_a_newer_format_is_refused_and_left_alone(saved):
    run_sql(saved, f"PRAGMA user_version = {FORMAT + 1}")
    content = saved.read_bytes()
    with pytest.raises(StorageError, match="saved by a newer Tilework"):
        Store()
    assert saved.read_bytes() == content


def test_a_migration_takes_a_backup_first(saved):
    Database(saved, (*MIGRATIONS, ["DELETE FROM games"])).close()
    assert run_sql(saved, "PRAGMA user_version") == [(FORMAT + 1,)]
    with Store(f"{saved}.format-{FORMAT}.backup") as backup:
        assert len(backup.games()) == 2


KILLED_MIGRATION = """
import os, sys
from pathlib import Path
from tilework.database import Database
from tilework.store.schema import MIGRATIONS

def halfway():
    yield "PRAGMA cache_size = 0"
    yield "DELETE FROM games"
    os._exit(9)

Database(Path(sys.argv[1]), (*MIGRATIONS, halfway()))
"""


def test_a_migration_killed_halfway_changes_nothing(saved):
    assert subprocess.run([sys.executable, "-c", KILLED_MIGRATION, saved]).returncode == 9
    with Store() as store:
        assert Table.open(store, 1).view.scores == (10, 0)


def test_a_folder_that_cannot_be_made_is_explained(saved):
    with pytest.raises(StorageError, match="Cannot open"):
        Store(saved / "games.sqlite3")


@pytest.mark.parametrize("game_id", ["3", "x", "", "1 OR 1", 2**63, "\ud800"])
def test_an_unknown_id_is_bad_input(saved, game_id):
    with Store() as store, pytest.raises(BadInput, match="no saved game"):
        store.load(game_id)


def test_resume_takes_the_unfinished_game_last_played_and_ids_are_never_reused(saved):
    with Store() as store:
        move(Table.open(store, 1), "pass")
        assert store.load().id == "1"
        store.delete(2)
        assert Table.new("scribble", ["Ann"], store=store).id == "3"
    assert run_sql(saved, "SELECT DISTINCT game FROM entries") == [(1,), (3,)]


def test_resuming_and_listing_do_no_more_work_among_ten_thousand_games(saved):
    def sqlite_steps():
        steps = []
        with Store() as store:
            store._database._connection.set_progress_handler(lambda: steps.append(1), 1)
            assert len(store.games(limit=2)) == 2
            move(Table.open(store), "pass")
        return len(steps)

    among_two = sqlite_steps()
    run_sql(
        saved,
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT 10000) "
        "INSERT INTO games (setup, summary, finished, revision, played, clocks) "
        "SELECT '', summary, n % 2, revision, -n, clocks FROM games, copies WHERE id = 1",
    )
    assert sqlite_steps() < 2 * among_two
