"""Whether the chances that Scribble's review reports come true, on fresh games.

    python benchmarks/scribble_calibration.py
    python benchmarks/scribble_calibration.py --gentle --games 2:180 3:40 4:25
    python benchmarks/scribble_calibration.py --games 5:12 6:12

A chance supposes that the judge plays every seat from there on, so it does. To reach lopsided
positions too, weaker levels open half of the games; turns count from their last move.
"""

import argparse
from functools import partial
from random import Random

from calibration_table import (
    Forecast,
    add_game_options,
    forecasts_by_seats,
    print_certain,
    print_table,
    uncertain,
)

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


def forecasts_of(lexicon, gentle, seats, seed):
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
    everything = [one for forecasts in by_seats.values() for one in forecasts]
    print_certain(everything)
    by_stage = uncertain(everything)
    columns = {f"{seats} seats": uncertain(rows) for seats, rows in by_seats.items()}
    by_table = [one._replace(stage=name) for name, rows in columns.items() for one in rows]
    pooled = [one._replace(stage="All") for one in by_stage]
    for forecasts, names in ((pooled, ["All"]), (by_stage, STAGES), (by_table, list(columns))):
        print_table(forecasts, names)
        print()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_game_options(parser, 6, [(2, 700), (3, 180), (4, 110)])
    parser.add_argument("--gentle", action="store_true", help="everyday words only")
    options = parser.parse_args()
    play = partial(forecasts_of, load_lexicon("tilework"), options.gentle)
    report(dict(forecasts_by_seats(options, play)))


if __name__ == "__main__":
    main()
