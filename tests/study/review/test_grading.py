import pytest

from tilework.analysis.results import MoveOption
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.analysis.scrabble.sampling import error_bar
from tilework.study.review.scrabble.grading import verdict_on


def grade(best, played, margin=0.0, point_margin=0.0, reducible=0.0):
    """Each move is its win chance and its spread."""
    best, played = (MoveOption("", 0, win=win, spread=spread) for win, spread in (best, played))
    return verdict_on(
        ComparedMove(None, played, margin, point_margin, reducible), ComparedMove(None, best)
    ).grade


@pytest.mark.parametrize(
    ("win", "expected"),
    [(0.499, "close"), (0.475, "small"), (0.465, "medium"), (0.435, "medium"), (0.425, "large")],
)
def test_an_even_game_is_graded_on_win_chance(win, expected):
    assert grade((0.5, 0), (win, -100)) == expected


@pytest.mark.parametrize(
    ("margin", "expected"), [(0, "large"), (0.04, "medium"), (0.08, "small"), (0.1, "close")]
)
def test_a_move_is_marked_down_only_by_what_the_error_bar_cannot_explain(margin, expected):
    assert grade((0.5, 0), (0.4, -25), margin) == expected


@pytest.mark.parametrize("win", [0.001, 0.999])
def test_a_decided_game_is_graded_on_points(win):
    grades = [grade((win, 100), (win, 100 - lost)) for lost in (0, 15, 16, 31)]
    assert grades == ["close", "small", "medium", "large"]
    assert grade((win, 100), (win, 69), point_margin=31) == "unsure"
    assert grade((win, 100), (win, 96), point_margin=5) == "close"


@pytest.mark.parametrize(
    ("win", "margin", "reducible", "expected"),
    [
        (0.46, 0.06, 0.06, "unsure"),
        (0.499, 0.06, 0.06, "unsure"),
        (0.495, 0.008, 0.008, "close"),
        (0.48, 0.04, 0.005, "close"),
        (0.42, 0.06, 0.06, "small"),
    ],
)
def test_too_few_trials_is_not_too_close_to_call(win, margin, reducible, expected):
    assert grade((0.5, 0), (win, -10), margin, reducible=reducible) == expected


def test_throwing_away_a_won_endgame_by_a_point_is_a_big_miss():
    assert grade((1, 1), (0, -1)) == "large"


@pytest.mark.parametrize(("trials", "students_t"), [(2, 12.71), (10, 2.26), (1000, 1.96)])
def test_error_bars_widen_for_few_trials(trials, students_t):
    assert error_bar(1, trials) == pytest.approx(students_t, rel=0.04)
