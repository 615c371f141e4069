import pytest

from tests.study.review.games import quick_review
from tests.tables import move, scribble
from tilework.analysis.scribble import ActionValue
from tilework.errors import Refused
from tilework.games.actions import Object
from tilework.games.scribble import Shuffle, Take
from tilework.study.review import Reviewer, from_table
from tilework.study.review.results import Verdict
from tilework.study.review.scribble.reasons import reason_for

SHORT_RACE = {"judge": "dictionary", "target": 20}


def test_a_win_that_was_there_for_the_making_is_a_miss(monkeypatch):
    table = scribble("HOUSE", "BCDFG", options=SHORT_RACE, monkeypatch=monkeypatch)
    move(table, "B", "C", "HOUSE")
    missed, _, won = quick_review(table).turns
    assert (missed.move, missed.verdict.is_miss) == ("take B", True)
    assert missed.reason.startswith("HOUSE would have won at once")
    assert missed.options[0].win == 1
    assert next(one.leave for one in missed.options if one.played) == "BEHOSU"
    assert (won.grade, won.chance, won.score) == ("best", 1, table.view.scores[0])


def test_a_short_word_that_loses_points_is_a_big_miss(monkeypatch):
    table = scribble("ATEIN", options={"judge": "dictionary"}, monkeypatch=monkeypatch)
    move(table, "AT")
    review = quick_review(table)
    (turn,) = review.turns
    assert turn.score < 0
    assert turn.verdict.is_miss
    assert f"should save {turn.verdict.loss:.1f} turns" in turn.reason
    assert (turn.chance, review.curves) == (None, ())


def test_a_fined_word_is_a_remark_on_the_turn_that_followed(monkeypatch):
    table = scribble("TRAEI", "BCDFG", monkeypatch=monkeypatch)
    move(table, "TRA")
    table.seat(1).act(Object())
    move(table, "")
    (turn,) = quick_review(table).turns
    assert (turn.move, turn.remarks) == ("shuffle", ("TRA was tried first, and cost 10.",))


def test_moves_are_tried_as_the_review_writes_them(monkeypatch):
    table = scribble("HOUSE", "BCDFG", options=SHORT_RACE, monkeypatch=monkeypatch)
    move(table, "B")
    reviewer = Reviewer(from_table(table))
    tried = [reviewer.attempt(1, text).move for text in ("c", "take d", "Shuffle", "house")]
    assert tried == ["take C", "take D", "shuffle", "HOUSE"]
    for text, problem in (("z", "no Z in the pool"), ("HSOU", "not in the word list")):
        with pytest.raises(Refused, match=problem):
            reviewer.attempt(1, text)


def test_the_gentle_review_heads_for_words_within_reach(monkeypatch):
    table = scribble("ATEIN", "BCDFG", pool="RSLONCP", monkeypatch=monkeypatch)
    move(table, "R")

    def longest(**settings):
        return max(len(one.aim) for one in quick_review(table, **settings).turns[0].options)

    assert longest(gentle=True) <= 8 < longest()


def test_a_block_names_the_opponent_and_the_word_that_it_spoils(monkeypatch):
    table = scribble("AEIRT", "UARTZ", pool="QBCDFGH", monkeypatch=monkeypatch)
    view = table.seat(0).view
    block, greed = (ActionValue.of(Take(letter), [(2, 1, "")]) for letter in "QC")

    def reason(best, played, wanted):
        plan = ActionValue.of(Take(wanted), [(1, 1, "QUARTZ")])
        return reason_for(view, best, played, Verdict("medium", 0.3, None, 0), lambda _: plan)

    spoils = "from Bob, who wants it for QUARTZ."
    assert reason(block, greed, "Q") == f"Taking the Q is no quicker, but keeps it {spoils}"
    assert reason(block._replace(action=Shuffle()), greed, "Q").endswith(f"keeps the Q {spoils}")
    assert "Bob" not in reason(block, greed, "B")
