"""Whether the chances that Scrabble's review reports come true, on fresh games between experts.

    python benchmarks/calibration.py [--games 2:1800 3:1500 4:1500] [--playouts 50] [--rollouts N]

Most late turns are as good as decided and most early ones are even, so the turns to judge are
spread over each stage's range of leads. The choice looks at nothing that the player could not see.

One result says little about a chance, so the experts also finish the game again from that turn.
Every opponent holds the tiles that they really kept. What they drew since was chance, so it is
dealt afresh, which lessens the error and adds no bias. With no playouts, only the result counts.
"""

import argparse
from collections import Counter
from random import Random
from statistics import fmean
from typing import NamedTuple

from calibration_table import (
    Forecast,
    add_game_options,
    forecasts_by_seats,
    print_certain,
    print_table,
    uncertain,
)
from true_leaves import turns_with_leaves

from tilework.analysis.effort import Effort
from tilework.analysis.scrabble.conversion import engine_position
from tilework.bots import Budget
from tilework.bots.scrabble import Expert
from tilework.engine import Engine
from tilework.study.review.reviewed_game import from_table
from tilework.study.review.scrabble.judge import ScrabbleJudge
from tilework.table import Table
from tilework.words import load_lexicon


class Stage(NamedTuple):
    """``band`` is the width of a band of leads, in points: about a tenth of chance."""

    name: str
    least_bag: int
    band: int


STAGES = (
    Stage("Bag 50+", 50, 28),
    Stage("21-49", 21, 22),
    Stage("8-20", 8, 16),
    Stage("1-7", 1, 12),
    Stage("Empty", 0, 12),
)
OUTER_BAND = 5  # on either side of level, it takes all the greater leads too
GAMES_PER_TURN = 16  # each band of each stage has about one turn judged for this many games


def share_of_win(scores, seat):
    return (scores[seat] == max(scores)) / scores.count(max(scores))


class Forecaster:
    """Plays games, and judges a greater share of the turns in rarer bands."""

    def __init__(self, options):
        self.options, self.lexicon = options, load_lexicon("tilework")
        engine = Engine.of(self.lexicon)
        self.experts = engine.autoplay(engine.evaluator(), engine.evaluator())
        self.games, self.turns = Counter(), Counter()

    def forecasts_of(self, seats, seed):
        names = [f"Seat {seat}" for seat in range(seats)]
        table = Table.new("scrabble", names, lexicon=self.lexicon, seed=seed)
        turns = list(turns_with_leaves(table, Expert(self.lexicon), Budget()))
        judge, random = ScrabbleJudge(from_table(table), gentle=False), Random(seed)
        self.games[seats] += 1
        for index, (view, leaves) in enumerate(turns):
            stage = next(stage for stage in STAGES if view.bag_size >= stage.least_bag)
            if random.random() >= self.share_to_judge(view, judge.unjudged[index].score, stage):
                continue
            effort = Effort(threads=1, seed=random.getrandbits(30), work=self.options.rollouts)
            chance = judge.judge(index, effort)[0].chance
            truth = engine_position(view, leaves)
            results = [share_of_win(table.view.scores, view.turn)]
            for _ in range(self.options.playouts):
                results.append(share_of_win(self.experts.play_on(truth, random.getrandbits(60)), 0))
            yield Forecast(seed, stage.name, chance, fmean(results))

    def share_to_judge(self, view, score, stage):
        """The lead is counted after the move, when about one band ahead is level."""
        seats, others = len(view.players), view.after(view.turn)[:-1]
        lead = view.scores[view.turn] + score - max(view.scores[seat] for seat in others)
        band = seats, stage, max(-OUTER_BAND, min(round(lead / stage.band) - 1, OUTER_BAND))
        self.turns[band] += 1
        return self.games[seats] / GAMES_PER_TURN / self.turns[band]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_game_options(parser, 4, [(2, 1800), (3, 1500), (4, 1500)])
    parser.add_argument("--playouts", type=int, default=50)
    parser.add_argument("--rollouts", type=int, help="a turn; by default, the review's first look")
    options = parser.parse_args()
    forecaster = Forecaster(options)
    by_table = {}
    for seats, found in forecasts_by_seats(options, forecaster.forecasts_of):
        print(f"## {seats} seats: {len(found):,} turns of {forecaster.games[seats]:,} games\n")
        print_certain(found)
        print_table(uncertain(found), [stage.name for stage in STAGES])
        print(flush=True)
        by_table[f"{seats} seats"] = uncertain(found)
    every_turn = [one for found in by_table.values() for one in found]
    print("## Every size of table, by stage\n")
    print_table(every_turn, [stage.name for stage in STAGES])
    print("\n## Every stage, by size of table\n")
    pooled = [one._replace(stage=name) for name, found in by_table.items() for one in found]
    print_table(pooled, list(by_table))


if __name__ == "__main__":
    main()
