"""Other processes at the same file, and processes that die at any moment."""

import multiprocessing
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from tests.tables import every_tile
from tilework.errors import Stale
from tilework.store import Store
from tilework.table import Table
from tilework.words import ENGLISH

PATIENCE = 120
RACES = 200


@pytest.fixture(scope="module")
def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "tilework.table", "tilework.store.codec"])
    return context


def exchange_for_ever(path, acknowledgements):
    store = Store(path)
    table = None if not store.games(1, unfinished=True) else Table.open(store)
    while True:
        if table is None or table.finished:
            table = Table.new("scrabble", "Ann,Bob", options={"scoreless_rounds": 20}, store=store)
        seat = table.seat(table.view.mover)
        revision = seat.act("-" + "".join(seat.view.rack[:3]))
        acknowledgements.send((table.id, revision))


@pytest.mark.parametrize("kills", [15, pytest.param(100, marks=pytest.mark.slow)])
def test_kills_lose_no_acknowledged_move(processes, tmp_path, kills):
    path, random = tmp_path / "games.sqlite3", Random(1)
    for _ in range(kills):
        receiver, sender = processes.Pipe(duplex=False)
        player = processes.Process(target=exchange_for_ever, args=(path, sender))
        player.start()
        sender.close()
        assert receiver.poll(PATIENCE)
        player.join(random.uniform(0, 0.02))  # it never ends: this picks the moment
        player.kill()
        player.join()
        game_id, acknowledged = everything_sent(receiver)[-1]
        with Store(path) as store:
            assert store.progress(game_id).revision in (acknowledged, acknowledged + 1)
            assert every_tile(Table.open(store, game_id)) == Counter(ENGLISH.full_bag)
        with closing(sqlite3.connect(path)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def everything_sent(receiver):
    messages = []
    with receiver:
        try:
            while True:
                messages.append(receiver.recv())
        except (EOFError, BrokenPipeError):  # the second on Windows
            return messages


def race(path, takes, barrier, results):
    won = []
    barrier.wait(PATIENCE)
    with Store(path) as store:  # both launches find no file
        if barrier.wait(PATIENCE) == 0:
            options = {"idle_rounds": 1000}
            Table.new("scribble", ["Ann"], rules="listing", options=options, store=store)
        barrier.wait(PATIENCE)
        table = Table.open(store)
        for revision in range(1, RACES + 1):
            table.refresh()
            view = table.seat(0).view
            own_move = f"-{view.hand[0]}" if len(view.hand) == 12 else view.pool[0]
            barrier.wait(PATIENCE)
            try:
                table.seat(0).act(own_move if takes else "", revision)
                won.append(revision)
            except Stale:
                assert table.seat(0).snapshot().revision == revision + 1
            barrier.wait(PATIENCE)
    results.put((won, table.view))


def test_of_two_processes_racing_at_one_revision_exactly_one_wins(processes, tmp_path):
    barrier, results = processes.Barrier(2), processes.Queue()
    racers = [
        processes.Process(target=race, args=(tmp_path / "games.sqlite3", takes, barrier, results))
        for takes in (True, False)
    ]
    for racer in racers:
        racer.start()
    (first_won, first_view), (second_won, second_view) = (results.get(True, PATIENCE) for _ in "12")
    for racer in racers:
        racer.join()
    assert sorted(first_won + second_won) == list(range(1, RACES + 1))
    assert first_view == second_view
