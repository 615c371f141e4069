"""Scribble's moves in words, and one sentence on why one is better than another."""

from collections.abc import Callable

from tilework.analysis.scribble import ActionValue
from tilework.games.actions import Action
from tilework.games.scribble import Discard, ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.options import JOKER
from tilework.study.review.results import Verdict, capitalised
from tilework.text import counted

NOTABLE = 0.3  # turns

PlanOf = Callable[[int], ActionValue]  # a seat's best move, if it were on turn


def written(action: Action) -> str:
    match action:
        case Word(word):
            return word
        case Take(letter) | Discard(letter):
            return f"{action.kind} {letter}"
    return "shuffle"


def reason_for(
    view: ScribbleView, best: ActionValue, played: ActionValue, verdict: Verdict, plan_of: PlanOf
) -> str:
    need = view.options.target - view.scores[view.turn]
    if played.score >= need:
        return f"{written(played.action)} reaches {view.options.target} and wins."
    if best.score >= need:
        return f"{written(best.action)} would have won at once, with {best.score} points."
    saved = verdict.loss or 0
    if verdict.is_miss and saved < NOTABLE:
        hindrance = _hindrance(view, best.action, played.action, plan_of)
        text = f"{_name(best.action)} is no quicker, but {hindrance}"
    elif verdict.is_miss:
        text = f"{_name(best.action)} {_advantage(best, played, saved)}"
    elif verdict.grade == "close":
        text = f"as good as {_name(best.action)}, as far as the figures can tell"
    elif isinstance(played.action, Word):
        text = f"the right time to make a word: {played.score} points of the {need} needed"
    else:
        text = f"the best way on{f', heading for {played.aim}' if played.aim else ''}"
    return f"{capitalised(text)}."


def _name(action: Action) -> str:
    match action:
        case Word(word):
            return word
        case Take(letter) | Discard(letter):
            verb = "taking" if isinstance(action, Take) else "discarding"
            return f"{verb} {_tile(letter)}"
    return "shuffling"


def _tile(letter: str) -> str:
    return f"the {'joker' if letter == JOKER else letter}"


def _hindrance(view: ScribbleView, good: Action, poor: Action, plan_of: PlanOf) -> str:
    """Names a letter that an opponent wants, if only the better move takes it from the pool."""
    for seat in view.after(view.turn)[:-1]:
        plan = plan_of(seat)
        wanted = plan.action
        if not isinstance(wanted, Take) or _denies(view, poor, wanted):
            continue
        if _denies(view, good, wanted):
            goal = f", who wants it for {plan.aim}" if plan.aim else ""
            letter = "it" if good == wanted else _tile(wanted.letter)
            return f"keeps {letter} from {view.name(seat)}{goal}"
    return "should win the race more often"


def _denies(view: ScribbleView, action: Action, wanted: Take) -> bool:
    return isinstance(action, Shuffle) or (action == wanted and view.pool.count(wanted.letter) == 1)


def _advantage(best: ActionValue, played: ActionValue, saved: float) -> str:
    gain = f"should save {saved:.1f} turns"
    good, poor = best.action, played.action
    if isinstance(good, Word) and isinstance(poor, Word):
        if best.score <= played.score:
            return f"keeps better letters for the next word, which {gain}"
        longer = len(good.word) - len(poor.word)
        why = f" with {counted(longer, 'more letter')}" if longer > 0 else ""
        return f"scores {best.score - played.score} more{why}, which {gain}"
    if isinstance(good, Word):
        return f"was ready, for {best.score} points: making it now {gain}"
    if isinstance(poor, Word):
        goal = f"towards {best.aim}" if best.aim else "a longer word"
        return f"builds {goal}: longer words score far more, so waiting {gain}"
    if not isinstance(good, Take | Discard):
        return f"{gain}, since this pool has little to offer the hand"
    if best.aim and best.aim != played.aim:
        return f"heads for {best.aim}, and {gain}"
    return f"leaves more words within reach, and {gain}"
