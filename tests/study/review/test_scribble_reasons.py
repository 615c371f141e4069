"""Every reason in whole games of Scribble is read back and checked."""

import re
from collections import Counter
from random import Random

import pytest

from tests.study.review.games import quick_review
from tests.study.review.scribble_claims import CLAIMS, Reading
from tests.tables import NAMES
from tilework import bots
from tilework.games.players import LEVELS, computer
from tilework.table import Table

# Seats, rules, options and whether the review is gentle.
KINDS = (
    (2, "book", {}, False),
    (2, "book", {"target": 120}, True),
    (3, "listing", {"target": 100}, False),
    (1, "book", {}, True),
    (2, "book", {"idle_rounds": 3, "target": 80}, False),
    (4, "book", {"target": 120}, True),
    (1, "book", {"mix": "*30"}, False),
    (6, "book", {"target": 80}, False),
)


def readings(seed):
    """People of mixed skill play one game, each now and then as another level would."""
    seats, rules, options, gentle = KINDS[seed % len(KINDS)]
    options = {"judge": "dictionary", **options}
    table = Table.new("scribble", NAMES[:seats], rules=rules, options=options, seed=seed)
    random = Random(seed)
    usual = random.choices(LEVELS[1:], k=seats)
    while not table.finished:
        seat = table.seat(table.view.mover)
        level = usual[seat.index] if random.random() < 0.8 else random.choice(LEVELS)
        bot = bots.make_bot("scribble", computer(level), table.lexicon)
        seat.act(bot.choose(seat.view, bots.Budget(random, seconds=600)))
    review = quick_review(table, gentle=gentle)
    return [Reading(turn, table.lexicon, gentle) for turn in review.turns]


def claims_in(seeds):
    made = Counter()
    for seed in seeds:
        for reading in readings(seed):
            turn = reading.turn
            try:
                made.update(["turns", *reading.check(turn.reason)])
                check_table(turn)
            except AssertionError as error:
                error.add_note(f"Game {seed}, turn {turn.number}: {turn.reason}\n{turn.view}")
                raise
    return made


def check_table(turn):
    """The move recommended heads it, and any other move made is the one compared with that."""
    options = turn.options
    (played,) = (place for place, option in enumerate(options) if option.played)
    assert (turn.grade == "best") == (played == 0)
    assert not played or turn.compared == (played,)
    order = [-one.turns_left if one.win is None else one.win for one in options]
    assert order == sorted(order, reverse=True)
    assert ("too few" in turn.reason) <= (turn.grade == "unsure")
    verdict = turn.verdict
    if verdict.is_miss and verdict.margin is not None and verdict.win_loss <= verdict.margin:
        assert re.search("all but decided|already holds|would have won", turn.reason)


def test_reasons_are_true():
    made = claims_in([1, 3, 4])

    assert made["turns"] > 50
    assert len(made) > 10


@pytest.mark.slow
def test_reasons_are_true_over_thousands_of_turns():
    made = claims_in(range(100, 212))

    print(made)
    assert made["turns"] > 3000
    assert len(made) > len(CLAIMS) - 3
    assert made["no_one_word"] < made["turns"] / 10


def test_the_checks_refuse_a_reason_with_a_wrong_number_or_letter():
    refused = 0
    for reading in readings(1):
        reason = reading.turn.reason
        wrong_number = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), reason, count=1)
        wrong_letter = re.sub(r"\b[A-Y]\b", "Z", reason, count=1)
        for wrong in {wrong_number, wrong_letter} - {reason}:
            with pytest.raises(AssertionError):
                reading.check(wrong)
            refused += 1
    assert refused > 20
