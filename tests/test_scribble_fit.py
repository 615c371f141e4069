"""The tool that fits Scribble's judge stays in step with it."""

from itertools import product
from random import Random

import pytest

from tilework.analysis.scribble import Analysis, Vocabulary
from tilework.analysis.scribble.chances import weights_for
from tilework.games.scribble import Take, Word
from tilework.words import load_lexicon
from tools.scribble_fit.errors import Fork, Sequel, measure
from tools.scribble_fit.games import Game, play
from tools.scribble_fit.weights import fit_delays, fit_duels


def first_analysis():
    words = Vocabulary(load_lexicon())
    return Analysis(Game(words, 2, "test").view, words)


def test_a_fit_gives_the_features_that_ship_and_favours_the_leader():
    games = [play(Vocabulary(load_lexicon()), 2, f"test {number}") for number in range(2)]
    shipped = weights_for(first_analysis().model)

    duel = fit_duels(games)

    assert duel.keys() == shipped.duel.keys()
    assert fit_delays(games).keys() == shipped.delay.keys() == shipped.solo_delay.keys()
    assert duel["lead"] > 0


def test_a_planted_error_is_told_from_the_noise_of_the_branches():
    random, take = Random(1), first_analysis().moves[0]._replace(turns=10)

    def fork(action, win):
        truth, move = random.gauss(0.5, 0.1), take._replace(action=action, win=win)
        sequels = (Sequel(random.gauss(truth, 0.2), random.gauss(10, 1)) for _ in range(14))
        return Fork(move, move, [(sequel, Sequel(truth, 10)) for sequel in sequels])

    kinds = product([Take("A"), Word("AT")], [0.5, None], range(100))
    errors = measure([fork(action, win) for action, win, _ in kinds])

    assert errors.chance == pytest.approx(0.1, abs=0.02)
    assert max(errors.with_word.chance, errors.without_word.chance) < 0.035
