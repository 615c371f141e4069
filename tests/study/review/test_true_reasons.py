"""Every sentence of every reason, over whole games, is read back and checked."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tests.study.review.claims.sentences import Reading
from tests.study.review.games import play, quick_review
from tests.tables import NAMES
from tilework.analysis.scrabble import COMPILED, judge_moves
from tilework.analysis.scrabble.judge import time_needed
from tilework.formats.cgp import write_cgp
from tilework.games.scrabble import Exchange, Pass
from tilework.table import Table
from tilework.words import load_lexicon

pytestmark = pytest.mark.skipif(not COMPILED, reason="whole games need the compiled engine")

LEVELS = ("club", "easy", "expert", "casual")
SEATS = (2, 2, 3, 2, 2, 4, 2)


def played_game(seed):
    """Now and then a player passes or exchanges for no reason."""
    random = Random(seed)
    table = Table.new("scrabble", NAMES[: SEATS[seed % len(SEATS)]], seed=seed)
    while not table.finished:
        seat, luck = table.seat(table.view.mover), random.random()
        if luck < 0.03:
            seat.act(Pass())
        elif luck < 0.06 and seat.view.bag_size >= 7:
            seat.act(Exchange(seat.view.rack[: random.randint(1, 7)]))
        else:
            play(table, table.view.turns + 1, LEVELS[seed % len(LEVELS)])
    return table


def readings(seed, seconds=0):
    """Of a game's turns, and of some of them again as positions in which no move is made."""
    gentle, lexicon = seed % 3 == 1, load_lexicon()
    turns = quick_review(played_game(seed), gentle=gentle, seconds=seconds, seed=seed).turns
    if len(turns[0].view.players) == 2:
        positions = (write_cgp(turn.view.position()) for turn in turns[-2::-6])
        turns += tuple(quick_review(position, gentle=gentle).turns[0] for position in positions)
    for turn in turns:
        try:
            yield Reading(turn, lexicon, gentle)
        except AssertionError as error:
            table = "\n".join(map(str, turn.options))
            pytest.fail(f"Game {seed}, turn {turn.number}: {turn.reason}\n{error}\n{table}")


@pytest.mark.parametrize("seed", range(3))
def test_every_reason_in_a_game_is_true(seed):
    assert len(list(readings(seed))) >= 20


@pytest.mark.slow
def test_every_reason_in_thousands_of_turns_is_true(monkeypatch):
    """Every tenth game is deepened, since a first look seldom finds two moves close."""

    def by_work(analyser, made, effort):
        """So that the turns checked do not depend on the machine's speed."""
        work = effort.seconds and round(2000 * time_needed(analyser.view))
        return judge_moves(analyser, made, replace(effort, seconds=None, work=work))

    monkeypatch.setattr("tilework.study.review.scrabble.judge.judge_moves", by_work)
    turns, claims, held = 0, Counter(), []
    for seed in range(3, 103):
        for reading in readings(seed, seconds=0 if seed % 10 else 10**6):
            turns += 1
            claims.update(reading.claims)
            held += reading.held
    unexplained = sum(count for claim, count in claims.items() if "no one feature" in claim)
    print(f"{turns} turns, {claims.total()} claims of {len(claims)} kinds")
    print(f"{unexplained} found no feature; {sum(held)} of {len(held)} sampled gaps held afresh")
    assert turns > 2500
    assert len(claims) > 55
    assert unexplained < 0.08 * turns
    assert fmean(held) > 0.85


@pytest.mark.parametrize(
    ("reason", "fault"),
    [
        ("{best} scores 60 more.", "nothing that the columns do not"),
        ("{best} scores 37.", "unknown claim"),
        ("{best} avoids holding 5 consonants.", "false"),
        ("{best} scores 1 more by playing the Q.", "false"),
        ("Against 8H QI, it keeps your S.", "not in the table"),
        ("8G TAR uses all seven tiles for the 50-point bonus.", "false"),
        ("The reply averages 3 points, not 90.", "false"),
        ("The game is probably won either way, so spread decided.", "false"),
    ],
)
def test_the_reader_rejects_a_faulty_reason(reason, fault):
    turn = quick_review(">a: AEINRST 8G TAR +6 6\n>b: DGOOQUZ 9I GOD +9 9\n").turns[0]
    turn = replace(turn, reason=reason.format(best=turn.options[0].move))
    turn = replace(turn, options=(replace(turn.options[0], score=66), *turn.options[1:]))
    with pytest.raises(AssertionError, match=fault):
        Reading(turn, load_lexicon())
