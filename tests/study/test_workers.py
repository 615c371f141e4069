import operator
import os
import signal
import statistics
import subprocess
import sys
from dataclasses import replace
from itertools import count

import psutil
import pytest

from tests.study.small_lists import short_english
from tests.waiting import eventually
from tilework.engine import COMPILED
from tilework.errors import BadInput, TileworkError
from tilework.study import selfplay as selfplay_module
from tilework.study.selfplay import selfplay
from tilework.study.workers import worker_pool


def sign_in(folder):
    (folder / str(os.getpid())).touch()


def die(folder, job):
    os._exit(1)


def refuse(folder):
    raise BadInput("No.")


def test_every_process_is_ready_before_the_work_and_a_death_is_explained(tmp_path):
    with (
        pytest.raises(TileworkError, match="worker process ended"),
        worker_pool(tmp_path, sign_in, 2, in_threads=False) as workers,
    ):
        assert len(list(tmp_path.iterdir())) == 2
        list(workers.map(die, [1]))


class InterruptedOnArrival:
    def __reduce__(self):
        return signal.raise_signal, (signal.SIGINT,)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold a signal back")
def test_a_process_still_starting_leaves_ctrl_c_to_its_parent():
    with worker_pool(InterruptedOnArrival(), str, 2, in_threads=False) as workers:
        assert list(workers.map(operator.is_, [None])) == [True]


ENDLESS_WORK = """
import os, threading

def never_finish(shared, job):
    os.write(1, b"%d\\n" % os.getpid())
    threading.Event().wait()
"""
ENDLESS_JOBS = """
import signal, sys
from endless_work import never_finish
from tilework.study.workers import worker_pool

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    try:
        with worker_pool(None, str, 2, in_threads=False) as workers:
            list(workers.map(never_finish, range(100)))
    except KeyboardInterrupt:
        sys.exit(130)
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_busy_workers_end_with_their_parent(tmp_path, how):
    script = tmp_path / "endless.py"
    script.write_text(ENDLESS_JOBS)
    (tmp_path / "endless_work.py").write_text(ENDLESS_WORK)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, script], start_new_session=True, **pipes) as parent:
        workers = [psutil.Process(int(parent.stdout.readline())) for _ in range(2)]
        try:
            if how == "kill":
                parent.kill()
            else:
                os.killpg(parent.pid, signal.SIGINT)
                assert (parent.communicate(timeout=60)[1], parent.returncode) == (b"", 130)
            eventually(lambda: all(map(has_ended, workers)))
        finally:
            for worker in workers:
                if not has_ended(worker):
                    worker.kill()


def test_a_process_that_cannot_prepare_gives_its_reason(tmp_path):
    with pytest.raises(BadInput, match="No"), worker_pool(tmp_path, refuse, 2, in_threads=False):
        pass


@pytest.mark.parametrize("total", [1, 17, 5000])
def test_jobs_cover_the_numbers_and_answers_keep_their_order(total):
    with worker_pool(10, str, 3, in_threads=True) as workers:
        jobs = list(workers.split(range(total), 100))
        answers = workers.map(lambda factor, job: [factor * number for number in job], jobs)
        assert [each for answer in answers for each in answer] == list(range(0, 10 * total, 10))
    assert max(map(len, jobs)) <= 100
    assert len(jobs) >= min(total, 6)


@pytest.mark.parametrize(("level", "games"), [("expert", 40 if COMPILED else 2), ("club", 2)])
def test_selfplay_is_the_same_on_any_number_of_cores(level, games):
    alone, shared = (
        selfplay("scrabble", [level, "expert"], games, seed=3, lexicon=short_english(), threads=n)
        for n in (1, 2)
    )
    assert replace(alone, seconds=0) == replace(shared, seconds=0)
    assert sum(alone.wins) == games


def test_each_of_three_players_is_credited_with_its_own_games_as_the_seats_rotate():
    def passes(view):
        return "pass"

    result = selfplay("scrabble", [passes, "club", passes], 3, seed=1, lexicon=short_english())
    assert result.wins == (0, 3, 0)
    assert max(result.mean_scores[::2]) < 0 < result.mean_scores[1]


@pytest.mark.skipif(not COMPILED, reason="it takes a thousand games")
def test_error_bars_match_the_scatter_between_seeds():
    lexicon = short_english()
    runs = [selfplay("scrabble", ["expert"] * 2, 20, seed=s, lexicon=lexicon) for s in range(50)]
    for values, errors in (
        ([run.mean_scores[0] for run in runs], [run.score_errors[0] for run in runs]),
        ([run.wins[0] / 20 for run in runs], [run.win_rate_errors[0] for run in runs]),
    ):
        assert statistics.stdev(values) == pytest.approx(statistics.fmean(errors), rel=0.25)


def test_the_clock_runs_only_during_play(monkeypatch):
    hours, ticks = [], count()
    monkeypatch.setattr(selfplay_module, "_prepare", hours.append)
    monkeypatch.setattr(
        selfplay_module.time, "perf_counter", lambda: 3600 * len(hours) + next(ticks)
    )
    result = selfplay("scrabble", ["expert"] * 2, 1, lexicon=short_english())
    assert hours
    assert 0 < result.seconds < 3600


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "match.py"
    script.write_text(
        "import tilework\n"
        "print('once')\n"
        "result = tilework.selfplay('scribble', ['easy', 'club'], 2, paired=True, threads=2)\n"
        "print(result.games, result.paired_score_errors)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("once\n2 None\n", "")
