"""Whether the chances that Scribble's review reports come true, on fresh games.

    python benchmarks/scribble_calibration.py
    python benchmarks/scribble_calibration.py --gentle --games 2:180 3:40 4:25
    python benchmarks/scribble_calibration.py --games 5:12 6:12

A chance supposes that the judge plays every seat from there on, so it does. To reach lopsided
positions too, weaker levels open half of the games; turns count from their last move.
"""

import argparse
from collections import defaultdict
from random import Random

from calibration_table import Forecast, print_table

from tilework.analysis.scribble import Analysis, Vocabulary, gentle_vocabulary
from tilework.bots import Budget, make_bot
from tilework.games.players import computer
from tilework.study.review import review_game
from tilework.table import Table
from tilework.words import load_lexicon

STAGES = ("Early", "Middle", "Late")
OPENERS = ("beginner", "easy", "casual", "club")
LONGEST_OPENING = 14  # rounds


def stage_of(view):
    """By the best score that anyone would have after making a word of their whole hand."""
    furthest = max(
        view.scores[seat] + view.hand_total(seat) + max(len(view.hands[seat]) - 1, 0) ** 2
        for seat in view.active
    )
    share = furthest / view.options.target
    return STAGES[(share >= 0.5) + (share >= 0.8)]


def forecasts_of(lexicon, seats, gentle, seed):
    random = Random(f"players {seed}")
    opening = random.choice([0, random.randrange(LONGEST_OPENING * seats)])
    openers = [
        make_bot("scribble", computer(one), lexicon) for one in random.choices(OPENERS, k=seats)
    ]

    def choose(view):
        if view.turns < opening:
            return openers[view.turn].choose(view, Budget(random))
        words = gentle_vocabulary(view, lexicon) if gentle else Vocabulary(lexicon)
        return Analysis(view, words).moves[0].action

    table = Table.new("scribble", [choose] * seats, lexicon=lexicon, seed=seed)
    table.play_computers()
    winners = table.view.ending.winners or table.view.active
    return [
        Forecast(seed, stage_of(turn.view), turn.chance, (turn.view.turn in winners) / len(winners))
        for turn in review_game(table, gentle=gentle, seconds=0).turns
        if turn.number >= opening
    ]


def report(by_seats):
    """Certainties would flatter the first and last tenths, so they are counted apart."""
    everything = [one for forecasts in by_seats.values() for one in forecasts]
    certain = [one for one in everything if one.chance in (0, 1)]
    wrong = sum(one.chance != one.result for one in certain)
    print(f"{len(certain):,} turns were given 0% or 100%, and {wrong} of those were wrong.\n")
    by_stage = [one for one in everything if 0 < one.chance < 1]
    columns = {f"{seats} seats": rows for seats, rows in by_seats.items()}
    by_table = [
        one._replace(stage=name)
        for name, rows in columns.items()
        for one in rows
        if 0 < one.chance < 1
    ]
    pooled = [one._replace(stage="All") for one in by_stage]
    for forecasts, names in ((pooled, ["All"]), (by_stage, STAGES), (by_table, list(columns))):
        print_table(forecasts, names)
        print()


def seats_and_games(text):
    seats, games = map(int, text.split(":"))
    if not (2 <= seats <= 6 and games > 0):
        raise argparse.ArgumentTypeError(f"{text} needs two to six seats and at least one game")
    return seats, games


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games",
        nargs="+",
        type=seats_and_games,
        metavar="SEATS:GAMES",
        default=[(2, 700), (3, 180), (4, 110)],
    )
    parser.add_argument("--gentle", action="store_true", help="everyday words only")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    lexicon, by_seats = load_lexicon("tilework"), defaultdict(list)
    for seats, games in arguments.games:
        for number in range(games):
            seed = f"calibration {arguments.seed} {seats} {number}"
            by_seats[seats] += forecasts_of(lexicon, seats, arguments.gentle, seed)
    report(by_seats)


if __name__ == "__main__":
    main()
