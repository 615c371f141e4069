"""Refits the Scribble judge on the default word list, and writes the figures where they ship.

python -m tools.scribble_fit {weights,errors} [--scale X] [--seed N]

It needs NumPy. The games are played with the weights now in place. Refit the weights and then the
errors after any change to the forecast, the search or the word list.
"""

import argparse
import json
from itertools import count, islice

from tilework.analysis.scribble import chances
from tilework.words import Lexicon, load_lexicon
from tools.scribble_fit.errors import fork, measure, report
from tools.scribble_fit.games import play, vocabulary_for
from tools.scribble_fit.weights import fit_delays, fit_duels

# By set of weights, and then by the number of seats.
GAMES = {
    "full": {1: 250, 2: 1060, 3: 350, 4: 350, 6: 130},
    "everyday": {1: 250, 2: 830, 3: 180, 4: 220, 6: 40},
}
FORKS = {"full": {1: 60, 2: 44, 3: 8, 4: 4}, "everyday": {1: 60, 2: 36, 3: 5, 4: 3}}


def refit_weights(lexicon: Lexicon, scale: float, seed: int) -> None:
    fitted = {}
    for name, counts in GAMES.items():
        games = [
            play(vocabulary_for(name, lexicon, at), seats, f"weights {seed} {name} {seats} {at}")
            for seats, number in counts.items()
            for at in range(round(scale * number))
        ]
        solo = [game for game in games if len(game.results) == 1]
        races = [game for game in games if len(game.results) > 1]
        weights = chances.Weights(fit_duels(races), fit_delays(races), fit_delays(solo))
        fitted[name] = weights._asdict()
        print(f"{name}: fitted to {sum(len(game.turns) for game in games):,} turns")
    chances.WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")


def refit_errors(lexicon: Lexicon, scale: float, seed: int) -> None:
    forks = []
    for name, counts in FORKS.items():
        for seats, number in counts.items():
            tried = (
                fork(vocabulary_for(name, lexicon, at), seats, f"errors {seed} {name} {seats} {at}")
                for at in count()
            )
            forks += islice(filter(None, tried), round(scale * number))
    chance, without_word, with_word = measure(forks)
    errors = {
        "chance": chance,
        "without_word": without_word._asdict(),
        "with_word": with_word._asdict(),
    }
    chances.ERRORS_FILE.write_text(json.dumps(errors, indent=2) + "\n")
    chances.model_errors.cache_clear()
    report(forks)


def main() -> None:
    parts = {"weights": refit_weights, "errors": refit_errors}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not arguments.scale >= 0.5:
        parser.error("--scale must be at least 0.5, or there are too few games to fit")
    parts[arguments.part](load_lexicon("tilework"), arguments.scale, arguments.seed)


if __name__ == "__main__":
    main()
