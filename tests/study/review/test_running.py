"""Deepening, stopping, and trying other moves."""

import threading

import pytest

from tests.study.review.games import SHORT_GAME, play, quick_review
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import COMPILED, analyser
from tilework.errors import BadInput, Refused
from tilework.formats.record_file import read_record
from tilework.study.review import BackgroundReview, Reviewer, from_record, review_game
from tilework.study.review.scrabble import judge
from tilework.table import Table

OPENING = "".join(SHORT_GAME.splitlines(keepends=True)[:3])
needs_compiled = pytest.mark.skipif(not COMPILED, reason="simulation needs the compiled engine")


def reviewer_of(text):
    return Reviewer(from_record(read_record(text)), threads=1)


@needs_compiled
def test_the_first_pass_depends_on_the_seed_and_not_on_the_threads():
    one, two, other = (
        quick_review(OPENING, **given) for given in ({}, {"threads": 2}, {"seed": 1})
    )
    assert one.to_json() == two.to_json() != other.to_json()


@needs_compiled
def test_deepening_narrows_the_error_bar_and_a_shorter_search_never_widens_it():
    reviewer = reviewer_of(OPENING)
    first = next(reviewer.run(0)).review.turns[0]
    seconds = 0.2
    while min(option.trials for option in reviewer.turn(1).options) < 150:
        shares = [progress.done for progress in reviewer.run(seconds)]
        seconds *= 2
    deep = reviewer.turn(1)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert deep.verdict.margin < first.verdict.margin / 1.5
    reviewer._judge_turn(0, Effort(seconds=1e-6))
    assert reviewer.turn(1) is deep


def test_stopping_keeps_the_turns_judged_so_far():
    stop = threading.Event()
    review = review_game(
        read_record(SHORT_GAME), seconds=600, stop=stop, progress=lambda _: stop.set()
    )
    assert [turn.grade for turn in review.turns] == ["large"] + ["ungraded"] * 4
    assert review.turns[1].reason == "Not looked at yet."


def test_a_stopped_review_can_carry_on():
    work = BackgroundReview(reviewer_of(SHORT_GAME), 600)
    work.stop()
    work.wait(60)
    assert not work.running
    work.deepen(0)
    work.wait(60)
    assert work.reviewer.progress.first_pass_done
    assert work.problem is None


def test_a_move_that_is_tried_is_judged_beside_the_one_made(monkeypatch):
    monkeypatch.setattr("tilework.study.review.reviewer.ATTEMPT_SECONDS", None)
    reviewer = reviewer_of(OPENING)
    tried = reviewer.attempt(1, "8d retains")
    assert (tried.move, tried.score, tried.is_bingo) == ("8D RETAINS", 66, True)
    assert tried.grade in ("best", "close", "unsure", "small")
    assert [(one.move, one.played) for one in tried.options][-1] == ("8G TAR", False)
    assert reviewer.turn(1).move == "8G TAR"


@pytest.mark.parametrize(
    ("turn", "move", "problem"),
    [
        (1, "8G TRA", "TRA is not in the word list"),
        (1, "8G CAT", "no C"),
        (1, "1A TAR", "centre square"),
        (1, "-Q", "no Q"),
        (1, "challenge", "Try a play"),
        (0, "-", "no turn 0"),
        (2, "-", "no turn 2"),
    ],
)
def test_a_move_that_could_not_be_made_is_refused(turn, move, problem):
    with pytest.raises((BadInput, Refused), match=problem):
        reviewer_of(OPENING).attempt(turn, move)


def test_without_the_compiled_engine_it_grades_on_equity_and_says_so(monkeypatch):
    for module in (analyser, judge):
        monkeypatch.setattr(module, "COMPILED", False)
    review = quick_review(SHORT_GAME, seconds=600)
    assert "not compiled" in review.notes[0]
    assert review.curves == ()
    first = review.turns[0]
    assert first.grade == "large"
    assert first.verdict.loss == pytest.approx(first.options[0].equity - first.options[-1].equity)
    assert "win chance" not in repr(review).lower().split("the engine is not compiled")[0]


@needs_compiled
def test_a_game_of_four_gives_each_player_a_line_that_ends_at_the_result():
    players = ["Ann", "bot:easy", "bot:expert", "Di"]
    table = play(Table.new("scrabble", players, seed=5, draw=True))
    review, view = quick_review(table), table.view
    assert [one.name for one in review.summaries] == [view.name(seat) for seat in view.order]
    assert "ungraded" not in {turn.grade for turn in review.turns}
    assert [curve.seat for curve in review.curves] == [0, 1, 2, 3]
    last = review.turns[-1]
    assert view.ending.reason == "out"
    assert last.chance == (view.order[last.seat] in view.ending.winners)
