"""The outcomes of one candidate's trials, and their statistics."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import as_doubles

    FIELDS = 3  # native doubles for each trial: the win chance, the spread and the luck


class Trials:
    """Trials ``period`` apart share an inferred leave, so they are not independent. 0 for none."""

    def __init__(self, period: int) -> None:
        self.period = period
        self.buffer = bytearray()
        self.count = 0

    def extend(self, outcomes: bytearray) -> None:
        """Add the next trials, as `Rollouts.run` gives them."""
        self.buffer += outcomes
        self.count = len(self.buffer) // (8 * FIELDS)

    def truncate(self, count: int) -> None:
        self.count = min(self.count, count)
        del self.buffer[8 * FIELDS * self.count :]

    def mean(
        self, per_win: float, per_point: float, per_luck: float, other: "Trials | None" = None
    ) -> tuple[float, float]:
        """The mean of a weighted sum of the fields over two or more trials, and its variance.

        The variance is for one trial: that of the mean, times the count. With ``other``, both
        are of the paired differences from its trials.
        """
        base = self if other is None else other
        share = 0.0 if other is None else 1.0
        own, others = as_doubles(self.buffer), as_doubles(base.buffer)
        count = min(self.count, base.count)
        groups = min(self.period, count) if self.period else count
        origin = total = squares = products = sizes = 0.0
        for group in range(groups):
            part = size = 0.0
            trial = group
            while trial < count:
                at = FIELDS * trial
                value = per_win * (own[at] - share * others[at])
                value += per_point * (own[at + 1] - share * others[at + 1])
                value += per_luck * (own[at + 2] - share * others[at + 2])
                if not trial:
                    origin = value  # so that equal trials have no variance from rounding
                part += value - origin
                size += 1
                trial += groups
            total += part
            squares += part * part
            products += part * size
            sizes += size * size
        mean = total / count
        scatter = max(squares - 2 * mean * products + mean * mean * sizes, 0.0)
        return origin + mean, scatter / count * groups / (groups - 1)

    def wins_per_point(self) -> float:
        """The slope of the win chance against the spread, across the trials."""
        spread = self.mean(0, 1, 0)[1]
        covariance = (self.mean(100, 1, 0)[1] - self.mean(100, -1, 0)[1]) / 400
        return max(covariance / spread, 0.0) if spread else 0.0
