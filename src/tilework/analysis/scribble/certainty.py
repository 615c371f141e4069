"""The results that are left to neither chance nor estimate, if everyone sees what they hold."""

from collections.abc import Sequence

from tilework.analysis.scribble.evaluation import ActionValue, SeatEvaluator, leads
from tilework.analysis.scribble.lookahead import Lookahead
from tilework.analysis.scribble.race import SOME_LETTER
from tilework.games.outcome import winners_on_points
from tilework.games.scribble import ScribbleView, Word

# A forecast of fewer turns than this is sure of a winning word on the next.
_SURE_TURNS = 2.25


def certain_result(
    view: ScribbleView, lookahead: Lookahead, value: ActionValue, replies: Sequence[ActionValue]
) -> float | None:
    """The mover's share of the win after an action that does not win at once, if that is settled.

    Nobody can take a tile from a hand, so the first hand to hold a winning word wins.
    """
    if not isinstance(value.action, Word) and view.turns_until_stall <= len(view.active):
        return _share_of_stall(view)
    if any(opponent.winning_word for opponent in lookahead.opponents):
        return 0.0
    if _readies_win(lookahead.mover, value):
        return 1.0
    return 0.0 if replies and _readies_win(lookahead.opponents[0], replies[0]) else None


def _readies_win(seat: SeatEvaluator, value: ActionValue) -> bool:
    is_likely = value.turns < _SURE_TURNS and value.action is not SOME_LETTER
    return is_likely and bool(seat.after(value).winning_word)


def _share_of_stall(view: ScribbleView) -> float | None:
    """None if someone who moves before the game stalls would rather keep it going."""
    still_to_move = view.after(view.turn)[: view.turns_until_stall - 1]
    if not all(leads(view, seat) for seat in still_to_move):
        return None
    winners = winners_on_points(view.scores, view.active) or view.active
    return (view.turn in winners) / len(winners)
