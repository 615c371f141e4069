"""Grades a Scribble move against the best: on win chance, and on turns once that says little."""

from tilework.analysis.scribble import JudgedMove, shortfall
from tilework.study.review.results import Grade, Thresholds, Verdict, worse

# These are net of the error bar. The game is a short race, in which one turn is worth about 12% of
# win chance. Any loss beyond the error bar is a miss, which is the rule that hints go by too.
WIN_THRESHOLDS = Thresholds(0, 0.08, 0.2)
TURN_THRESHOLDS = Thresholds(0, 0.8, 2)


def verdict_on(move: JudgedMove, best: JudgedMove) -> Verdict:
    win, turns, turns_decide, misses_win = shortfall(move, best)
    grade: Grade = "close" if win is None else WIN_THRESHOLDS.grade(*win)
    if turns_decide:
        grade = worse(grade, TURN_THRESHOLDS.grade(*turns))
    if misses_win:
        grade = worse(grade, "medium")
    if win is None:
        return Verdict("best" if move is best else grade, loss=turns.amount)
    if move is best:
        return Verdict("best", 0.0, None, 0.0)
    return Verdict(grade, win.amount, win.margin, turns.amount)
