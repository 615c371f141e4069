"""Each Scribble level against the one below it, and the habits that each shows on the way.

    python benchmarks/scribble_levels.py
    python benchmarks/scribble_levels.py champion --games 2000
    python benchmarks/scribble_levels.py short-words no-shuffles --games 400

A style, such as ``no-shuffles``, is ``expert`` with one habit changed, and plays ``expert``.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

from tilework.analysis.scribble import Skill
from tilework.bots import Budget, make_bot
from tilework.bots.scribble import StaticBot
from tilework.games.players import LEVELS, parse_level
from tilework.games.scribble import Take, Word
from tilework.games.scribble.options import FULL_HAND, JOKER
from tilework.games.scribble.scoring import spell
from tilework.study.selfplay import selfplay
from tilework.words import load_lexicon

BELOW = {higher: lower for lower, higher in pairwise(LEVELS)}
STYLES = ("short-words", "everyday-words", "no-shuffles", "every-joker")


def chooser(name, lexicon):
    def level(text):
        return make_bot("scribble", parse_level(text), lexicon).choose

    expert = level("expert")
    match name:
        case "short-words":
            return StaticBot(lexicon, None, Skill(comfortable=8, longest=8)).choose
        case "everyday-words":
            return level("expert:everyday")
        case "no-shuffles":
            return lambda view, budget: expert(replace(view, shuffles_left=(0, 0)), budget)
        case "every-joker":

            def choose(view, budget):
                action = expert(view, budget)
                has_room = len(view.hand) < FULL_HAND and not isinstance(action, Word)
                return Take(JOKER) if has_room and JOKER in view.pool else action

            return choose
    return level(name)


class MeasuredBot:
    """A computer player whose every choice is timed and counted."""

    def __init__(self, name, lexicon, seed):
        self.__name__ = name
        self._choose = chooser(name, lexicon)
        # A limit that is never reached, so that a busy machine plays the same games.
        self._budget = Budget(Random(f"{name} {seed}"), seconds=600)
        self.seconds = []
        self.counts = Counter()
        self.lengths, self.routes = Counter(), Counter()
        self.offered, self.taken = Counter(), Counter()

    def __call__(self, view):
        started = time.thread_time()
        action = self._choose(view, self._budget)
        self.seconds.append(time.thread_time() - started)
        self.counts[action.kind] += 1
        if isinstance(action, Take):
            self.offered.update(set(view.pool))
            self.taken[action.letter] += 1
        elif isinstance(action, Word):
            self._note_word(view, action.word)
        return action

    def _note_word(self, view, word):
        score = spell(view.hand, word, view.options).score
        self.lengths[len(word)] += 1
        self.counts.update(points=score, letters=len(word), kept=len(view.hand) - len(word))
        if view.scores[view.turn] + score >= view.options.target:
            turns = [turn for turn in view.history if turn.seat == view.turn]
            lengths = [len(turn.move) for turn in turns if turn.kind == "word"] + [len(word)]
            self.routes["+".join(map(str, lengths)) if len(lengths) <= 2 else "3 or more"] += 1
            self.counts.update(wins=1, winning_turns=len(turns) + 1)
            self.counts["wins moving first"] += view.turn == view.order[0]

    def report(self, games):
        counts, words = self.counts, self.counts["word"]
        rates = Counter({tile: self.taken[tile] / times for tile, times in self.offered.items()})
        print(
            f"  {self.__name__}: a reply takes {1000 * sum(self.seconds) / len(self.seconds):.1f}"
            f" ms of processor time, at worst {1000 * max(self.seconds):.0f}\n"
            f"    a game: {words / games:.2f} words, {counts['shuffle'] / games:.2f} shuffles,"
            f" {counts['discard'] / games:.2f} discards\n"
            f"    a word: {counts['letters'] / words:.1f} letters, {counts['points'] / words:.0f}"
            f" points, {counts['kept'] / words:.2f} tiles left over\n"
            f"    lengths: {shares(self.lengths, words, 7)}\n"
            f"    a win takes {counts['winning_turns'] / max(counts['wins'], 1):.1f} turns:"
            f" {shares(self.routes, counts['wins'], 10)}\n"
            f"    taken when on offer: {shares(rates, 1)}"
        )


def shares(counts, total, most=None):
    return ", ".join(f"{key} {count / total:.0%}" for key, count in counts.most_common(most))


def match(name, games, seed):
    lexicon = load_lexicon("tilework")
    players = [MeasuredBot(each, lexicon, seed) for each in (name, BELOW.get(name, "expert"))]
    result = selfplay("scribble", players, games, seed=seed, lexicon=lexicon)
    both = players[0].counts + players[1].counts
    print(
        f"{name} against {players[1].__name__}: wins {result.wins[0] / games:.1%}"
        f" ± {100 * result.win_rate_errors[0]:.1f} of {games} games;"
        f" {both['wins']} reached the target; the first to move won {both['wins moving first']}"
    )
    for player in players:
        player.report(games)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", nargs="*", help=", ".join([*BELOW, *STYLES]))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.players) - {*BELOW, *STYLES}:
        parser.error(f"no such level or style: {', '.join(sorted(unknown))}")
    for name in arguments.players or [level for level in BELOW if level != "champion"]:
        match(name, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
