"""Grades a Scrabble move against the best: on win chance, and on points once that says little."""

from tilework.analysis.results import MoveOption
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.study.review.results import MISSES, Grade, Thresholds, Verdict, worse

WIN_THRESHOLDS = Thresholds(0.002, 0.03, 0.07)
POINT_THRESHOLDS = Thresholds(0.5, 15, 30)
DECIDED = 0.1  # this near to certainty, one move hardly changes the win chance, so points count too


def verdict_on(move: ComparedMove, best: ComparedMove) -> Verdict:
    loss = max(point_gap(best, move), 0)
    reducible = 0 if move.option.spread is None else move.point_margin  # equity cannot deepen
    by_points = POINT_THRESHOLDS.grade(loss, move.point_margin, reducible)
    win, best_win = move.option.win, best.option.win
    if win is None or best_win is None:
        return Verdict("best" if move is best else by_points, loss=loss)
    grade = _by_wins(move, best)
    if best_win < DECIDED or win > 1 - DECIDED:
        grade = worse(grade, by_points)
    return Verdict("best" if move is best else grade, max(best_win - win, 0), move.margin, loss)


def is_graded_on_spread(move: ComparedMove, best: ComparedMove) -> bool:
    """Whether it is a worse miss than the chances of winning would make it."""
    grade = verdict_on(move, best).grade
    return move.option.win is not None and grade in MISSES and grade != _by_wins(move, best)


def point_gap(better: ComparedMove, other: ComparedMove) -> float:
    return _points(better.option) - _points(other.option)


def _by_wins(move: ComparedMove, best: ComparedMove) -> Grade:
    loss = max((best.option.win or 0) - (move.option.win or 0), 0)
    return WIN_THRESHOLDS.grade(loss, move.margin, move.reducible_margin)


def _points(option: MoveOption) -> float:
    return next(v for v in (option.spread, option.equity, option.score) if v is not None)
