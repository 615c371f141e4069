"""The heat map of replies and the table of draws, in words and in each report."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.study.review.games import ONE_IN_THE_BAG, quick_review
from tests.tables import scrabble
from tilework.analysis.results import DrawResult, MoveOption
from tilework.analysis.scrabble import COMPILED
from tilework.analysis.scrabble.replies import Replies
from tilework.formats.cgp import write_cgp
from tilework.games.scrabble import Placed
from tilework.study.review import TurnReview
from tilework.study.review.report.draw_table import draw_table
from tilework.study.review.report.heat_map import heat_map
from tilework.study.review.scrabble.draw_reasons import draw_contrast, draw_record, shared_record

needs_compiled = pytest.mark.skipif(not COMPILED, reason="replies need the compiled engine")

# Unseen: AEEEIOQ and a blank.
VIEW = scrabble("ST", "AEEEIO?", plays=["8G CAT"], bag="Q").seat(0).view
WAYS = {"?": 1, "A": 1, "E": 3, "I": 1, "O": 1, "Q": 1}
WIN, LOSS, TIE = (1, 12, True), (0, -9, True), (0.5, 0, True)


def turn_with(option, replies=None):
    return TurnReview(1, 0, VIEW, "ST", "", 0, "", options=(option,), replies=(replies,))


def drawing(otherwise, move="8G (CAT)S", **results):
    draws = tuple(
        DrawResult(tile, ways / 8, *results.get(tile, otherwise)) for tile, ways in WAYS.items()
    )
    return MoveOption(move, 6, placed=() if move == "-" else (Placed(7, 9, "S"),), draws=draws)


def test_squares_are_banded_and_each_hot_spot_is_named_once():
    shares = {(0, 6): 0.4, (0, 7): 0.3, (9, 2): 0.29, (9, 3): 0.15, (5, 14): 0.05, (6, 14): 0.04}
    heat = heat_map(turn_with(MoveOption("-Q", 0), Replies(100, 33.6, 0.12, (*shares.items(),))), 0)
    assert heat.bands == (((5, 14),), ((9, 2), (9, 3)), ((0, 6), (0, 7)))
    assert heat.text == (
        "After exchanging Q, Bob's replies average 34 points over 100 deals, and 12% are bingos. "
        "Hot spots: the triple word at H1 (30%) and C10 (29%)."
    )


@pytest.mark.parametrize(
    ("option", "record"),
    [
        (drawing(WIN), "wins with every draw"),
        (drawing(LOSS), "loses with every draw"),
        (drawing(LOSS, A=(0.1, -20, False)), "should lose with every draw"),
        (drawing(WIN, E=LOSS), "wins with 5 of 8 draws"),
        (drawing(WIN, E=LOSS, A=(0.9, 8, False)), "should win with 5 of 8 draws"),
        (drawing(LOSS, E=WIN, A=TIE), "wins with 3 of 8 draws and ties with 1 of 8"),
        (drawing(LOSS, E=(0.5, 3, True)), "has a chance with 3 of 8 draws"),
        (drawing(WIN, "-", Q=LOSS), "wins with 7 of 8 possible bags"),
    ],
)
def test_draws_are_counted_by_tile_and_only_a_proof_is_called_a_win(option, record):
    assert draw_record(option, VIEW) == record


@pytest.mark.parametrize(
    ("option", "ending"),
    [
        (drawing(WIN, Q=LOSS), "7 of 8 draws, and loses only if it draws the Q"),
        (drawing(WIN, "-", Q=LOSS, I=LOSS), "and loses only if the bag holds the I or the Q"),
        (drawing(LOSS, **{"?": WIN}), "wins with 1 of 8 draws: the blank"),
    ],
)
def test_the_few_draws_that_decide_are_named(option, ending):
    assert draw_contrast(option, drawing(LOSS), VIEW)[0].endswith(ending)


def test_two_moves_that_should_both_lose_are_not_told_apart_by_their_draws():
    hopeless, near = drawing(LOSS), drawing(LOSS, "-", A=(0.03, -20, False))
    assert shared_record(near, hopeless, VIEW) == "each should lose whatever the bag holds"
    assert shared_record(drawing(LOSS, A=WIN), hopeless, VIEW) == ""


def test_draws_that_are_not_equally_likely_are_given_as_shares():
    draws = (DrawResult("E", 0.7, *WIN), DrawResult("Q", 0.3, *LOSS))
    assert draw_record(replace(drawing(WIN), draws=draws), VIEW) == "wins with 70% of draws"


def test_the_table_has_every_draw_once():
    table = draw_table(turn_with(drawing(WIN, Q=LOSS, O=(0.6, 2, False), A=(1, 30, True))), 0)
    assert [(group.title, *group.draws) for group in table.groups] == [
        ("Wins, 6 of 8", "A +30", "blank +12", "E×3 +12", "I +12"),
        ("Could go either way, 1 of 8", "O +2 (wins 60%)"),
        ("Loses, 1 of 8", "Q -9"),
    ]


@needs_compiled
def test_every_report_shows_where_the_replies_land():
    review = quick_review(
        write_cgp(scrabble("AEHRSTW", "", plays=["8B AT"]).seat(0).view.position())
    )
    turn, text, page = review.turns[0], str(review), review.to_html()
    heat = heat_map(turn, 0)
    assert heat.text in " ".join(text.split())
    assert heat.text.replace("'", "&#39;") in page
    board = [row for row in text.splitlines() if re.match(r" +\d+ \S \S ", row)]
    assert [sum(row.count(shade) for row in board) for shade in "░▒▓"] == [*map(len, heat.bands)]
    dots = re.findall(r'class="heat heat-\d" d="([^"]*)"', page)[:3]
    assert [path.count("M") for path in dots] == [*map(len, heat.bands)]
    replies = review.to_json()["turns"][0]["options"][0]["replies"]
    (row, column), share = turn.replies[0].squares[0]
    assert replies["squares"][f"{'ABCDEFGHIJKLMNO'[column]}{row + 1}"] == share >= 0.15


@needs_compiled
def test_every_report_shows_the_result_of_each_draw():
    review = quick_review(ONE_IN_THE_BAG)
    turn, text, page = review.turns[0], " ".join(str(review).split()), review.to_html()
    draws = review.to_json()["turns"][0]["options"][0]["draws"]
    assert {draw["tiles"]: draw["share"] * 8 for draw in draws} == Counter("EIIIRRUV")
    assert re.search(r"with \d of 8 draws", turn.reason)
    for group in draw_table(turn, 0).groups:
        assert f"{group.title}: {', '.join(group.draws)}" in text
        assert all(f"<span>{draw}</span>" in page for draw in group.draws)
