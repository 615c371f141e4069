"""Looks one round ahead: an action, each opponent's best reply, and the race that follows."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tilework.analysis.scribble.evaluation import BY_TURNS, ActionValue, SeatEvaluator, pool_after
from tilework.analysis.scribble.letters import Letters
from tilework.analysis.scribble.model import PlayerModel
from tilework.analysis.scribble.race import (
    SOME_LETTER,
    Duel,
    Race,
    chance_of_first,
    finishes,
    standing,
)
from tilework.games.actions import Action
from tilework.games.scribble import ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.options import FULL_HAND, JOKER, POOL_SIZE

# The chance that the next player makes the reply that is expected of it.
PREDICTABLE = 0.7
# How many of an opponent's best moves are evaluated again once the pool has changed.
REPLIES = 2
# Within this many turns of the target, the hand kept after a word gets a forecast of its own.
NEAR_TARGET = 7
# Within this many, it is searched for a winning word that the shortlist may have left out.
LAST_TURNS = 4.5
# A shuffle can spoil a word that has no more than this many letters to go.
SHUFFLE_RANGE = 2


class Lookahead:
    """The opponents, in playing order, are assumed to have the mover's vocabulary and skill."""

    def __init__(self, view: ScribbleView, model: PlayerModel) -> None:
        self.mover = SeatEvaluator.at(view, view.turn, model)
        self.opponents = [Opponent.at(view, seat, model) for seat in view.after(view.turn)[:-1]]

    def hinders(self, action: Action) -> bool:
        """Whether an action spoils an opponent's plans."""
        return any(opponent.is_hindered_by(action) for opponent in self.opponents)

    def planned(self, value: ActionValue) -> ActionValue:
        """Near the target, the hand that an action leaves gets a closer look."""
        mover, action = self.mover, value.action
        if value.score >= mover.need or value.turns > NEAR_TARGET:
            return value
        later = mover.after(value)
        if isinstance(action, Word):
            value = ActionValue.of(action, later.forecast(len(self.opponents)), score=value.score)
        if value.turns < LAST_TURNS and (word := later.winning_word):
            return ActionValue.of(action, [(1, 1, word)], value.cost, value.score)
        return value

    def replies(self, action: Action) -> list[ActionValue]:
        """Each opponent's best, after any action but a shuffle."""
        pool = pool_after(self.mover.pool, action)
        return [opponent.reply(pool) for opponent in self.opponents]

    def race_after(self, value: ActionValue, replies: list[ActionValue]) -> Race:
        mover, action = self.mover, value.action
        pool, outlooks = pool_after(mover.pool, action), [(1.0, value)]
        if isinstance(action, Take) and replies:
            left = pool_after(pool, replies[0].action)
            if left != pool:
                after_their_take = mover.evaluate(action, (action.letter, *left))
                outlooks = [(1 - PREDICTABLE, value), (PREDICTABLE, after_their_take)]
        return self._race(outlooks, replies, pool)

    def races_after_shuffle(self, shuffle: ActionValue) -> Iterator[Race]:
        """One for each random pool. A new pool outdates the shortlists, so every seat makes one."""
        mover = self.mover
        # Seeded by the position, so that it always gets the same pools and the same answer.
        random = Random("Hand(letters={}, jokers={}, size={}) {}".format(*mover.hand, mover.pool))
        while True:
            pool = tuple(random.choices(mover.model.options.supply, k=POOL_SIZE))
            forecast = replace(mover, pool=pool).forecast(len(self.opponents))
            value = ActionValue.of(shuffle.action, forecast, shuffle.cost)
            replies = [opponent.reply_to_shuffle(pool) for opponent in self.opponents]
            yield self._race([(1.0, value)], replies, pool)

    def _race(
        self, outlooks: list[tuple[float, ActionValue]], replies: list[ActionValue], pool: Letters
    ) -> Race:
        """``outlooks`` are the mover's forecasts with their weights. The first is the plain one."""
        mine = [
            (turns, weight * chance)
            for weight, value in outlooks
            for turns, chance in finishes(value)
        ]
        duels = tuple(
            Duel(
                standing(opponent, reply),
                chance_of_first(mine, finishes(reply)),
                JOKER in pool and opponent.hand.size < FULL_HAND and reply.action != Take(JOKER),
            )
            for opponent, reply in zip(self.opponents, replies, strict=True)
        )
        return Race(standing(self.mover, outlooks[0][1]), duels)


class Opponent(SeatEvaluator):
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
        return self._best_of(*moves, ActionValue.of(SOME_LETTER, with_new_letter, cost=0))

    def reply_to_shuffle(self, pool: Letters) -> ActionValue:
        forecast = replace(self, pool=pool).forecast(0)
        return self._best_of(ActionValue.of(SOME_LETTER, forecast, cost=0))

    def _best_of(self, *moves: ActionValue) -> ActionValue:
        """Making its best word is always a choice too."""
        return min([*self.words[:1], *moves], key=BY_TURNS)
