"""Win chances where a plain simulation gives none, and error bars."""

from collections import Counter
from dataclasses import replace
from math import sqrt, tanh
from random import Random
from statistics import fmean, stdev

from tilework.analysis.effort import Effort
from tilework.analysis.results import MoveOption
from tilework.analysis.scrabble.analyser import Analyser
from tilework.games.actions import Action

UNPROVED_MARGIN = 5.0  # points by which a longer endgame search may well change a value
_RACK_GUESSES = 12
_TRIALS_PER_GUESS = 20


def error_bar(standard_error: float, trials: int) -> float:
    """Half a 95% interval. The terms after 1.96 approximate Student's t, for few trials."""
    freedom = max(trials - 1, 1)
    return standard_error * (1.96 + 2.4 / freedom + 8.3 / freedom**2)


def final_result(spread: float) -> float:
    """1 for a win, 0.5 for a tie and 0 for a loss."""
    return ((spread > 0) + (spread >= 0)) / 2


def win_chance(option: MoveOption) -> float | None:
    """The option's own, or for an unproved endgame an estimate from its final spread."""
    if option.win is not None or option.spread is None:
        return option.win
    if not option.leave:  # going out ends the game, so the spread is exact
        return final_result(option.spread)
    return (1 + tanh(option.spread / UNPROVED_MARGIN / 2)) / 2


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
        filled = Analyser(guess, analyser.lexicon, analyser.max_tier, analyser.known)
        effort = Effort(threads=1, seed=random.getrandbits(32), work=_TRIALS_PER_GUESS)
        chances.append(filled.simulate([filled.move_of(action)], effort)[0].win_chance)
    return fmean(chances), error_bar(stdev(chances) / sqrt(_RACK_GUESSES), _RACK_GUESSES)
