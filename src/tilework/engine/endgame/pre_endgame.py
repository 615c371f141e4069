"""The pre-endgame: tries each candidate against each draw, and searches the endgame that follows.

All remaining candidates get the same draws at the same level. When the draws run out, they are
searched again more deeply, the most doubtful first. The worst candidates are dropped as the limit
nears, as in successive halving, so most of the effort goes to the last few.
"""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from math import ceil
from threading import Event

from tilework.engine.core.limits import LimitReached, SearchLimits, core_count
from tilework.engine.core.position import EnginePosition, Move
from tilework.engine.endgame.draw_results import DrawResults, PreEndgameEstimate, Prior
from tilework.engine.endgame.draw_search import DrawSearch, FirstMove, Outcome
from tilework.engine.endgame.draws import BagDraw, possible_draws
from tilework.engine.facade import Engine, require_compiled
from tilework.errors import BadInput

FEWEST_FINALISTS = 2
MIN_DRAWS = 6  # before a candidate may be dropped
HALVING_SHARE = 0.6  # of the limit, by which only the finalists remain
MAX_UNSEEN = 40


def search_pre_endgame(
    engine: Engine,
    position: EnginePosition,
    candidates: Sequence[Move],
    *,
    finalists: int = FEWEST_FINALISTS,
    keep: Collection[Move] = (),
    priors: Mapping[Move, Prior] | None = None,
    seconds: float | None = None,
    work: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    stop: Event | None = None,
) -> list[PreEndgameEstimate]:
    """Rank the moves of a two-player game whose bag is nearly empty, best first.

    With no limit, no move is dropped and every endgame is proved. With only a ``work`` budget,
    one seed and number of threads always give the same answer.

    Args:
        finalists: how many of the best moves are searched to the end. Any others come last.
        keep: candidates that are searched to the end however poor they are.
        priors: for each candidate, to make up for a limit that leaves draws unsearched.
    """
    require_compiled("The pre-endgame search")
    limits = SearchLimits(seconds, work, stop)
    prepared = engine.prepare(position)
    _check(position, candidates)
    draws = possible_draws(position.unseen, position.bag_size, seed, b"".join(position.known))
    threads = min(threads or core_count(), len(candidates))
    race = _Race(
        [
            DrawResults(FirstMove(prepared, move), len(draws), priors[move] if priors else None)
            for move in candidates
        ],
        [DrawSearch(engine, prepared, limits, threads) for _ in range(threads)],
        limits,
        max(finalists, FEWEST_FINALISTS),
        keep,
    )
    with ThreadPoolExecutor(threads, "pre-endgame") as pool, suppress(LimitReached):
        race.run(draws, pool if threads > 1 else None)
    ranked = sorted(race.running, key=DrawResults.utility, reverse=True) + race.dropped
    return [each.estimate(ranked[0]) for each in ranked]


class _Race:
    def __init__(
        self,
        running: list[DrawResults],
        searches: list[DrawSearch],
        limits: SearchLimits,
        finalists: int,
        keep: Collection[Move],
    ) -> None:
        self.running = running
        self.dropped: list[DrawResults] = []
        self._searches, self._limits = searches, limits
        self._finalists, self._keep = finalists, keep

    def run(self, draws: list[BagDraw], pool: ThreadPoolExecutor | None) -> None:
        """Who wins each draw is settled before the spreads are made exact."""
        for level in count():
            for_spread = bool(level) and all(each.is_decided() for each in self.running)
            for draw in draws:
                self._search(draw, level, for_spread, pool)
                self._drop_worst(min(MIN_DRAWS, len(draws)))
            if all(each.is_exact() for each in self.running):
                return
            draws = sorted(draws, key=lambda draw: -sum(each.doubt(draw) for each in self.running))

    def _search(
        self, draw: BagDraw, level: int, for_spread: bool, pool: ThreadPoolExecutor | None
    ) -> None:
        threads = len(self._searches)

        def outcomes(search: DrawSearch, each: DrawResults) -> tuple[Outcome, ...]:
            orders = each.orders(draw)
            return tuple(
                earlier
                if earlier and (earlier.exact if for_spread else earlier.decided)
                else search.outcome(each.first, bag, draw.opponent_rack, level, earlier)
                for bag, earlier in zip(orders, each.outcomes.get(draw, (None, None)), strict=False)
            )

        def search_share(index: int) -> list[tuple[Outcome, ...]]:
            return [outcomes(self._searches[index], each) for each in self.running[index::threads]]

        # Record nothing until all are done, so that an interruption keeps them comparable.
        shares = list((pool.map if pool else map)(search_share, range(threads)))
        for index, share in enumerate(shares):
            for each, found in zip(self.running[index::threads], share, strict=True):
                each.record(draw, found)

    def _drop_worst(self, least_draws: int) -> None:
        spent = self._limits.fraction_used(sum(search.work for search in self._searches))
        if spent >= 1:
            raise LimitReached
        total = len(self.running) + len(self.dropped)
        size = ceil(total * (self._finalists / total) ** min(spent / HALVING_SHARE, 1) - 1e-9)
        if size < len(self.running) and len(self.running[0].outcomes) >= least_draws:
            self.running.sort(key=DrawResults.utility, reverse=True)
            rest = self.running[size:]
            self.running[size:] = [each for each in rest if each.first.move in self._keep]
            self.dropped[:0] = [each for each in rest if each.first.move not in self._keep]


def _check(position: EnginePosition, candidates: Sequence[Move]) -> None:
    if not candidates:
        raise BadInput("There is no move to search.")
    if len(position.rack_sizes) != 1:
        raise BadInput("The pre-endgame search needs a game of two players.")
    if not position.bag_size or len(position.unseen) > MAX_UNSEEN:
        raise BadInput("The pre-endgame search needs a bag that is nearly empty.")
    position.check_complete()
