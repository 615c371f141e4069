"""Adaptive sampling: gives more trials to the candidates most likely to overtake the leader."""

from math import erfc, exp, pi, sqrt

from tilework.engine.simulation.standings import Standings

MIN_EXTRA_TRIALS = 10  # a challenger gets this many a round, or a third more if that is larger
MIN_ROUND, ROUND_SHARE = 100, 0.3  # trials in a round, and as a share of those so far
MIN_TRIALS_TO_SETTLE = 100  # with fewer, a rare high-scoring reply may have been missed
# Stop when further trials are expected to add less than this to the chance of winning.
NEGLIGIBLE_GAIN = 0.00002


def next_targets(standings: Standings) -> dict[int, int]:
    """How many trials some candidates should have after the next round. Empty if settled."""
    counts, (leader, *others) = standings.counts, standings.order
    gains = {index: _expected_gain(standings, index, leader) for index in others}
    if sum(gains.values()) < NEGLIGIBLE_GAIN:
        if counts[leader] >= MIN_TRIALS_TO_SETTLE:
            return {}
        return dict.fromkeys(standings.order[:2], MIN_TRIALS_TO_SETTLE)
    per_trial = {}
    for index in others:
        # The baseline has no doubt of its own: what is open is the leader's gap from it.
        unsure = leader if index == standings.first else index
        per_trial[index] = gains[index] * standings.doubts[unsure] / standings.scatters[unsure]
    challengers = sorted(others, key=per_trial.__getitem__, reverse=True)
    room, targets = max(MIN_ROUND, ROUND_SHARE * sum(counts)), {}
    for index in challengers:
        if room <= 0 or per_trial[index] < per_trial[challengers[0]] / 10:
            break
        targets[index] = _raised(min(counts[index], counts[leader]))
        room -= max(targets[index] - counts[index], 0)
    return {leader: max(targets.values())} | targets


def _raised(count: int) -> int:
    return count + max(MIN_EXTRA_TRIALS, count // 3)


def _expected_gain(standings: Standings, challenger: int, leader: int) -> float:
    """The expected value of perfect information about which of the two is better."""
    error = sqrt(standings.doubts[challenger] + standings.doubts[leader])
    z = (standings.values[leader] - standings.values[challenger]) / error
    return error * (exp(-z * z / 2) / sqrt(2 * pi) - z * erfc(z / sqrt(2)) / 2)
