"""How a Scrabble game ends: rack penalties, time fines and the winners."""

import math

from tilework.games.outcome import Adjustment, Ending, adjusted, winners_on_points
from tilework.games.scrabble.options import MINUTE_MS
from tilework.games.scrabble.state import State
from tilework.messages import EndingCode, Message

# From John Leary's program. Each is a threshold for the winning score times the number of players.
_PRAISE = ((600, "great"), (400, "good"))

Clocks = tuple[int, ...] | None


def going_out(state: State, finisher: int, clocks: Clocks) -> Ending:
    others = [seat for seat in state.public.active if seat != finisher]
    caught = state.tile_set.sorted(tile for seat in others for tile in state.racks[seat])
    gain = state.tile_set.value(caught)
    if state.options.going_out == "double" and len(state.public.players) == 2:
        adjustments = [Adjustment(finisher, "out", 2 * gain, caught)]
    else:
        adjustments = [Adjustment(finisher, "out", gain, caught), *_rack_losses(state, others)]
    message = Message(EndingCode.PLAYED_OUT, player=state.public.name(finisher))
    return _on_points(state, "out", message, adjustments + _time_fines(state, clocks))


def stalled(state: State, clocks: Clocks) -> Ending:
    seats = list(state.public.active)
    if state.replay.stall.ends_by_passes(state.options, len(seats)):
        message = Message(EndingCode.ALL_PASSED, rounds=state.options.pass_rounds)
    else:
        message = Message(EndingCode.NOBODY_SCORED, rounds=state.options.scoreless_rounds)
    adjustments = _rack_losses(state, seats) + _time_fines(state, clocks)
    return _on_points(state, "stalled", message, adjustments)


def forfeited(state: State, reason: str, clocks: Clocks) -> Ending:
    """The last player left wins, whatever the scores."""
    fines = tuple(_time_fines(state, clocks))
    return Ending(reason, state.public.history[-1].text, state.public.active, fines)


def praise(winning_score: int, players: int) -> str | None:
    return next((word for above, word in _PRAISE if winning_score * players > above), None)


def _on_points(
    state: State, reason: str, message: Message, adjustments: list[Adjustment]
) -> Ending:
    scores = adjusted(state.public.scores, adjustments)
    winners = winners_on_points(scores, state.public.active)
    earned = praise(scores[winners[0]], len(scores)) if winners else None
    return Ending(reason, message.text, winners, tuple(adjustments), earned)


def _rack_losses(state: State, seats: list[int]) -> list[Adjustment]:
    return [
        Adjustment(seat, "rack", -state.tile_set.value(state.racks[seat]), state.racks[seat])
        for seat in seats
    ]


def _time_fines(state: State, clocks: Clocks) -> list[Adjustment]:
    options = state.options
    fines = []
    for seat, remaining in enumerate(clocks or ()):
        minutes_over = min(math.ceil(-remaining / MINUTE_MS), options.overtime_limit)
        if minutes_over > 0 and options.overtime_fine:
            fines.append(Adjustment(seat, "time", -minutes_over * options.overtime_fine))
    return fines
