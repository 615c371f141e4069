"""What the trials so far say about each candidate, alone or together with its static equity."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from tilework.engine.core.position import SPREAD_WEIGHT, Move
from tilework.engine.simulation.trials import Trials

# Equity's error grows for a move that it puts far behind the first, by this share of the gap.
GAP_ERROR = 0.2
# A few trials say little about their own scatter, so it is averaged with some of the usual kind.
USUAL_SCATTER, USUAL_TRIALS = 21.0, 6  # points between two moves on one deal; how many
# Added to the squared differences in wins, so that trials with no rare event prove nothing.
RARE_VARIANCE = 0.02


@dataclass(frozen=True)
class Estimate:
    """The result for one move. Errors are one standard error of the sampling.

    Attributes:
        win_chance: from 0 to 1; a shared win counts in part.
        spread: the expected final lead over the best of the other players.
        gap_error, spread_gap_error: the errors of the differences from the best move's
            `win_chance` and `spread`. Both had the same deals, so these are smaller than the two
            moves' own errors suggest.
    """

    move: Move
    win_chance: float
    win_error: float
    gap_error: float
    spread: float
    spread_error: float
    trials: int
    spread_gap_error: float


class EquityError(NamedTuple):
    """How far a move's equity typically is from what endless trials would find: both together."""

    points: float
    wins: float


class Standings:
    """Each move is measured against the most-sampled one, on the deals that both had.

    With an ``equity_error``, equity is a normal prior for each move, which its trials outweigh as
    they grow in number.

    Attributes:
        values: each move's gap from the baseline, in wins with a little weight on spread.
        doubts: the variance that remains in each value.
        scatters: the variance of one trial's gap.
        trusts: the weight of each move's trials against its prior, from 0 to 1.
        order: the candidates' indexes, best first. A tie goes to the earlier.
    """

    def __init__(
        self, moves: Sequence[Move], trials: Sequence[Trials], equity_error: EquityError | None
    ) -> None:
        self.moves, self.trials = moves, trials
        self.counts = [own.count for own in trials]
        self.first = self.counts.index(max(self.counts))
        self.baseline = trials[self.first]
        self.wins_per_point = self.baseline.wins_per_point()
        gaps = self._gaps(1, SPREAD_WEIGHT)
        self.scatters = [variance for _, variance in gaps]
        self.doubts, self.trusts = [0.0] * len(moves), [1.0] * len(moves)
        self._precisions: dict[int, float] = {}
        if equity_error:
            self._weigh_prior(equity_error)
        self.values = self._with_prior(gaps, 1, SPREAD_WEIGHT)
        self.order = sorted(range(len(moves)), key=self.values.__getitem__, reverse=True)

    def estimates(self) -> tuple[Estimate, ...]:
        wins, spreads = self._figures(1, 0), self._figures(0, 1)
        estimates = []
        for index in self.order:
            win, win_error, gap_error = wins[index]
            spread, spread_error, spread_gap_error = spreads[index]
            chance, count = min(max(win, 0.0), 1.0), self.counts[index]
            figures = chance, win_error, gap_error, spread, spread_error, count, spread_gap_error
            estimates.append(Estimate(self.moves[index], *figures))
        return tuple(estimates)

    def _figures(self, per_win: float, per_point: float) -> list[tuple[float, float, float]]:
        """Each move's mean, its error, and the error of its gap from the best move."""
        weights, best = self._weights(per_win, per_point), self.trials[self.order[0]]
        level = self.baseline.mean(*weights)[0]
        gaps = self._gaps(per_win, per_point)
        values = self._with_prior(gaps, per_win, per_point)
        figures = []
        for own, value, (_, gap_variance) in zip(self.trials, values, gaps, strict=True):
            unshared = 1 / own.count - 1 / self.baseline.count
            error = sqrt(own.mean(*weights)[1] / self.baseline.count + gap_variance * unshared)
            gap_error = sqrt(own.mean(*weights, best)[1] / min(own.count, best.count))
            figures.append((level + value, error, gap_error))
        return figures

    def _weights(self, per_win: float, per_point: float) -> tuple[float, float, float]:
        """For `Trials.mean`, with the weight that takes out the luck of the deal."""
        return per_win, per_point, -per_win * self.wins_per_point - per_point

    def _gaps(self, per_win: float, per_point: float) -> list[tuple[float, float]]:
        weights = self._weights(per_win, per_point)
        return [own.mean(*weights, self.baseline) for own in self.trials]

    def _weigh_prior(self, equity_error: EquityError) -> None:
        per_point = self.wins_per_point + SPREAD_WEIGHT
        usual = USUAL_TRIALS * (per_point * USUAL_SCATTER) ** 2 + RARE_VARIANCE
        least = (per_point * equity_error.points) ** 2 + equity_error.wins**2
        top = max(move.equity for move in self.moves)
        for index, (move, count) in enumerate(zip(self.moves, self.counts, strict=True)):
            prior = least + (per_point * GAP_ERROR * (top - move.equity)) ** 2
            scatter = ((count - 1) * self.scatters[index] + usual) / (count - 1 + USUAL_TRIALS)
            noise = 0 if index == self.first else scatter / count
            self.scatters[index] = scatter
            self.trusts[index] = prior / (prior + noise)
            self.doubts[index] = self.trusts[index] * noise
            # Moves with few trials share the baseline's luck on those deals, so they get no say.
            if 2 * count >= self.baseline.count:
                self._precisions[index] = 1 / (prior + noise)

    def _with_prior(
        self, gaps: Sequence[tuple[float, float]], per_win: float, per_point: float
    ) -> list[float]:
        if not self._precisions:
            return [gap for gap, _ in gaps]
        slope = per_win * self.wins_per_point + per_point
        priors = [slope * move.equity for move in self.moves]
        misses = (weight * (gaps[at][0] - priors[at]) for at, weight in self._precisions.items())
        offset = sum(misses) / sum(self._precisions.values())
        return [
            trust * gap + (1 - trust) * (prior + offset)
            for trust, (gap, _), prior in zip(self.trusts, gaps, priors, strict=True)
        ]
