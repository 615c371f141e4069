"""Adaptive sampling: gives more trials to the candidates most likely to overtake the leader."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt

from tilework.engine.simulation.rollouts import RolloutStats

FIRST_TRIALS = 24  # for every candidate
MIN_EXTRA_TRIALS = 48  # a challenger gets this many a round, or 20% more if that is larger
CHALLENGERS_PER_ROUND = 3
MIN_TRIALS_TO_SETTLE = 100  # with fewer, a rare high-scoring reply may have been missed
# Added to the squared differences from the leader, so that a few lucky trials prove nothing.
PRIOR_VARIANCE = 0.02
# Stop when further trials are expected to add less than this to the chance of winning.
NEGLIGIBLE_GAIN = 0.00002


def most_sampled(stats: Sequence[RolloutStats]) -> RolloutStats:
    """The baseline for paired comparisons: it has had every deal that any other has."""
    return max(stats, key=lambda each: each.count)


def best_first(stats: Sequence[RolloutStats]) -> list[int]:
    """The candidates' indexes, best first. A tie goes to the earlier."""
    baseline = most_sampled(stats)
    leads = [each.utility(baseline)[0] for each in stats]
    return sorted(range(len(stats)), key=lambda index: -leads[index])


def next_targets(stats: Sequence[RolloutStats]) -> dict[int, int]:
    """How many trials some candidates should have after the next round. Empty if settled."""
    leader, *others = best_first(stats)
    gains = {index: _expected_gain(stats[index], stats[leader]) for index in others}
    if sum(gains.values()) < NEGLIGIBLE_GAIN and stats[leader].count >= MIN_TRIALS_TO_SETTLE:
        return {}
    per_trial = {index: gains[index] / stats[index].count for index in others}
    targets = {}
    for index in sorted(others, key=lambda index: -per_trial[index])[:CHALLENGERS_PER_ROUND]:
        if per_trial[index] >= max(per_trial.values()) / 10:
            shared = min(stats[index].count, stats[leader].count)
            targets[index] = shared + max(MIN_EXTRA_TRIALS, shared // 5)
    return {leader: max(targets.values())} | targets


def even_targets(stats: Sequence[RolloutStats]) -> dict[int, int]:
    count = most_sampled(stats).count
    return dict.fromkeys(range(len(stats)), count + max(FIRST_TRIALS, count // 20))


def _expected_gain(challenger: RolloutStats, leader: RolloutStats) -> float:
    """The expected value of perfect information about which of the two is better."""
    lead, variance = leader.utility(challenger)
    count = min(challenger.count, leader.count)
    error = sqrt((variance + PRIOR_VARIANCE / count) / count)
    z = abs(lead) / error
    return error * (exp(-z * z / 2) / sqrt(2 * pi) - z * erfc(z / sqrt(2)) / 2)
