"""Adds up one move's outcomes over the draws, into a chance of winning and its error."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot, inf, sqrt
from typing import NamedTuple

from tilework.engine.core.position import SPREAD_WEIGHT, Move
from tilework.engine.endgame.draw_search import FirstMove, Outcome
from tilework.engine.endgame.draws import BagDraw

MAX_ITEMISED_BAG = 2  # up to this size every order of the bag is tried, and each draw is reported
SHARED_DOUBT = 0.1  # the correlation between the errors of two unproved draws of one move
PRIOR_DRAWS = 20  # a simulation of every draw is as good a guide as a search of this many
PRIOR_VARIANCE = 0.25  # that of one more draw, so that a few which agree prove nothing


class Prior(NamedTuple):
    """What simulation makes of a move. It stands in for the draws that are not yet searched."""

    win_chance: float
    spread: float


class DrawOutcome(NamedTuple):
    """``tiles`` are those drawn, or those in the bag if none is. ``share`` is their chance."""

    tiles: bytes
    share: float
    win: float
    spread: float
    proved: bool


@dataclass(frozen=True)
class PreEndgameEstimate:
    """A move's outcome, averaged over the draws it was searched with. Errors are standard errors.

    Attributes:
        win_chance: from 0 to 1; a tie counts as half.
        spread: the final lead.
        draws: how many different draws those were.
        sampling_error: in ``win_chance``, from the draws not yet searched.
        search_error: from the results that are not proved.
        gap_error, spread_gap_error: from sampling, in the difference from the best move.
        is_final: whether more search would change nothing.
        by_draw: with one or two in the bag, once every draw has been searched.
    """

    move: Move
    win_chance: float
    spread: float
    draws: int
    sampling_error: float = inf
    search_error: float = 0.0
    gap_error: float = inf
    spread_gap_error: float = inf
    proved: bool = False
    is_final: bool = False
    by_draw: tuple[DrawOutcome, ...] = ()


class DrawResults:
    """One move's outcomes. A draw has one for each order of the bag that can make a difference."""

    def __init__(self, first: FirstMove, all_draws: int, prior: Prior | None) -> None:
        self.first, self._all_draws, self._prior = first, all_draws, prior
        self.outcomes: dict[BagDraw, tuple[Outcome, ...]] = {}
        self._wins = self._spreads = self._ways = 0.0

    def orders(self, draw: BagDraw) -> tuple[bytes, ...]:
        is_ordered = len(draw.bag) <= MAX_ITEMISED_BAG and not self.first.empties_bag
        return tuple(dict.fromkeys([draw.bag, draw.bag[::-1]])) if is_ordered else (draw.bag,)

    def record(self, draw: BagDraw, outcomes: tuple[Outcome, ...]) -> None:
        earlier = self.outcomes.get(draw)
        self.outcomes[draw] = outcomes
        self._ways += 0 if earlier else draw.ways
        (win, spread), (old_win, old_spread) = (
            _mean(outcomes),
            _mean(earlier) if earlier else (0, 0),
        )
        self._wins += draw.ways * (win - old_win)
        self._spreads += draw.ways * (spread - old_spread)

    def utility(self) -> float:
        win, spread = self._with_prior(
            self._wins / (self._ways or 1), self._spreads / (self._ways or 1)
        )
        return win + SPREAD_WEIGHT * spread

    def _with_prior(self, win: float, spread: float) -> tuple[float, float]:
        done = len(self.outcomes)
        if self._prior is None or done == self._all_draws:
            return win, spread
        weight = PRIOR_DRAWS * (1 - done / self._all_draws)
        share = weight / (weight + done)
        return win + share * (self._prior.win_chance - win), spread + share * (
            self._prior.spread - spread
        )

    def doubt(self, draw: BagDraw) -> float:
        return draw.ways * sum(map(_variance, self.outcomes[draw]))

    def is_decided(self) -> bool:
        return all(outcome.decided for _, _, outcome in self._shares())

    def is_exact(self) -> bool:
        return all(outcome.exact for _, _, outcome in self._shares())

    def estimate(self, best: "DrawResults") -> PreEndgameEstimate:
        all_draws = self._all_draws
        if not self.outcomes:
            return PreEndgameEstimate(self.first.move, 0.5, 0.0, 0)
        shares = list(self._shares())
        doubts = [share * sqrt(_variance(outcome)) for _, share, outcome in shares]
        apart = sqrt((1 - SHARED_DOUBT) * sum(doubt * doubt for doubt in doubts))
        means = {draw: _mean(outcomes) for draw, outcomes in self.outcomes.items()}
        gaps = [
            (draw.ways, win - other[0], spread - other[1])
            for draw, (win, spread) in means.items()
            if draw in best.outcomes and (other := _mean(best.outcomes[draw]))
        ]
        wins = [(draw.ways, win) for draw, (win, _) in means.items()]
        is_whole = len(self.outcomes) == all_draws
        is_itemised = is_whole and self.first.prepared.position.bag_size <= MAX_ITEMISED_BAG
        win, spread = self._with_prior(
            sum(share * outcome.win for _, share, outcome in shares),
            sum(share * outcome.spread for _, share, outcome in shares),
        )
        return PreEndgameEstimate(
            self.first.move,
            win_chance=min(win, 1.0),
            spread=spread,
            draws=len(self.outcomes),
            sampling_error=_sampling_error(wins, all_draws, PRIOR_VARIANCE),
            search_error=hypot(apart, sqrt(SHARED_DOUBT) * sum(doubts)),
            gap_error=_sampling_error([gap[:2] for gap in gaps], all_draws, PRIOR_VARIANCE),
            spread_gap_error=_sampling_error([gap[::2] for gap in gaps], all_draws, 0),
            proved=is_whole and all(outcome.proved for _, _, outcome in shares),
            is_final=is_whole and self.is_exact(),
            by_draw=self._by_draw() if is_itemised else (),
        )

    def _shares(self) -> Iterable[tuple[bytes, float, Outcome]]:
        for draw, outcomes in self.outcomes.items():
            for order, outcome in zip(self.orders(draw), outcomes, strict=True):
                yield order, draw.ways / self._ways / len(outcomes), outcome

    def _by_draw(self) -> tuple[DrawOutcome, ...]:
        groups: dict[bytes, list[tuple[float, Outcome]]] = {}
        for order, share, outcome in self._shares():
            groups.setdefault(bytes(sorted(order[-self.first.drawn :])), []).append(
                (share, outcome)
            )
        results = []
        for tiles, group in sorted(groups.items()):
            total = sum(share for share, _ in group)
            win = sum(share * outcome.win for share, outcome in group) / total
            spread = sum(share * outcome.spread for share, outcome in group) / total
            proved = all(outcome.proved for _, outcome in group)
            results.append(DrawOutcome(tiles, total, min(win, 1.0), spread, proved))
        return tuple(results)


def _mean(outcomes: tuple[Outcome, ...]) -> tuple[float, float]:
    count = len(outcomes)
    return sum(one.win for one in outcomes) / count, sum(one.spread for one in outcomes) / count


def _variance(outcome: Outcome) -> float:
    return 0.0 if outcome.proved else outcome.win * (1 - outcome.win)


def _sampling_error(values: list[tuple[int, float]], population: int, prior: float) -> float:
    """The error of a weighted mean of values drawn without replacement."""
    if not values:
        return inf
    total = sum(weight for weight, _ in values)
    mean = sum(weight * value for weight, value in values) / total
    variance = sum((weight * (value - mean) / total) ** 2 for weight, value in values)
    return sqrt((variance + prior / len(values) ** 2) * (1 - len(values) / population))
