"""The real command, in a process of its own."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.waiting import eventually
from tests.web.client import WAIT, Host
from tilework.cli import run
from tilework.engine import COMPILED
from tilework.web.rooms.network import listen

KILLS = int(os.environ.get("TILEWORK_TEST_KILLS", "2"))


@contextmanager
def serve():
    command = [sys.executable, "-m", "tilework", "serve", "--no-browser", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            address = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#host=[\w-]{22}", address)
            with closing(Host(address)) as host:
                yield process, host
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_stops_it_quietly_with_a_page_open():
    with serve() as (process, host):
        page = host.room(players=["Ann"])
        process.send_signal(signal.SIGINT)
        assert page.farewell() == 1012
        output, advice = process.communicate(timeout=WAIT)
    assert (process.returncode, output) == (0, "")
    assert advice.endswith("Ctrl-C stops the server.\n")


@pytest.mark.skipif(not COMPILED, reason="interpreted, no whole graph is built")
def test_it_indexes_the_whole_word_list_before_any_hint_needs_it(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEWORK_HOME", str(tmp_path))
    with serve():
        eventually(lambda: list(tmp_path.glob("cache/*.graph")))
    (graph,) = tmp_path.glob("cache/*.graph")
    assert "tier" not in graph.name


def test_a_port_in_use_or_a_missing_list_is_one_clear_line(capsys):
    with listen(0, lan=False) as taken:
        port = taken.getsockname()[1]
        assert run(["serve", "--no-browser", "--port", str(port)]) == 2
    assert run(["serve", "--no-browser", "--port", "0", "--lexicon", "nope"]) == 2
    output, errors = capsys.readouterr()
    in_use, no_list = errors.splitlines()
    assert (output, in_use.startswith(f"Port {port} is in use")) == ("", True)
    assert "nope" in no_list


def test_killing_it_in_mid_play_loses_no_acknowledged_move(home):
    random, room, acknowledged, unanswered = Random(1), None, 0, None
    rules = {"preset": "listing", "options": {"idle_rounds": 1000}}
    for _ in range(KILLS + 1):
        with serve() as (process, host):
            page = host.enter(room) if room else host.room("scribble", ["Ann", "Bob"], **rules)
            room = page.room
            assert page.game["turns"] in (acknowledged, acknowledged + 1)
            if unanswered:
                page.ask("act", **unanswered)
                acknowledged += 1
                assert page.game["turns"] == acknowledged
            threading.Timer(random.uniform(0, 0.05), process.kill).start()
            with suppress(ConnectionClosed):
                while True:
                    unanswered = page.move("shuffle") | {"id": f"move{acknowledged}"}
                    page.ask("act", **unanswered)
                    acknowledged += 1
            process.wait(WAIT)
        with closing(sqlite3.connect(home / "games.sqlite3")) as saves:
            assert saves.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
