"""Looks one round ahead: an action, each opponent's best reply, and the chance of winning."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import exp, sqrt
from random import Random

from tilework.analysis.scribble.evaluation import BY_TURNS, ActionValue, SeatEvaluator, pool_after
from tilework.analysis.scribble.forecast import Forecast
from tilework.analysis.scribble.letters import Letters
from tilework.analysis.scribble.model import PlayerModel
from tilework.games.actions import Action
from tilework.games.scribble import ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.options import POOL_SIZE

# The chance that the next player makes the reply that is expected of it.
PREDICTABLE = 0.7
# How many of an opponent's best moves are evaluated again once the pool has changed.
REPLIES = 2
# Within this many turns of the target, the hand kept after a word gets a forecast of its own.
NEAR_TARGET = 7
# A shuffle can spoil a word that has no more than this many letters to go.
SHUFFLE_RANGE = 2
# The variance, in turns squared, of the gap between two seats' finishes: its least value, and what
# each turn adds beyond the two that take a letter and make the word.
LEAST_VARIANCE = 0.04
VARIANCE_PER_TURN = 0.4
_SLOPE = 1.7  # with this slope the logistic curve is close to the normal distribution
_LARGEST_EXPONENT = 500  # keeps `exp` from overflowing
_SOME_LETTER = Take("")

# Turns to the target, counting the next, with their chances.
Finishes = list[tuple[float, float]]


class Lookahead:
    """The opponents are assumed to have the mover's own vocabulary and skill."""

    def __init__(self, view: ScribbleView, model: PlayerModel) -> None:
        self.mover = SeatEvaluator.at(view, view.turn, model)
        seats = view.after(view.turn)[:-1]
        self._opponents = [_OpponentModel.at(view, seat, model) for seat in seats]

    def hinders(self, action: Action) -> bool:
        """Whether an action spoils an opponent's plans."""
        return any(opponent.is_hindered_by(action) for opponent in self._opponents)

    def search(self, value: ActionValue) -> ActionValue:
        """The value with its chance of winning, for any action but a shuffle."""
        mover, action = self.mover, value.action
        if value.score >= mover.need:
            return value._replace(win=1.0 if self._opponents else None)
        if isinstance(action, Word) and value.turns <= NEAR_TARGET:
            kept = mover.hand.spending(mover.model.target(action.word).letters)
            later = replace(mover, hand=kept, need=mover.need - value.score)
            value = ActionValue.of(action, later.forecast(len(self._opponents)), score=value.score)
        if not self._opponents:
            return value
        pool = pool_after(mover.pool, action)
        replies = [opponent.reply(pool) for opponent in self._opponents]
        win = win_chance(value, replies)
        if isinstance(action, Take) and (left := pool_after(pool, replies[0].action)) != pool:
            after_their_take = mover.evaluate(action, (action.letter, *left))
            win += PREDICTABLE * (win_chance(after_their_take, replies) - win)
        return value._replace(win=win)

    def search_shuffle(self, shuffle: ActionValue) -> Iterator[ActionValue]:
        """Try one random pool after another, and yield the running average after each.

        A new pool outdates the shortlists, so every seat makes a new one each time.
        """
        mover = self.mover
        # Seeded by the position, so that it always gets the same pools and the same answer.
        random = Random("Hand(letters={}, jokers={}, size={}) {}".format(*mover.hand, mover.pool))
        finishes: Forecast = []
        wins = 0.0
        for tried in count(1):
            pool = tuple(random.choices(mover.model.options.supply, k=POOL_SIZE))
            forecast = replace(mover, pool=pool).forecast(len(self._opponents))
            replies = [opponent.reply_to_shuffle(pool) for opponent in self._opponents]
            wins += win_chance(ActionValue.of(shuffle.action, forecast, shuffle.cost), replies)
            finishes += forecast
            average = [(turns, chance / tried, word) for turns, chance, word in finishes]
            value = ActionValue.of(shuffle.action, average, shuffle.cost)
            yield value._replace(win=wins / tried if replies else None)


class _OpponentModel(SeatEvaluator):
    def is_hindered_by(self, action: Action) -> bool:
        if isinstance(action, Shuffle):
            # Early in a word, a new pool is more help than hindrance.
            best = self.moves[0]
            return isinstance(best.action, Take) and len(best.aim) - self.hand.size <= SHUFFLE_RANGE
        return isinstance(action, Take) and action in (move.action for move in self.moves[:REPLIES])

    def reply(self, pool: Letters) -> ActionValue:
        """Its best turn, given these letters of the pool and a new one in place of any other."""
        if len(pool) == POOL_SIZE:
            return self._best_of(self.moves[0])
        actions = (move.action for move in self.moves)
        still_open = [one for one in actions if not isinstance(one, Take) or one.letter in pool]
        moves = [self.evaluate(action, pool) for action in still_open[:REPLIES]]
        with_new_letter = self.forecaster.forecast(self.hand, pool, 1)
        return self._best_of(*moves, ActionValue.of(_SOME_LETTER, with_new_letter, cost=0))

    def reply_to_shuffle(self, pool: Letters) -> ActionValue:
        forecast = replace(self, pool=pool).forecast(0)
        return self._best_of(ActionValue.of(_SOME_LETTER, forecast, cost=0))

    def _best_of(self, *moves: ActionValue) -> ActionValue:
        """Making its best word is always a choice too."""
        return min([*self.words[:1], *moves], key=BY_TURNS)


def win_chance(value: ActionValue, replies: list[ActionValue]) -> float:
    """The chance that the mover, after this action, beats opponents who make these replies."""
    theirs = [_finishes(reply) for reply in replies]
    return sum(chance * _chance_of_first(turns, theirs) for turns, chance in _finishes(value))


def _finishes(value: ActionValue) -> Finishes:
    """A forecast, with outcomes that round to the same number of turns merged."""
    merged: dict[int, tuple[float, float]] = {}
    for turns, chance, _ in value.forecast:
        total, weight = merged.get(round(turns), (0.0, 0.0))
        merged[round(turns)] = total + turns * chance, weight + chance
    return [(value.cost + total / weight, weight) for total, weight in merged.values() if weight]


def _chance_of_first(turns: float, opponents: list[Finishes]) -> float:
    """The chance of finishing before them all. The mover goes first, so it wins a tie."""
    odds_against = 0.0
    for finishes in opponents:
        ahead = 0.0
        for theirs, chance in finishes:
            variance = LEAST_VARIANCE + VARIANCE_PER_TURN * max(min(turns, theirs) - 2, 0)
            lag = (turns - theirs - 0.5) / sqrt(variance)
            ahead += chance / (1 + exp(min(_SLOPE * lag, _LARGEST_EXPONENT)))
        odds_against += 1 / ahead - 1
    return 1 / (1 + odds_against)
