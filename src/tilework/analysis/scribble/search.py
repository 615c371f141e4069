"""Chooses which actions to look ahead from, and ranks them by their chance of winning."""

from collections.abc import Callable, Iterable
from math import inf, log2, sqrt
from time import monotonic

from tilework.analysis.effort import Effort
from tilework.analysis.scribble.evaluation import ActionValue, sensible_actions
from tilework.analysis.scribble.lookahead import Lookahead
from tilework.analysis.scribble.model import Skill, player_model
from tilework.games.actions import Action
from tilework.games.scribble import ScribbleView, Shuffle, Word
from tilework.words import Lexicon

WORDS_SEARCHED = 2  # the best few; no word hinders an opponent, so the rest are simply worse
# An action is searched if it is among the best few and loses under CLOSE turns by static value,
# or if it hinders an opponent and loses under HOPELESS turns.
CONTENDERS = 3
CLOSE = 0.6
HOPELESS = 3.0
SHUFFLE_CLOSE = 1.0
# A shuffle is tried on random pools until it lags by more than the sampling error, which is this
# many turns for one pool.
POOL_ERROR = 0.8
MOST_POOLS = 10
FEWEST_POOLS_TO_RANK = 4
# About this many turns gained double the odds of winning.
TURNS_PER_DOUBLING = 0.8
_TINY = 1e-9


def best_action(view: ScribbleView, lexicon: Lexicon, tier: int | None, effort: Effort) -> Action:
    """The search has a fixed size, so a position always gets the same answer, time allowing."""
    deadline = monotonic() + (inf if effort.seconds is None else effort.seconds)
    lookahead = Lookahead(view, player_model(view, lexicon, Skill(), tier))
    values = _candidates(view, lookahead)

    def has_time() -> bool:
        return not effort.is_stopped and monotonic() < deadline

    if len(values) == 1:
        return values[0].action
    promising = (
        value
        for place, value in enumerate(values)
        if has_time() and _is_worth_searching(lookahead, value, place, values[0])
    )
    return (_search(lookahead, promising, has_time) or values)[0].action


def rank_actions(
    view: ScribbleView, lexicon: Lexicon, tier: int | None = None, played: Action | None = None
) -> list[ActionValue]:
    """The mover's sensible actions, best first, and ``played``, which must be legal."""
    lookahead = Lookahead(view, player_model(view, lexicon, Skill(), tier))
    values = _candidates(view, lookahead)
    if isinstance(played, Word):
        played = Word(played.word.upper())
    if played and all(value.action != played for value in values):
        values.append(lookahead.mover.evaluate(played, view.pool))
    return _search(lookahead, values, lambda: True, FEWEST_POOLS_TO_RANK)


def _candidates(view: ScribbleView, lookahead: Lookahead) -> list[ActionValue]:
    spare = lookahead.mover.words[WORDS_SEARCHED:]
    return [value for value in sensible_actions(view, lookahead.mover) if value not in spare]


def _is_worth_searching(
    lookahead: Lookahead, value: ActionValue, place: int, best: ActionValue
) -> bool:
    loss = value.turns - best.turns
    if isinstance(value.action, Shuffle):  # the static evaluation underrates a new pool
        return loss < SHUFFLE_CLOSE or lookahead.hinders(value.action)
    is_contender = place < CONTENDERS and loss < CLOSE
    return is_contender or (loss < HOPELESS and lookahead.hinders(value.action))


def _search(
    lookahead: Lookahead,
    values: Iterable[ActionValue],
    has_time: Callable[[], bool],
    fewest_pools: int = 1,
) -> list[ActionValue]:
    """Best first. A shuffle is tried last, and only for as long as it might prove the best."""
    results, shuffle = [], None
    for value in values:
        if isinstance(value.action, Shuffle):
            shuffle = value
        else:
            results.append(lookahead.search(value))
    if shuffle and has_time():
        best = min(results, key=_best_first, default=None)
        for tried, result in enumerate(lookahead.search_shuffle(shuffle), 1):
            is_beaten = best is None or _lag(result, best) > POOL_ERROR / sqrt(tried)
            if tried == MOST_POOLS or not has_time() or (is_beaten and tried >= fewest_pools):
                results.append(result)
                break
    return sorted(results, key=_best_first)


def _lag(result: ActionValue, best: ActionValue) -> float:
    """Roughly how many turns it is behind."""
    if result.win is None or best.win is None:
        return result.turns - best.turns
    return TURNS_PER_DOUBLING * (_log_odds(best.win) - _log_odds(result.win))


def _log_odds(chance: float) -> float:
    return log2((chance + _TINY) / (1 - chance + _TINY))


def _best_first(result: ActionValue) -> tuple[float, float, int]:
    return -(result.win or 0), result.turns, -result.score
