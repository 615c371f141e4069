"""Weighs what one move does better than another before the endgame, and says what counts most."""

from heapq import nlargest
from statistics import fmean
from typing import NamedTuple

from tilework.analysis.scrabble import PLAY, Analyser, Move, is_bingo
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.analysis.scrabble.replies import Sampler
from tilework.board_spec import RACK_SIZE
from tilework.study.review.scrabble import board_merits
from tilework.study.review.scrabble.grading import point_gap
from tilework.study.review.scrabble.leave_merits import (
    SHEDS,
    leave_evidence,
    leave_gap,
    leave_merit,
)
from tilework.study.review.scrabble.merits import NOTABLE, Merit
from tilework.study.review.scrabble.score_merits import score_merit
from tilework.text import counted

SECOND_MERIT = 0.4  # of the first one's points, to be worth a mention
SACRIFICE = 8  # points given up now, which call for a look at the next turn


class Advantage(NamedTuple):
    """What the better move does, such as ``scores the same and keeps your S``.

    Attributes:
        clause: empty if no feature favours the move.
        evidence: sentences with the figures behind it.
    """

    clause: str
    evidence: list[str]


def advantage(
    analyser: Analyser, sampler: Sampler, better: ComparedMove, other: ComparedMove
) -> Advantage:
    good, poor = better.move, other.move
    sure_gap = point_gap(better, other) - other.point_margin
    sacrifice = max(poor.score - good.score, 0)
    merits = quick_merits(analyser, sampler, good, poor)

    def explained() -> float:
        return sum(merit.points for merit in merits) - sacrifice

    def is_much_unexplained() -> bool:
        return sure_gap > 2 * (max(explained(), 0) + NOTABLE)

    is_outweighed = explained() + min(leave_gap(analyser, good, poor) or 0, 0) <= 0
    may_be_fishing = sacrifice and len(good.leave) >= RACK_SIZE - board_merits.FISHING_TILES
    if is_outweighed or is_much_unexplained() or may_be_fishing or sacrifice >= SACRIFICE:
        merits += filter(None, [board_merits.next_turn_merit(analyser, sampler, good, poor)])
    said = _weightiest(merits)
    if timing := board_merits.timing_merit(analyser, good, poor):
        said = [*nlargest(1, said), timing]
    elif all(merit.is_bare for merit in said):
        said += filter(None, [board_merits.lesser_merit(analyser, sampler, good, poor)])
    if len(said) < 2 and is_outweighed and (better.option.win or 0) > (other.option.win or 0):
        said += filter(None, [board_merits.comeback_merit(analyser, sampler, good, poor)])
    if not said:
        return Advantage("", plain_evidence(analyser, sampler, good, poor))
    evidence = _evidence(analyser, sampler, good, poor, said)
    if is_much_unexplained() and not timing and better.option.win is not None:
        evidence.append("The rest of the gap shows only when the moves are played out.")
    return Advantage(_with_score(analyser, good, poor, said), evidence)


def quick_merits(analyser: Analyser, sampler: Sampler, good: Move, poor: Move) -> list[Merit]:
    """Those of the score, the leave and the reply."""
    found = (
        score_merit(analyser, good, poor),
        leave_merit(analyser, good, poor),
        board_merits.reply_merit(analyser, sampler, good, poor),
    )
    return [merit for merit in found if merit and merit.points > 0]


def plain_evidence(analyser: Analyser, sampler: Sampler, good: Move, poor: Move) -> list[str]:
    """A figure that the table lacks, for two moves that no feature tells apart."""
    own, other = sampler.replies(good), sampler.replies(poor)
    if own and other:
        mean, other_mean = round(fmean(own.scores)), round(fmean(other.scores))
        means = (
            f"both average {mean}"
            if mean == other_mean
            else f"the two average {mean} and {other_mean}"
        )
        return [f"The replies to {means} points."]
    gap = leave_gap(analyser, good, poor)
    return [] if gap is None else [leave_evidence(gap)]


def _weightiest(merits: list[Merit]) -> list[Merit]:
    """At most two, in the order given."""
    first, second = [*sorted(merits, reverse=True), None, None][:2]
    if first and second and second.points < max(first.points * SECOND_MERIT, NOTABLE):
        second = None
    return [merit for merit in merits if merit in (first, second)]


def _evidence(
    analyser: Analyser, sampler: Sampler, good: Move, poor: Move, said: list[Merit]
) -> list[str]:
    """The leave's worth is given only if it is all that pays for a lower score."""
    leave = leave_merit(analyser, good, poor)
    sampled = [merit.evidence for merit in said if merit.evidence and merit != leave]
    if sampled:
        return sampled
    if leave and leave in said and leave.evidence and good.score < poor.score:
        return [leave.evidence]
    if not all(merit.is_bare for merit in said):
        return []
    gap = leave_gap(analyser, good, poor)
    if gap is not None:
        return [leave_evidence(gap)]
    return plain_evidence(analyser, sampler, good, poor)


def _with_score(analyser: Analyser, good: Move, poor: Move, said: list[Merit]) -> str:
    """A lower score is admitted first. A small gain goes unexplained."""
    points, score = good.score - poor.score, score_merit(analyser, good, poor)
    clauses = [merit.clause for merit in said if merit != score]
    merits = " and ".join(clauses)
    if points < 0:
        cost = f"scores {-points} less"
        if good.kind != PLAY:
            cost = f"gives up {counted(-points, 'point')}"
        return f"{cost}, but {merits}"
    if score and (score in said or is_bingo(good) > is_bingo(poor)):
        return f"{score.clause}, and {_after(score.clause, merits)}" if merits else score.clause
    if good.kind != PLAY:
        return merits
    scoring = f"scores {points} more" if points else "scores the same"
    return f"{scoring}{', ' if len(clauses) > 1 else ' and '}{merits}"


def _after(first: str, second: str) -> str:
    """The second clause, without naming again a square or tile with which the first ends."""
    for verb, short in ((board_merits.DENIES, "that square"), (SHEDS, "it")):
        if second.startswith(verb) and first.endswith(second.removeprefix(verb)):
            return f"{verb} {short}"
    return second
