"""Measures how far the simulated gap between two moves is from what a deeper search finds.

python benchmarks/gap_errors.py [--positions N]

More trials would not remove this error, so the review adds it to the error bar on a move's loss.
The deeper search has eight plies; or, with seven or fewer in the bag, searches each draw.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean

from tilework import Table, bots, engine
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import Analyser
from tilework.analysis.scrabble.candidates import distinct_moves
from tilework.bots.scrabble import Expert

BAGS = range(3, 8), range(8, 15), range(15, 36), range(36, 87)
MOVES, TRIALS, DEEP_PLIES, DRAW_WORK = 4, 800, 8, 30_000_000


def positions(bags: range) -> Iterator[Analyser]:
    """One from each fresh game that is still open at a turn with such a bag."""
    for seed in count(1000 * bags.start):
        table, size = Table.new("scrabble", "A,B", seed=seed), Random(seed).choice(bags)
        while table.view.bag_size > size and not table.finished:
            seat = table.seat(table.view.turn)
            seat.act(Expert(table.lexicon).choose(seat.view, bots.Budget()))
        if table.view.bag_size in bags and not table.finished:
            analyser = Analyser(table.seat(table.view.turn).view, table.lexicon)
            (glance,) = analyser.simulate([next(analyser.ranked())], Effort(threads=1, work=40))
            if 0.1 < glance.win_chance < 0.9:
                yield analyser


def squared_errors(analyser: Analyser) -> Iterator[tuple[float, float, float]]:
    """In a gap's win chance and its spread, net of sampling; and the model error of one chance."""
    moves = list(islice(distinct_moves(analyser), 0, 2 * MOVES, 2))
    where = analyser.engine, analyser.position, moves
    same = {"rollouts": TRIALS * len(moves), "threads": 1, "adaptive": False}
    usual = engine.simulate(*where, seed=1, **same).estimates
    if analyser.position.bag_size <= engine.FULL_ROLLOUT_BAG:
        deep = engine.search_pre_endgame(*where, finalists=MOVES, work=DRAW_WORK, threads=1)
    else:
        deep = engine.simulate(*where, seed=2, plies=DEEP_PLIES, **same).estimates
    # Each search gives its errors against its own best move, so that is the one to measure from.
    first = {one.move: one for one in usual}
    for one in deep[1:]:
        ours, base = first[one.move], first[deep[0].move]
        wins = (deep[0].win_chance - one.win_chance) - (base.win_chance - ours.win_chance)
        points = (deep[0].spread - one.spread) - (base.spread - ours.spread)
        yield (
            wins**2 - one.gap_error**2 - max(ours.gap_error, base.gap_error) ** 2,
            points**2
            - one.spread_gap_error**2
            - max(ours.spread_gap_error, base.spread_gap_error) ** 2,
            engine.model_error(analyser.position, base.win_chance) ** 2,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--positions", type=int, default=40, help="for each stage")
    options = parser.parse_args()
    print("| Bag | Error in a gap: win chance | Spread | Error in one chance |\n|---|--:|--:|--:|")
    for bags in BAGS:
        found = [
            row for one in islice(positions(bags), options.positions) for row in squared_errors(one)
        ]
        wins, points, whole = (sqrt(max(fmean(column), 0)) for column in zip(*found, strict=True))
        print(f"| {bags[0]}-{bags[-1]} | {wins:.1%} | {points:.1f} | {whole:.1%} |", flush=True)


if __name__ == "__main__":
    main()
