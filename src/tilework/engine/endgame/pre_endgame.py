"""The pre-endgame: tries each candidate against each draw, and searches the endgame that follows.

All remaining candidates get the same draws at the same depth. When the draws run out, they are
searched again more deeply. The worst candidates are dropped as the limit nears, as in successive
halving, so most of the effort goes to the last few.
"""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations, count, permutations
from math import ceil, tanh
from random import Random
from threading import Event
from typing import NamedTuple

from tilework.engine.core.limits import LimitReached, SearchLimits, core_count
from tilework.engine.core.position import SPREAD_WEIGHT, EnginePosition, Move
from tilework.engine.endgame.deepening import MAX_GAIN
from tilework.engine.endgame.negamax import EndgameSolver
from tilework.engine.endgame.playout import BagPlayout
from tilework.engine.evaluation.ranking import PreparedPosition
from tilework.engine.facade import Engine, require_compiled
from tilework.errors import BadInput

MAX_ORDERED_BAG = 2  # up to this size every order of the bag is tried; above it, one at random
MAX_LISTED_BAG = 4  # a larger bag has too many draws to finish, so they are sampled
SAMPLES = 2000
FIRST_DEPTH = 2  # costs about as much as loading the endgame
DEPTH_STEP = 3
FINALISTS = 2
MIN_DRAWS = 6  # before a candidate may be dropped
UNPROVED_ERROR = 18.0  # an unproved gain's likely error in points is this / (depth + 1)
PLAYOUT_WORK = 15_000  # the cost of loading an endgame, in `EndgameSolver.work`
MAX_UNSEEN = 40


class BagDraw(NamedTuple):
    """The bag, in order; the opponent's rack; and how many ways there are to deal them so."""

    bag: bytes
    opponent_rack: bytes
    ways: int


def possible_draws(unseen: bytes, bag_size: int, seed: int, known: bytes = b"") -> list[BagDraw]:
    """Shuffled, so that the first few are a fair sample. ``known`` tiles are on the rack."""
    random = Random(seed)
    tiles = sorted((Counter(unseen) - Counter(known)).elements())
    if bag_size <= MAX_LISTED_BAG:
        choose = permutations if bag_size <= MAX_ORDERED_BAG else combinations
        bags = Counter(choose(tiles, bag_size))
    else:
        bags = Counter(tuple(sorted(random.sample(tiles, bag_size))) for _ in range(SAMPLES))
    draws = []
    for bag, ways in bags.items():
        opponent_rack = tiles.copy()
        for code in bag:
            opponent_rack.remove(code)
        order = bag if bag_size <= MAX_ORDERED_BAG else random.sample(bag, bag_size)
        draws.append(BagDraw(bytes(order), bytes(opponent_rack) + known, ways))
    random.shuffle(draws)
    return draws


@dataclass(frozen=True)
class PreEndgameEstimate:
    """A move's outcome, averaged over the draws it was searched with.

    Attributes:
        win_chance: from 0 to 1; a tie counts as half.
        spread: the final lead.
        draws: how many different draws those were.
    """

    move: Move
    win_chance: float
    spread: float
    draws: int


class _Outcome(NamedTuple):
    win: float
    spread: int
    proved: bool


@dataclass
class _Candidate:
    move: Move
    packed: int
    outcomes: dict[BagDraw, _Outcome] = field(default_factory=dict)
    ways: int = 0
    wins: float = 0.0
    spreads: int = 0

    def record(self, draw: BagDraw, outcome: _Outcome) -> None:
        previous = self.outcomes.get(draw)
        self.outcomes[draw] = outcome
        self.ways += 0 if previous else draw.ways
        self.wins += draw.ways * (outcome.win - (previous.win if previous else 0))
        self.spreads += draw.ways * (outcome.spread - (previous.spread if previous else 0))

    def utility(self) -> float:
        return (self.wins + SPREAD_WEIGHT * self.spreads) / (self.ways or 1)

    def estimate(self) -> PreEndgameEstimate:
        ways, draws = self.ways or 1, len(self.outcomes)
        return PreEndgameEstimate(self.move, self.wins / ways, self.spreads / ways, draws)


