"""Solves endgames whose answers are known, beside MAGPIE, and checks that time limits hold.

MAGPIE_DIR=... python benchmarks/endgames.py ENDGAMES.tsv ENABLE.txt

The table has columns ``cgp`` and ``spread_gain``. MAGPIE_DIR holds ``magpie`` and its ``data/``,
with the same list installed as TWL_ENABLE; without it only Tilework runs. Each side has one
thread and is timed from the text of a position to its answer, with its word list loaded.
"""

import argparse
import csv
import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from magpie import magpie

from tilework.bots import Budget
from tilework.bots.scrabble import Expert
from tilework.games.scrabble import ScrabbleView
from tilework.study.positions import best_move, solve
from tilework.table import Table
from tilework.words import Lexicon, load_lexicon

SEARCH = "endgame -eplies 25"
LIMIT = 0.25
GAMES = 30


def peer_seconds(positions: list[str]) -> Iterator[float]:
    with magpie() as peer:
        peer.ask(f"cgp {positions[0]}", SEARCH)
        for cgp in positions:
            yield peer.ask(f"cgp {cgp}", SEARCH)[1]


def compare(rows: list[dict[str, str]], lexicon: Lexicon) -> bool:
    solve(rows[0]["cgp"], lexicon=lexicon)
    ours, right = [], 0
    for row in rows:
        start = time.perf_counter()
        solution = solve(row["cgp"], lexicon=lexicon)
        ours.append(time.perf_counter() - start)
        right += solution.proved and solution.spread_gain == int(row["spread_gain"])
    print(f"Tilework: {right} of {len(rows)} exact and proved, {sum(ours):.2f} s", end="")
    print(f" (slowest {max(ours):.2f} s)")
    if "MAGPIE_DIR" in os.environ:
        theirs = list(peer_seconds([row["cgp"] for row in rows]))
        print(f"MAGPIE: {sum(theirs):.2f} s (slowest {max(theirs):.2f} s)")
    return right == len(rows)


def late_views(seed: int, lexicon: Lexicon) -> Iterator[ScrabbleView]:
    """The turns of a game between experts, from 12 tiles in the bag to the first with none."""
    table = Table.new("scrabble", ["Ann", "Bob"], lexicon=lexicon, seed=seed)
    while not table.finished:
        seat = table.seat(table.view.turn)
        if seat.view.bag_size <= 12:
            yield seat.view
        if not seat.view.bag_size:
            return
        seat.act(Expert(lexicon).choose(seat.view, Budget()))


def check_limits(lexicon: Lexicon) -> None:
    views = [view for seed in range(GAMES) for view in late_views(seed, lexicon)]
    best_move(views[0], "champion", seconds=LIMIT, lexicon=lexicon)
    taken = []
    for view in views:
        start = time.perf_counter()
        best_move(view, "champion", seconds=LIMIT, threads=1, lexicon=lexicon)
        taken.append(time.perf_counter() - start)
    print(f"Champion, {len(views)} late moves at {LIMIT} s: ", end="")
    print(f"median {statistics.median(taken):.3f} s, longest {max(taken):.3f} s")
    endgames = [view for view in views if not view.bag_size]
    proved = sum(solve(view, seconds=2, lexicon=lexicon).proved for view in endgames)
    print(
        f"Whole endgames, from the turn the bag empties: {proved} of {len(endgames)} proved in 2 s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("endgames", type=Path)
    parser.add_argument("words", type=Path)
    arguments = parser.parse_args()
    lexicon = load_lexicon(arguments.words)
    with arguments.endgames.open(encoding="utf-8") as file:
        all_right = compare(list(csv.DictReader(file, delimiter="\t")), lexicon)
    check_limits(lexicon)
    raise SystemExit(not all_right)


if __name__ == "__main__":
    main()
