"""Grades Scrabble's hints as a review would, had the player not been excused for following them.

python benchmarks/hints.py [--games N] [--rollouts N] [--seats N]

One player follows every hint. Against `casual` the hints and the review keep to everyday words, and
against `expert` both use them all. The review has deals of its own.
"""

import argparse
import time
from collections import Counter
from statistics import median

from tilework import Table, bots
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import judge_moves
from tilework.analysis.scrabble.judge import time_needed
from tilework.analysis.scrabble.teaching import teaching_analyser
from tilework.analysis.word_lists import are_casual
from tilework.study.review.scrabble.reasons import verdict_on


def grade_game(table: Table, rollouts: int, grades: Counter[str], seconds: list[float]) -> None:
    while not table.finished:
        if table.play_computer():
            continue
        seat = table.seat(table.view.mover)
        view, began = seat.view, time.process_time()
        action = bots.hint(view, table.lexicon).action
        seconds.append(time.process_time() - began)
        analyser = teaching_analyser(view, table.lexicon, are_casual(view.players))
        effort = Effort(threads=1, seed=1, work=round(rollouts * time_needed(view)))
        moves = judge_moves(analyser, [analyser.move_of(action)], effort).moves
        grades[verdict_on(next(one for one in moves if one.option.played), moves[0]).grade] += 1
        seat.act(action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=40, help="against each level")
    parser.add_argument("--rollouts", type=int, default=10_000, help="for the review of a turn")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for level in "casual", "expert":
        grades, seconds = Counter[str](), list[float]()
        for seed in range(options.seed, options.seed + options.games):
            players = ["Ann", *[f"bot:{level}"] * (options.seats - 1)]
            grade_game(Table.new("scrabble", players, seed=seed), options.rollouts, grades, seconds)
        worse, total = grades["medium"] + grades["large"], grades.total()
        print(f"Against {level}: {worse} of {total} ({worse / total:.1%}) worse than a small miss")
        print("  " + ", ".join(f"{grade} {count}" for grade, count in grades.most_common()))
        print(
            f"  CPU: median {1000 * median(seconds):.0f} ms, slowest {1000 * max(seconds):.0f} ms"
        )


if __name__ == "__main__":
    main()
