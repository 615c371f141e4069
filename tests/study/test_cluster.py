"""Against a real Dask scheduler and two workers on loopback, each a process of its own."""

import os
import random
import re
import socket
import subprocess
import sys
import threading
from array import array
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import pytest

from tests.study.small_lists import few_letters, short_english
from tilework.engine import COMPILED, table_length, use_leaves
from tilework.errors import BadInput, TileworkError
from tilework.study import cluster
from tilework.study.selfplay import selfplay
from tilework.study.training import train

pytest.importorskip("distributed")
pytestmark = [
    pytest.mark.skipif(not COMPILED, reason="it takes hundreds of games"),
    pytest.mark.filterwarnings("ignore::ResourceWarning"),
]

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(folder, role, *arguments, ready):
    """Gives the process, and the match for the line of its log that says it is ready."""
    with subprocess.Popen(
        [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments],
        env=os.environ | {"TILEWORK_HOME": str(folder), "DASK_TEMPORARY_DIRECTORY": str(folder)},
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        draining = threading.Thread(target=process.stderr.read)
        try:
            match = next(filter(None, (re.search(ready, line) for line in process.stderr)))
            draining.start()
            yield process, match
        finally:
            process.kill()
            if draining.ident:
                draining.join()


@contextmanager
def scheduler(folder):
    with dask(folder, "scheduler", "--port", "0", ready=r"Scheduler at: +(\S+)") as (process, at):
        yield process, at[1]


def worker(folder, address):
    return dask(folder, "worker", address, "--no-nanny", "--nthreads", "1", ready="Registered to")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """A scheduler with one worker, which shares no files with the tests."""
    folder = tmp_path_factory.mktemp("cluster")
    with scheduler(folder) as (_, address), worker(folder, address):
        yield address


def killing(process, at):
    def progress(fraction):
        if fraction >= at:
            process.kill()
            process.wait()

    return progress


def test_selfplay_survives_a_worker_and_uses_the_leaves_of_whoever_asked(address, tmp_path):
    lexicon = replace(short_english(), packed=short_english().packed | {15: bytes([1]) * 15})

    def series(level, games, **where):
        result = selfplay("scrabble", [level, "expert"], games, seed=5, lexicon=lexicon, **where)
        return replace(result, seconds=0)

    with_shipped_leaves = series("expert", 400)
    odd_values = random.Random(1).choices(range(-50, 50), k=table_length(27))
    use_leaves(lexicon, array("h", odd_values).tobytes())
    with worker(tmp_path, address) as (doomed, _):
        remote = series("expert", 400, scheduler=address, progress=killing(doomed, at=0.2))
        assert doomed.returncode
    assert remote == series("expert", 400) != with_shipped_leaves
    assert series("club", 2, scheduler=address) == series("club", 2, threads=1)
    paired = series("club", 4, paired=True, scheduler=address)
    assert (paired, paired.deals) == (series("club", 4, paired=True, threads=1), 2)


def test_training_survives_a_worker(address, tmp_path):
    lexicon = few_letters("cluster")
    local = train(lexicon, 1000, seed=1)
    leaves = local.path.read_bytes()
    local.path.unlink()
    use_leaves(lexicon, None)
    with worker(tmp_path, address) as (doomed, _):
        # By then it is part of the way through the last generation's games.
        remote = train(lexicon, 1000, seed=1, scheduler=address, progress=killing(doomed, at=0.71))
        assert doomed.returncode
    assert replace(remote, seconds=0) == replace(local, seconds=0)
    assert remote.path.read_bytes() == leaves


def play_on(address, **more):
    return selfplay("scrabble", ["expert"] * 2, lexicon=short_english(), scheduler=address, **more)


def test_workers_with_another_version_are_refused(address, monkeypatch):
    monkeypatch.setattr(cluster, "_own_version", lambda: "0.0")
    with pytest.raises(TileworkError, match=r"needs Tilework 0\.0 installed"):
        play_on(address)


def test_a_scheduler_with_no_workers_or_that_is_lost_is_explained(tmp_path, monkeypatch):
    with ExitStack() as stack:
        process, address = stack.enter_context(scheduler(tmp_path))
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "WORKER_SECONDS", 0.1)
            with pytest.raises(TileworkError, match="has no workers"):
                play_on(address)
        stack.enter_context(worker(tmp_path, address))
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3)
        with pytest.raises(TileworkError, match="was lost"):
            play_on(address, games=100_000, progress=killing(process, at=0))


@pytest.mark.parametrize("form", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}", "127.0.0.1:x"])
def test_an_address_with_no_scheduler_is_explained(form, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="No Dask scheduler answers"):
            play_on(form.format(unanswered.getsockname()[1]))


def test_without_dask_it_says_what_to_install(address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput, match="pip install distributed"):
        play_on(address)