class _Worker:
    """One thread's own game and solver."""

    def __init__(
        self, engine: Engine, prepared: PreparedPosition, limits: SearchLimits, workers: int
    ) -> None:
        self._playout = BagPlayout(engine.game(prepared.position.spec), prepared)
        self._solver = EndgameSolver(prepared.board.empty_copy())
        self._solver.poll = lambda _: limits.check(self.work * workers)
        self._playouts = 0

    @property
    def work(self) -> int:
        return self._solver.work + PLAYOUT_WORK * self._playouts

    def outcome(self, candidate: _Candidate, draw: BagDraw, depth: int) -> _Outcome:
        known = candidate.outcomes.get(draw)
        if known and known.proved:
            return known
        self._playouts += 1
        lead, sign, racks = self._playout.play(
            candidate.packed, candidate.move.score, draw.bag, draw.opponent_rack
        )
        proved = True
        if sign:
            self._solver.load(self._playout.game.board, 0, *racks, False)
            gain, proved = self._solver.search(-MAX_GAIN, MAX_GAIN, depth)
            lead += sign * gain
        result = (lead > 0) - (lead < 0) if proved else tanh(lead * (depth + 1) / UNPROVED_ERROR)
        return _Outcome((1 + result) / 2, lead, proved)


def search_pre_endgame(
    engine: Engine,
    position: EnginePosition,
    candidates: Sequence[Move],
    *,
    seconds: float | None = None,
    work: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    stop: Event | None = None,
) -> list[PreEndgameEstimate]:
    """Rank the moves of a two-player game whose bag is nearly empty, best first.

    With no limit, no move is dropped and every endgame is proved. With only a ``work`` budget,
    one seed and number of threads always give the same answer.
    """
    require_compiled("The pre-endgame search")
    limits = SearchLimits(seconds, work, stop)
    prepared = engine.prepare(position)
    _check(position, candidates)
    running = [_Candidate(move, prepared.pack(move)) for move in candidates]
    dropped: list[_Candidate] = []
    draws = possible_draws(position.unseen, position.bag_size, seed, b"".join(position.known))
    min_draws = min(MIN_DRAWS, len(draws))
    threads = min(threads or core_count(), len(running))
    workers = [_Worker(engine, prepared, limits, threads) for _ in range(threads)]

    def evaluate_draw(draw: BagDraw, depth: int) -> None:
        def search_share(index: int) -> list[_Outcome]:
            return [workers[index].outcome(each, draw, depth) for each in running[index::threads]]

        # Record nothing until all are done, so that an interruption keeps them comparable.
        shares = list((pool.map if threads > 1 else map)(search_share, range(threads)))
        for index, outcomes in enumerate(shares):
            for each, outcome in zip(running[index::threads], outcomes, strict=True):
                each.record(draw, outcome)

    def survivor_count() -> int:
        spent = limits.fraction_used(sum(worker.work for worker in workers))
        if spent >= 1:
            raise LimitReached
        return max(FINALISTS, ceil(len(candidates) * (1 / len(candidates)) ** spent))

    with ThreadPoolExecutor(threads, "pre-endgame") as pool, suppress(LimitReached):
        for depth in count(FIRST_DEPTH, DEPTH_STEP):
            for draw in draws:
                evaluate_draw(draw, depth)
                size = survivor_count()
                if size < len(running) and len(running[0].outcomes) >= min_draws:
                    running.sort(key=_Candidate.utility, reverse=True)
                    dropped[:0] = running[size:]
                    del running[size:]
            if all(outcome.proved for each in running for outcome in each.outcomes.values()):
                break
    running.sort(key=_Candidate.utility, reverse=True)
    return [each.estimate() for each in running + dropped]


def _check(position: EnginePosition, candidates: Sequence[Move]) -> None:
    if not candidates:
        raise BadInput("There is no move to search.")
    if len(position.rack_sizes) != 1:
        raise BadInput("The pre-endgame search needs a game of two players.")
    if not position.bag_size or len(position.unseen) > MAX_UNSEEN:
        raise BadInput("The pre-endgame search needs a bag that is nearly empty.")
    position.check_complete()
