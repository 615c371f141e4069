"""Computers playing each other, to measure them."""

import math
import secrets
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tilework import bots
from tilework.engine import COMPILED, Engine, core_count, leaves_for, use_leaves
from tilework.errors import BadInput, add_context
from tilework.games.catalogue import lexicon_for, rules_for
from tilework.games.options import Value
from tilework.games.players import LEVELS, Player, computer, parse_level
from tilework.study.positions import STUDY_OPTIONS
from tilework.study.workers import worker_pool
from tilework.table import Table
from tilework.table.computers import OwnBot
from tilework.words import Lexicon
from tilework.words.lexicon_store import LexiconSource

MOST_GAMES = 10_000_000
_GAMES_A_JOB = 10
_GAMES_AN_ENGINE_JOB = 20  # few, so that one core is not left to finish alone
_SEED_BITS = 32
_ANY_WORD: Mapping[str, Value] = {"offensive": "allow"}


class _GameProfile(NamedTuple):
    """How a game is played in a series.

    Attributes:
        rules, options: used when the caller names no rules. None is the game's default preset.
        uses_engine: its computers use the engine's leave values, and under these rules the
            compiled engine can play experts against each other with no `Table`.
    """

    rules: str | None = None
    options: Mapping[str, Value] = _ANY_WORD
    uses_engine: bool = False


_PROFILES = {"scrabble": _GameProfile("tournament", STUDY_OPTIONS, uses_engine=True)}


@dataclass(frozen=True)
class SelfplayResult:
    """Figures per player, in the order given. Errors are one standard error.

    Attributes:
        seconds: the time spent playing, once every worker was ready.
        wins: tied winners share a win, and all players share a game that nobody wins.
    """

    games: int
    seconds: float
    seed: int
    wins: tuple[float, ...]
    win_rate_errors: tuple[float, ...]
    mean_scores: tuple[float, ...]
    score_errors: tuple[float, ...]


@dataclass(frozen=True)
class _Series:
    """Game N depends only on these and N, so any worker plays it the same way.

    ``leaves`` travels with it, since a worker's machine may have other trained leaves, or none.
    """

    game: str
    players: tuple[Player | OwnBot, ...]
    rules: str | None
    options: Mapping[str, Value]
    lexicon: Lexicon
    uses_leaves: bool
    leaves: bytes | None
    seed: int
    seconds: float | None
    in_engine: bool

    def table(self, number: int) -> Table:
        first = number % len(self.players)
        table = Table.new(
            self.game,
            self.players[first:] + self.players[:first],
            rules=self.rules,
            options=self.options,
            lexicon=self.lexicon,
            seed=f"{self.seed}/{number}",
        )
        table.limit_search(self.seconds, threads=1)
        return table


_Outcome = tuple[tuple[int, ...], tuple[int, ...]]  # scores and winners, by seat


def selfplay(
    game: str,
    players: Sequence[str | OwnBot],
    games: int = 100,
    *,
    seed: int | None = None,
    rules: str | None = None,
    options: Mapping[str, Value] | None = None,
    lexicon: LexiconSource = None,
    seconds: float | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> SelfplayResult:
    """Play a series with the seats rotating. Scrabble is under untimed tournament rules by default.

    Args:
        players: levels such as ``club``, or functions from a view to a move.
        seconds: the limit on each move of a level that searches.
        threads: games played at once. With more than one, levels play in other processes, so a
            script must guard its call with ``if __name__ == "__main__"``. None means every core.
        scheduler: the address of a Dask cluster to play on.
        progress: called with the fraction done.
    """
    chosen = rules_for(game)
    game, seats = chosen.name, chosen.seats
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"The number of games must be from 1 to {MOST_GAMES:,}, not {games}.")
    if (given := len(players)) not in seats:
        raise BadInput(f"{chosen.title} needs {seats[0]} to {seats[-1]} levels, not {given}.")
    seated = tuple(player if callable(player) else parse_level(player) for player in players)
    profile = _PROFILES.get(game, _GameProfile())
    only_experts = set(seated) == {computer("expert")}
    has_default_rules = rules is None and not options
    words = lexicon_for(chosen, lexicon)
    series = _Series(
        game,
        seated,
        rules=profile.rules if rules is None else rules,
        options={**(profile.options if rules is None else _ANY_WORD), **(options or {})},
        lexicon=words,
        uses_leaves=profile.uses_engine,
        leaves=leaves_for(words).table_buffer if profile.uses_engine else None,
        seed=secrets.randbits(_SEED_BITS) if seed is None else seed,
        seconds=seconds,
        in_engine=COMPILED and profile.uses_engine and only_experts and has_default_rules,
    )
    _prepare(series)  # here first, so that a graph is built once and bad options are refused

    has_functions = any(map(callable, seated))
    count = min(threads or (1 if has_functions else core_count()), games)
    largest = _GAMES_AN_ENGINE_JOB if series.in_engine else _GAMES_A_JOB
    outcomes: list[_Outcome] = []
    in_threads = series.in_engine or has_functions
    with worker_pool(series, _prepare, count, in_threads, scheduler) as workers:
        started = time.perf_counter()
        for batch in workers.map(_play, workers.split(range(games), largest)):
            outcomes += batch
            if progress:
                progress(len(outcomes) / games)
        seconds_playing = time.perf_counter() - started
    return _summarise(outcomes, series, seconds_playing)


def _prepare(series: _Series) -> None:
    levels = [player for player in series.table(0).setup.players if player.level in LEVELS]
    bots.prepare(series.game, levels, series.lexicon)
    if series.in_engine:
        Engine.of(series.lexicon).selfplay([])


def _play(series: _Series, numbers: range) -> list[_Outcome]:
    if series.uses_leaves:
        use_leaves(series.lexicon, series.leaves)
    if series.in_engine:
        first = Random(str(series.seed)).getrandbits(2 * _SEED_BITS - 2)
        seeds = [first + number for number in numbers]
        results = Engine.of(series.lexicon).selfplay(seeds, len(series.players))
        return [(scores, _top_seats(scores)) for scores in results]
    outcomes = []
    for number in numbers:
        table = series.table(number)
        try:
            table.play_computers()
        except Exception as error:
            add_context(error, f"That was game {number + 1} of the series with seed {series.seed}.")
            raise
        view = table.view
        assert view.ending
        outcomes.append((view.scores, view.ending.winners))
    return outcomes


def _top_seats(scores: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def _summarise(outcomes: list[_Outcome], series: _Series, seconds: float) -> SelfplayResult:
    count = len(series.players)
    shares: list[list[float]] = [[] for _ in range(count)]
    points: list[list[float]] = [[] for _ in range(count)]
    for number, (scores, winners) in enumerate(outcomes):
        sharing = winners or range(count)
        for seat, score in enumerate(scores):
            player = (seat + number) % count
            shares[player].append((seat in sharing) / len(sharing))
            points[player].append(score)
    return SelfplayResult(
        games=len(outcomes),
        seconds=round(seconds, 4),
        seed=series.seed,
        wins=tuple(map(math.fsum, shares)),
        win_rate_errors=tuple(map(_standard_error, shares)),
        mean_scores=tuple(map(statistics.fmean, points)),
        score_errors=tuple(map(_standard_error, points)),
    )


def _standard_error(values: list[float]) -> float:
    mean = statistics.fmean(values)
    variance = math.fsum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1)
    return math.sqrt(variance / len(values))
