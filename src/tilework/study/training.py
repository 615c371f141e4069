"""Training the values of leaves for a word list, by self-play."""

import secrets
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from tilework.engine import Engine, core_count, save_leaves, trained_path, use_leaves
from tilework.engine.training import Learner, sample_games, trial_games
from tilework.errors import BadInput
from tilework.study.workers import worker_pool
from tilework.words import Lexicon, load_lexicon
from tilework.words.lexicon_store import LexiconSource

Result = TypeVar("Result")

DEFAULT_GAMES = 60_000
FEWEST_GAMES, MOST_GAMES = 100, 5_000_000  # at the most, the samples take 1 GB
# Each generation plays with what the one before learnt. Only the last has to be precise.
GENERATION_SHARES = (0.05, 0.1, 0.15, 0.7)
TRIAL_SHARE = 0.1  # further seeds, each played twice, to compare the result with the leaves in use
_SIGNIFICANT_ERRORS = 2  # standard errors; a smaller gain could be luck, so the old leaves stay
_LEARNING_COST = 2500  # for progress: learning once takes as long as this many games
_GAMES_A_JOB = 250
_SEED_BITS = 32


@dataclass(frozen=True)
class TrainingResult:
    """How the new leaves did.

    Attributes:
        gain, gain_error: points a game over the leaves in use before, and one standard error.
        path: where they were saved. None if they were not clearly better and were discarded.
    """

    games: int
    seconds: float
    seed: int
    gain: float
    gain_error: float
    path: Path | None


def train(
    lexicon: LexiconSource = None,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> TrainingResult:
    """Learn leaves from scratch, and play the list with them from now on if clearly better.

    The result depends on the list, the games and the seed, and not on who plays them.

    Args:
        threads: None means every core.
        scheduler: the address of a Dask cluster to play on.
        progress: called with the fraction done.
    """
    if not FEWEST_GAMES <= games <= MOST_GAMES:
        raise BadInput(f"Training takes {FEWEST_GAMES} to {MOST_GAMES:,} games, not {games:,}.")
    lexicon = load_lexicon(lexicon)
    seed = secrets.randbits(_SEED_BITS) if seed is None else seed
    engine = Engine.of(lexicon)
    learner = Learner(engine)
    started = time.perf_counter()
    *generations, trial = _seeds(games, seed)
    work = games + 2 * len(trial) + _LEARNING_COST * len(generations)
    runner = _GameRunner(threads or core_count(), scheduler, progress, work)
    table = None
    for seeds in generations:
        samples = runner.play(_play_samples, _LeaveTables(lexicon, table), seeds)
        table = learner.learn(b"".join(samples))
        runner.advance(_LEARNING_COST)
    assert table is not None
    new_and_old = _LeaveTables(lexicon, table, engine.leaves.table_buffer)
    gains = list(chain.from_iterable(runner.play(_play_trial, new_and_old, trial, games_a_seed=2)))
    gain, error = statistics.fmean(gains), statistics.stdev(gains) / len(gains) ** 0.5
    path = trained_path(lexicon) if gain > _SIGNIFICANT_ERRORS * error else None
    if path:
        save_leaves(table, lexicon.tiles, path)
        use_leaves(lexicon, table)
    return TrainingResult(games, round(time.perf_counter() - started, 4), seed, gain, error, path)


class _LeaveTables(NamedTuple):
    """The leave values to play with, and to compare them with. None means untrained values."""

    lexicon: Lexicon
    table: bytes | None
    baseline: bytes | None = None


@dataclass
class _GameRunner:
    """Plays games on a pool of workers, and reports progress towards ``total``."""

    threads: int
    scheduler: str | None
    progress: Callable[[float], None] | None
    total: int
    done: int = 0

    def play(
        self,
        work: Callable[[_LeaveTables, range], Result],
        tables: _LeaveTables,
        seeds: range,
        games_a_seed: int = 1,
    ) -> Iterator[Result]:
        in_threads = True  # the engine releases the GIL
        with worker_pool(tables, _prepare, self.threads, in_threads, self.scheduler) as workers:
            jobs = list(workers.split(seeds, _GAMES_A_JOB))
            for job, result in zip(jobs, workers.map(work, jobs), strict=True):
                self.advance(len(job) * games_a_seed)
                yield result

    def advance(self, games: int) -> None:
        self.done += games
        if self.progress:
            self.progress(self.done / self.total)


def _seeds(games: int, seed: int) -> list[range]:
    """A range of game seeds for each generation, and then one for the trial."""
    sizes = [round(games * share) for share in GENERATION_SHARES[:-1]]
    sizes += [games - sum(sizes), round(games * TRIAL_SHARE)]
    first = Random(f"training {seed}").getrandbits(2 * _SEED_BITS - 2)
    ends = list(accumulate(sizes, initial=first))
    return [range(start, end) for start, end in pairwise(ends)]


def _prepare(tables: _LeaveTables) -> None:
    Engine.of(tables.lexicon).selfplay([])


def _play_samples(tables: _LeaveTables, seeds: range) -> bytes:
    return sample_games(Engine.of(tables.lexicon), tables.table, seeds)


def _play_trial(tables: _LeaveTables, seeds: range) -> list[float]:
    return trial_games(Engine.of(tables.lexicon), tables.table, tables.baseline, seeds)
