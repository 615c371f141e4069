"""Compares the review's chances, with one or two in the bag, with every draw solved.

python benchmarks/pre_endgame.py [WORDS.txt] [--positions N] [--rollouts N]

The positions are from fresh games between experts, where the game is still open. Each of the
review's moves that empties the bag is checked by the endgame solver, draw by draw.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count, islice
from math import comb
from statistics import fmean

from tilework import Table, bots, engine, load_lexicon
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import Analyser, judge_moves
from tilework.analysis.scrabble.comparison import final_result
from tilework.bots.scrabble import Expert
from tilework.formats.cgp import write_cgp
from tilework.study.positions import STUDY_OPTIONS
from tilework.words import Lexicon

OPEN = 0.03, 0.97  # the best move's chance in a first look; a decided game would flatter the review


def positions(lexicon: Lexicon, seed: int) -> Iterator[Analyser]:
    for game in count(seed):
        table = Table.new(
            "scrabble", "A,B", rules="tournament", options=STUDY_OPTIONS, lexicon=lexicon, seed=game
        )
        while table.view.bag_size > 2 and not table.finished:
            seat = table.seat(table.view.turn)
            seat.act(Expert(lexicon).choose(seat.view, bots.Budget()))
        if table.view.bag_size and not table.finished:
            analyser = Analyser(table.seat(table.view.turn).view, lexicon)
            (glance,) = analyser.simulate([next(analyser.ranked())], Effort(threads=1, work=100))
            if OPEN[0] < glance.win_chance < OPEN[1]:
                yield analyser


def solved(analyser: Analyser, move: engine.Move, work: int) -> tuple[float, float]:
    """The chance of winning after a move that empties the bag, and the share of draws unproved."""
    position = analyser.position
    lead = position.scores[0] + move.score - position.scores[1]
    wins = unproved = 0.0
    for bag, ways in Counter(combinations(sorted(position.unseen), position.bag_size)).items():
        own = move.leave + bytes(bag)
        theirs = bytes((Counter(position.unseen) - Counter(bag)).elements())
        ending = replace(
            position,
            board=position.board_after(move),
            rack=theirs,
            unseen=own,
            bag_size=0,
            rack_sizes=(len(own),),
            scoreless=0,
            known=(),
        )
        found = engine.solve(analyser.engine, ending, work=work, threads=1)
        share = ways / comb(len(position.unseen), position.bag_size)
        wins += share * final_result(lead - found.spread_gain)
        unproved += share * (not found.proved)
    return wins, unproved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("words", nargs="?")
    parser.add_argument("--positions", type=int, default=30)
    parser.add_argument("--rollouts", type=int, default=100_000, help="for the review of the turn")
    parser.add_argument("--work", type=int, default=50_000_000, help="for solving each draw")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    errors, unproved, outside = [], [], 0
    for analyser in islice(positions(load_lexicon(options.words), options.seed), options.positions):
        made = next(analyser.ranked())
        moves = judge_moves(analyser, [made], Effort(threads=1, work=options.rollouts)).moves
        for one in moves:
            is_checked = one is moves[0] or one.option.played
            if is_checked and len(one.option.placed) >= analyser.position.bag_size:
                truth, unsure = solved(analyser, one.move, options.work)
                errors.append(abs(one.option.win - truth))
                unproved.append(unsure)
                if errors[-1] > 0.03:
                    print(write_cgp(analyser.view.position()), one.option.move)
                    print(f"  {one.option.win:.1%} against {truth:.1%}, with {unsure:.0%} unproved")
                outside += errors[-1] > one.option.margin + 1e-9
    within = sum(error <= 0.05 for error in errors)
    print(
        f"{within} of {len(errors)} chances are within 5 points; {outside} outside their error bars"
    )
    print(f"Mean error {100 * fmean(errors):.1f} points, worst {100 * max(errors):.1f}")
    print(f"The check itself left {fmean(unproved):.1%} of draws unproved")


if __name__ == "__main__":
    main()
