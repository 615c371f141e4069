"""Error bars on samples, and the chances of a rack that is only partly known."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from tilework.analysis.effort import Effort
from tilework.analysis.scrabble.analyser import Analyser
from tilework.games.actions import Action

_RACK_GUESSES = 12
_TRIALS_PER_GUESS = 20


def chance_with_partial_rack(analyser: Analyser, action: Action, seed: int) -> tuple[float, float]:
    """The win chance after an action, and its error bar, over guesses at the rest of the rack."""
    view, random = analyser.view, Random(seed)
    missing = view.rack_sizes[view.turn] - len(view.rack)
    shown = [tile for rack in analyser.known or () for tile in rack]
    hidden = list((Counter(view.unseen) - Counter(shown)).elements())
    chances = []
    for _ in range(_RACK_GUESSES):
        unseen = random.sample(hidden, len(hidden)) + shown
        guess = replace(view, rack=(*view.rack, *unseen[:missing]), unseen=tuple(unseen[missing:]))
        filled = analyser.of_view(guess)
        effort = Effort(threads=1, seed=random.getrandbits(32), work=_TRIALS_PER_GUESS)
        chances.append(filled.simulate([filled.move_of(action)], effort)[0].win_chance)
    return fmean(chances), error_bar_of_mean(chances)


def error_bar(standard_error: float, trials: int) -> float:
    """Half a 95% interval. The terms after 1.96 approximate Student's t, for few trials."""
    freedom = max(trials - 1, 1)
    return standard_error * (1.96 + 2.4 / freedom + 8.3 / freedom**2)


def error_bar_of_mean(values: Sequence[float]) -> float:
    return error_bar(stdev(values) / sqrt(len(values)), len(values))
