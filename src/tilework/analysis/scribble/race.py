"""Where each seat stands in the race after an action, by the forecasts alone."""

from math import exp, sqrt
from typing import NamedTuple

from tilework.analysis.scribble.evaluation import ActionValue, SeatEvaluator
from tilework.games.scribble import Shuffle, Take, Word
from tilework.games.scribble.options import FULL_HAND

# The variance, in turns squared, of the gap between two seats' finishes: its least value, and what
# each turn adds beyond the two that take a letter and make the word.
LEAST_VARIANCE = 0.04
VARIANCE_PER_TURN = 0.4
_SLOPE = 1.7  # with this slope the logistic curve is close to the normal distribution
_LARGEST_EXPONENT = 500  # keeps `exp` from overflowing

# A seat's best use of letters that are not yet known. Its forecast starts with this turn.
SOME_LETTER = Take("")

# Turns to the target, counting the next, with their chances.
Finishes = list[tuple[float, float]]


class Standing(NamedTuple):
    """One seat after its turn: its forecast, and the facts that the forecast is known to misjudge.

    Attributes:
        turns: to the target, counting this one.
        to_score: the points still needed, as the turns that they take at the usual rate.
        to_gather: the letters that its next word is expected to lack.
        fills_hand: the chance that the word needs a full hand, which leaves no room to wait.
        is_last: the chance that the word is worth enough to reach the target.
        fails: the chance that none of its routes succeeds.
    """

    turns: float
    to_score: float
    tiles: int
    jokers: int
    to_gather: float
    fills_hand: float
    is_last: float
    fails: float
    made_word: bool
    shuffled: bool


class Duel(NamedTuple):
    """The mover against one opponent, after that opponent's reply.

    Attributes:
        chance: of finishing first, if the forecasts are taken at their word.
        passes_joker: the reply leaves a joker that the opponent could have taken.
    """

    opponent: Standing
    chance: float
    passes_joker: bool


class Race(NamedTuple):
    mover: Standing
    duels: tuple[Duel, ...]


def standing(seat: SeatEvaluator, value: ActionValue) -> Standing:
    action, model = value.action, seat.model
    hand = seat.hand if action is SOME_LETTER else seat.hand_after(action)
    unnamed = action is SOME_LETTER and hand.size < FULL_HAND
    need = seat.need - value.score
    to_gather = fills_hand = is_last = 0.0
    for _, chance, word in value.forecast:
        if word:
            target = model.target(word)
            lacking = (target.letters & ~hand.letters).bit_count() - hand.jokers
            to_gather += chance * max(lacking - unnamed, 0)
            fills_hand += chance * (lacking > unnamed and hand.size + lacking >= FULL_HAND)
            is_last += chance * (target.points >= need)
    return Standing(
        turns=value.turns,
        to_score=max(need, 0) / model.turn_table.rate,
        tiles=hand.size + unnamed,
        jokers=hand.jokers,
        to_gather=to_gather,
        fills_hand=fills_hand,
        is_last=is_last,
        fails=value.forecast[-1][1] if to_gather or not value.aim else 0.0,
        made_word=isinstance(action, Word),
        shuffled=isinstance(action, Shuffle),
    )


def chance_of_first(mine: Finishes, theirs: Finishes) -> float:
    """The mover goes first, so it wins a tie."""
    total = 0.0
    for turns, chance in mine:
        for their_turns, their_chance in theirs:
            variance = LEAST_VARIANCE + VARIANCE_PER_TURN * max(min(turns, their_turns) - 2, 0)
            lag = (turns - their_turns - 0.5) / sqrt(variance)
            total += chance * their_chance / (1 + exp(min(_SLOPE * lag, _LARGEST_EXPONENT)))
    return total


def finishes(value: ActionValue) -> Finishes:
    """A forecast, with outcomes that round to the same number of turns merged."""
    merged: dict[int, tuple[float, float]] = {}
    for turns, chance, _ in value.forecast:
        total, weight = merged.get(round(turns), (0.0, 0.0))
        merged[round(turns)] = total + turns * chance, weight + chance
    return [(value.cost + total / weight, weight) for total, weight in merged.values() if weight]
