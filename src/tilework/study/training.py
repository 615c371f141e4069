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
from tilework.study.workers import hire
from tilework.words import Lexicon, load_lexicon

Result = TypeVar("Result")

DEFAULT_GAMES = 60_000
FEWEST_GAMES, MOST_GAMES = 100, 5_000_000  # the most keep 1 GB of samples
# Each generation plays with what the one before learnt. Only the last has to be precise.
GENERATION_SHARES = (0.05, 0.1, 0.15, 0.7)
TRIAL_SHARE = 0.1  # further seeds, each played twice, to compare the result with the leaves in use
_CLEAR_ERRORS = 2  # a smaller gain could be luck, and good leaves must not be lost to luck
_LEARNING_WORTH = 2500  # games that take as long as one generation's learning
_GAMES_A_JOB = 250
_SEED_BITS = 32


@dataclass(frozen=True)
class TrainingResult:
    """How the new leaves did.

    Attributes:
        gain, gain_error: points a game over the leaves in use before, and one standard error.
        path: where they were saved. None if they were not clearly better, and so were not.
    """

    games: int
    seconds: float
    seed: int
    gain: float
    gain_error: float
    path: Path | None


def train(
    lexicon: Lexicon | str | Path | None = None,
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
        progress: told the fraction done.
    """
    if not FEWEST_GAMES <= games <= MOST_GAMES:
        raise BadInput(f"Training takes {FEWEST_GAMES} to {MOST_GAMES:,} games, not {games:,}.")
    lexicon = lexicon if isinstance(lexicon, Lexicon) else load_lexicon(lexicon)
    seed = secrets.randbits(_SEED_BITS) if seed is None else seed
    engine = Engine.of(lexicon)
    learner = Learner(engine)
    started = time.perf_counter()
    *generations, trial = _seeds(games, seed)
    work = games + 2 * len(trial) + _LEARNING_WORTH * len(generations)
    crew = _Crew(threads or core_count(), scheduler, progress, work)
    table = None
    for seeds in generations:
        table = learner.learn(b"".join(crew.play(_sample, _Stage(lexicon, table), seeds)))
        crew.advance(_LEARNING_WORTH)
    assert table is not None
    contest = _Stage(lexicon, table, engine.leaves.table_buffer)
    gains = list(chain.from_iterable(crew.play(_try, contest, trial, games_a_seed=2)))
    gain, error = statistics.fmean(gains), statistics.stdev(gains) / len(gains) ** 0.5
    path = trained_path(lexicon) if gain > _CLEAR_ERRORS * error else None
    if path:
        save_leaves(table, lexicon.tiles, path)
        use_leaves(lexicon, table)
    return TrainingResult(games, round(time.perf_counter() - started, 4), seed, gain, error, path)


class _Stage(NamedTuple):
    """The tables of leaves to play with. None is the rule of thumb."""

    lexicon: Lexicon
    table: bytes | None
    rival: bytes | None = None


@dataclass
class _Crew:
    """Has games played, and counts them towards ``total``."""

    threads: int
    scheduler: str | None
    progress: Callable[[float], None] | None
    total: int
    done: int = 0

    def play(
        self,
        work: Callable[[_Stage, range], Result],
        stage: _Stage,
        seeds: range,
        games_a_seed: int = 1,
    ) -> Iterator[Result]:
        with hire(stage, _prepare, self.threads, True, self.scheduler) as workers:
            jobs = list(workers.split(seeds, _GAMES_A_JOB))
            for job, result in zip(jobs, workers.map(work, jobs), strict=True):
                self.advance(len(job) * games_a_seed)
                yield result

    def advance(self, games: int) -> None:
        self.done += games
        if self.progress:
            self.progress(self.done / self.total)


def _seeds(games: int, seed: int) -> list[range]:
    """Those of each generation, and then those of the trial."""
    sizes = [round(games * share) for share in GENERATION_SHARES[:-1]]
    sizes += [games - sum(sizes), round(games * TRIAL_SHARE)]
    first = Random(f"training {seed}").getrandbits(2 * _SEED_BITS - 2)
    ends = list(accumulate(sizes, initial=first))
    return [range(start, end) for start, end in pairwise(ends)]


def _prepare(stage: _Stage) -> None:
    Engine.of(stage.lexicon).selfplay([])


def _sample(stage: _Stage, seeds: range) -> bytes:
    return sample_games(Engine.of(stage.lexicon), stage.table, seeds)


def _try(stage: _Stage, seeds: range) -> list[float]:
    return trial_games(Engine.of(stage.lexicon), stage.table, stage.rival, seeds)
