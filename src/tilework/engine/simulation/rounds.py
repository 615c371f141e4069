"""Runs trials in rounds, within a budget.

Each round is planned only from the rounds before it, so the number of threads never changes the
answer.
"""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from tilework.engine.core.position import Move
from tilework.engine.simulation.allocation import next_targets
from tilework.engine.simulation.standings import EquityError, Standings
from tilework.engine.simulation.trials import Trials

MIN_TRIALS = 2  # a candidate gets these whatever the limits: an error bar needs two
FIRST_TRIALS = 24  # for the favourite, which show what a point is worth


class Batch(NamedTuple):
    first: int
    size: int
    candidate: int


class Rounds:
    """Runs `MIN_TRIALS` for each move at once. ``run`` gives None for a batch that is too late."""

    def __init__(
        self,
        moves: Sequence[Move],
        period: int,
        batch_size: int,
        run: Callable[[list[Batch]], Iterator[bytearray | None]],
    ) -> None:
        self.moves, self.batch_size, self.run = moves, batch_size, run
        self.trials = [Trials(period) for _ in moves]
        self._run_round(dict.fromkeys(range(len(moves)), MIN_TRIALS), inf)

    def race(self, equity_error: EquityError, budget: float) -> bool:
        """Whether it settled before reaching a limit."""
        favourite = max(range(len(self.moves)), key=lambda index: self.moves[index].equity)
        targets = {favourite: FIRST_TRIALS}
        while targets:
            if not self._run_round(targets, budget):
                return False
            targets = next_targets(Standings(self.moves, self.trials, equity_error))
        return True

    def share_evenly(self, budget: float) -> None:
        count, indexes = MIN_TRIALS, range(len(self.moves))
        while count + 1 <= budget / len(indexes):
            count = int(
                min(count + max(min(count, FIRST_TRIALS), count // 20), budget / len(indexes))
            )
            if not self._run_round(dict.fromkeys(indexes, count), inf):
                break
        fewest = min(own.count for own in self.trials)
        for own in self.trials:
            own.truncate(fewest)

    def _run_round(self, targets: dict[int, int], budget: float) -> bool:
        """Whether every target was reached."""
        wanted = self._batches(targets)
        batches = _trim_to_budget(wanted, budget - sum(own.count for own in self.trials))
        complete = batches == wanted
        for batch, results in zip(batches, self.run(batches), strict=True):
            # Trials are paired by number, so every batch after a skipped one is dropped too.
            if results is not None and self.trials[batch.candidate].count == batch.first:
                self.trials[batch.candidate].extend(results)
            else:
                complete = False
        return complete

    def _batches(self, targets: dict[int, int]) -> list[Batch]:
        """Earlier deals come first, so a round cut short gives its candidates equal trials."""
        return sorted(
            Batch(first, min(self.batch_size, target - first), index)
            for index, target in targets.items()
            for first in range(self.trials[index].count, target, self.batch_size)
        )


def _trim_to_budget(batches: list[Batch], budget_left: float) -> list[Batch]:
    kept = []
    for batch in batches:
        if budget_left > 0:
            kept.append(batch._replace(size=int(min(batch.size, budget_left))))
        budget_left -= batch.size
    return kept
