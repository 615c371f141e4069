"""Sets the move that heads a table against another in it, and gives the reason in a few sentences.

Everything said is read from the moves shown, or from the replies that the heat map shows.
"""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from tilework.analysis.scrabble import Analyser
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.analysis.scrabble.replies import Sampler
from tilework.study.review.results import Grade, capitalised
from tilework.study.review.scrabble.advantages import advantage, plain_evidence, quick_merits
from tilework.study.review.scrabble.board_merits import next_turn_merit
from tilework.study.review.scrabble.draw_reasons import draw_contrast, shared_record
from tilework.study.review.scrabble.endgame_reasons import endgame_reason
from tilework.study.review.scrabble.grading import (
    DECIDED,
    is_graded_on_spread,
    point_gap,
    verdict_on,
)
from tilework.study.review.scrabble.merits import name_of

_SHOWN_WIN = 3  # decimal places: chances that the table shows alike are level


class Reason(NamedTuple):
    """``compared`` are the places in the table of the moves that it sets against the first."""

    text: str
    compared: tuple[int, ...] = ()


def reason_for(analyser: Analyser, sampler: Sampler, table: Sequence[ComparedMove]) -> Reason:
    best, *others = table
    if not others:
        return Reason("There is no other move.")
    played = next((one for one in table if one.option.played), None)
    other = played if played and played is not best else _rival(best, others)
    grade, compared = verdict_on(other, best).grade, [other]
    if best.option.line:
        said = endgame_reason(analyser, best, other)
    else:
        level = _level_with(best, other, others)
        compared += [level] if level and level is not other else []
        said = _comparison(analyser, sampler, best, other, grade)
        said += _caveats(analyser, best, other, level)
    if played is None:
        name = name_of(best.option)
        said[0] = f"it{said[0].removeprefix(name)}" if said[0].startswith(f"{name} ") else said[0]
        is_clear = all(verdict_on(one, best).is_miss for one in others)
        said.insert(0, f"{name} {'is' if is_clear or best.option.proved else 'looks'} best")
    text = " ".join(f"{capitalised(sentence).removesuffix('.')}." for sentence in said)
    return Reason(text, tuple(map(table.index, compared)))


def _rival(best: ComparedMove, others: Sequence[ComparedMove]) -> ComparedMove:
    """The most tempting move that the best clearly beats, or failing that the runner-up."""
    beaten = [one for one in others if verdict_on(one, best).is_miss]
    return max(beaten, key=lambda one: one.move.score, default=others[0])


def _comparison(
    analyser: Analyser, sampler: Sampler, best: ComparedMove, other: ComparedMove, grade: Grade
) -> list[str]:
    top, lower, view = best.option, other.option, analyser.view
    if top.draws and lower.draws and top.win != lower.win and not shared_record(top, lower, view):
        return draw_contrast(top, lower, view)
    if grade == "close":
        return _trade_off(analyser, sampler, best, other)
    clause, evidence = advantage(analyser, sampler, best, other)
    if not clause:
        verb = "may be better" if grade == "unsure" else "does better"
        said = f"{name_of(top)} {verb} than {name_of(lower)}, though no one feature explains why"
    elif lower.played:
        said = f"{name_of(top)}{' may be better: it' * (grade == 'unsure')} {clause}"
    else:
        said = f"against {name_of(lower)}, it {clause}"
    return [said, *evidence]


def _trade_off(
    analyser: Analyser, sampler: Sampler, best: ComparedMove, other: ComparedMove
) -> list[str]:
    """What each of two close moves has in its favour."""
    name, other_name = name_of(best.option), name_of(other.option)
    pro = nlargest(1, quick_merits(analyser, sampler, best.move, other.move))
    con = nlargest(1, quick_merits(analyser, sampler, other.move, best.move))
    evidence = []
    if con and not pro and (plan := next_turn_merit(analyser, sampler, best.move, other.move)):
        pro, evidence = [plan], [plan.evidence]
    elif all(merit.is_bare for merit in pro + con):
        evidence = plain_evidence(analyser, sampler, best.move, other.move)
    if pro and con:
        said = f"{name} {pro[0].clause}, while {other_name} {con[0].clause}"
    elif pro:
        said = f"{name} {pro[0].clause}, but {other_name} does about as well"
    elif con:
        said = f"{other_name} {con[0].clause}, but {name} does at least as well"
    else:
        said = f"there is little to choose between {name} and {other_name}"
    return [said, *evidence]


def _level_with(
    best: ComparedMove, other: ComparedMove, others: Sequence[ComparedMove]
) -> ComparedMove | None:
    """The move, if any, that only spread puts below the best: ``other``, or a likelier winner."""
    if best.option.win is None:
        return None

    def lead(one: ComparedMove) -> float:
        return round(one.option.win or 0, _SHOWN_WIN) - round(best.option.win or 0, _SHOWN_WIN)

    if is_graded_on_spread(other, best) or (lead(other) >= 0 and point_gap(best, other) > 0):
        return other
    likeliest = max(others, key=lead)
    return likeliest if lead(likeliest) > 0 and point_gap(best, likeliest) > 0 else None


def _caveats(
    analyser: Analyser, best: ComparedMove, other: ComparedMove, level: ComparedMove | None
) -> list[str]:
    """Whether the draws are alike, whether spread decided, and whether it is too soon to say."""
    alike = shared_record(best.option, other.option, analyser.view)
    last = []
    if level:
        why = alike if alike and level is other else _why_level(best, level, other)
        last.append(f"{why}, so spread decided")
    if verdict_on(other, best).grade == "unsure":
        last.append(_too_soon(other))
    return [said for said in ("" if level is other else alike, ", ".join(last)) if said]


def _why_level(best: ComparedMove, level: ComparedMove, other: ComparedMove) -> str:
    chances = best.option.win or 0, level.option.win or 0
    if level is not other:
        return f"{name_of(level.option)} wins about as often"
    if min(chances) <= 1 - DECIDED and max(chances) >= DECIDED:
        return "their chances of winning are about level"
    is_certain = chances in ((0, 0), (1, 1)) and best.option.proved and level.option.proved
    result = "won" if chances[0] > DECIDED else "lost"
    return f"the game is {'' if is_certain else 'probably '}{result} either way"


def _too_soon(move: ComparedMove) -> str:
    if move.option.trials and not move.option.draws:
        return f"but {move.option.trials:,} trials are too few to be sure"
    return "but the search was too short to be sure"
