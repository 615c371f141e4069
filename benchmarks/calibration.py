"""Whether the chances that Scrabble's review reports come true, on fresh games between experts.

    python benchmarks/calibration.py [--games 2:2000 3:700 4:700] [--playouts 20] [--rollouts N]

The review judges one turn from each stage of each game, and sees only what its player saw. One
result says little about a chance, so the experts also finish the game again from that turn, with
everyone's true rack and the bag reshuffled. With no playouts, only the real result counts.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

from calibration_table import Forecast, print_table

from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import Analyser, judge_moves
from tilework.analysis.scrabble.comparison import win_chance
from tilework.analysis.scrabble.conversion import engine_position
from tilework.bots import Budget
from tilework.bots.scrabble import Expert
from tilework.engine import Engine
from tilework.table import Table
from tilework.words import load_lexicon

STAGES = {"Bag 50+": 50, "21-49": 21, "8-20": 8, "1-7": 1, "Empty": 0}  # by their smallest bag


def reported_chance(view, action, lexicon, effort):
    analyser = Analyser(view, lexicon)
    moves = judge_moves(analyser, [analyser.move_of(action)], effort).moves
    return win_chance(next(one.option for one in moves if one.option.played))


def share_of_win(scores, seat):
    return (scores[seat] == max(scores)) / scores.count(max(scores))


def forecasts_of(lexicon, seats, seed, options):
    names = [f"Seat {seat}" for seat in range(seats)]
    table = Table.new("scrabble", names, lexicon=lexicon, seed=seed)
    turns, random = defaultdict(list), Random(seed)
    while not table.view.finished:
        views = [table.seat(seat).view for seat in range(seats)]
        view = views[table.view.turn]
        action = Expert(lexicon).choose(view, Budget())
        stage = next(name for name, least in STAGES.items() if view.bag_size >= least)
        turns[stage].append((view, action, tuple(one.rack for one in views)))
        table.seat(view.turn).act(action)
    engine = Engine.of(lexicon)
    experts = engine.autoplay(engine.evaluator(), engine.evaluator())
    for stage, found in turns.items():
        view, action, racks = random.choice(found)
        effort = Effort(threads=1, seed=random.getrandbits(30), work=options.rollouts)
        truth = engine_position(view, racks)
        playouts = options.playouts if view.bag_size else 0
        finals = [experts.play_on(truth, random.getrandbits(60)) for _ in range(playouts)]
        results = [share_of_win(table.view.scores, view.turn)]
        results += [share_of_win(scores, 0) for scores in finals]
        yield Forecast(seed, stage, reported_chance(view, action, lexicon, effort), fmean(results))


def seats_and_games(text):
    seats, games = map(int, text.split(":"))
    if not (2 <= seats <= 4 and games > 0):
        raise argparse.ArgumentTypeError(f"{text} needs two to four seats and at least one game")
    return seats, games


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games",
        nargs="+",
        type=seats_and_games,
        metavar="SEATS:GAMES",
        default=[(2, 2000), (3, 700), (4, 700)],
    )
    parser.add_argument("--playouts", type=int, default=20)
    parser.add_argument("--rollouts", type=int, help="a turn; by default, the review's first look")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    lexicon = load_lexicon("tilework")
    for seats, games in options.games:
        seeds = (f"calibration {options.seed} {seats} {number}" for number in range(games))
        found = [one for seed in seeds for one in forecasts_of(lexicon, seats, seed, options)]
        # Certainties would flatter the first and last tenths, so they are counted apart.
        certain = [one for one in found if one.chance in (0, 1)]
        wrong = sum(abs(one.chance - one.result) for one in certain)
        print(f"## {seats} seats, {games:,} games\n")
        print(f"{len(certain):,} turns were given 0% or 100%, and {wrong:.1f} went the other way.")
        print_table((one for one in found if 0 < one.chance < 1), list(STAGES))
        print(flush=True)


if __name__ == "__main__":
    main()
