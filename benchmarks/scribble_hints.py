"""How Scribble's reviews grade the moves that its hints suggest, on fresh games.

    python benchmarks/scribble_hints.py

One person plays one to five computers of each level, or alone. The person follows the hint on a
share of turns, and otherwise plays as a weaker level would. Hints are taken from `bots.hint` and
not through the table, so the review does not know which moves followed one.
"""

import argparse
import re
import time
from collections import Counter
from itertools import product
from random import Random
from statistics import median

from tilework import bots
from tilework.analysis.effort import Effort
from tilework.games.players import LEVELS, computer
from tilework.study.review import from_table
from tilework.study.review.registry import REVIEWS
from tilework.table import Table
from tilework.words import EVERYDAY_TIER, load_lexicon

SEATS = (1, 2, 2, 3, 4, 6)
SHARES_FOLLOWED = (1, 0.5)
OWN_LEVELS = ("beginner", "easy", "casual")
GRADES = ("best", "close", "unsure", "ungraded", "small", "medium", "large")


def play(lexicon, seats, level, followed, seed):
    """The table, and each hint that was followed with its time, by the number of its turn."""
    random, players = Random(seed), ["Ann", *[f"bot:{level}"] * (seats - 1)]
    random.shuffle(players)
    table = Table.new("scribble", players, lexicon=lexicon, seed=seed)
    table.limit_search(600, threads=1)  # never reached, so that a busy machine plays the same games
    unaided = bots.make_bot("scribble", computer(random.choice(OWN_LEVELS)), lexicon)
    hints = {}
    while not table.finished:
        if table.play_computer():
            continue
        seat = table.seat(table.view.mover)
        if random.random() < followed:
            started = time.process_time()
            hint = bots.hint(seat.view, lexicon)
            hints[seat.view.turns + 1] = hint, time.process_time() - started
            seat.act(hint.action)
        else:
            seat.act(unaided.choose(seat.view, bots.Budget(random)))
    return table, hints


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=1, help="games of each kind")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    lexicon = load_lexicon("tilework")
    grades = {"gentle": Counter(), "full": Counter()}
    seconds, rare = [], Counter()
    kinds = product(SEATS, LEVELS, SHARES_FOLLOWED, range(arguments.rounds))
    for number, (seats, level, followed, _) in enumerate(kinds):
        table, hints = play(lexicon, seats, level, followed, f"hints {arguments.seed} {number}")
        game = from_table(table)
        assert not game.hinted_turns
        for name, counts in grades.items():
            judge = REVIEWS["scribble"].judge(game, name == "gentle")
            counts.update(judge.judge(turn - 1, Effort(seconds=600))[0].grade for turn in hints)
        for hint, taken in hints.values():
            seconds.append(taken)
            words = re.findall(r"(?:Make|heading for) ([A-Z]+)", hint.steps[-1])
            if game.is_casual:
                rare[any(lexicon.tier(word) > EVERYDAY_TIER for word in words)] += 1

    print(f"| Review | Hints | {' | '.join(GRADES)} | Worse than small |")
    print(f"|---|{'--:|' * (len(GRADES) + 2)}")
    for name, counts in grades.items():
        cells = " | ".join(str(counts[grade]) for grade in GRADES)
        share = (counts["medium"] + counts["large"]) / counts.total()
        print(f"| {name} | {counts.total()} | {cells} | {share:.1%} |")
    print(f"\nAt casual tables, {rare[True] / rare.total():.0%} name an uncommon word.")
    usual, worst = 1000 * median(seconds), 1000 * max(seconds)
    print(f"A hint takes {usual:.0f} ms of processor time, and at worst {worst:.0f}.")


if __name__ == "__main__":
    main()
