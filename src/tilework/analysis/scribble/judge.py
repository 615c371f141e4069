"""The one analysis of a Scribble position, which the champion, the review and the hints share."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf, log2, sqrt
from time import monotonic

from tilework.analysis.effort import Effort
from tilework.analysis.scribble.certainty import certain_result
from tilework.analysis.scribble.chances import turns_left, weights_for, win_chance
from tilework.analysis.scribble.evaluation import ActionValue, sensible_actions
from tilework.analysis.scribble.figures import JudgedMove, best_first, shortfall
from tilework.analysis.scribble.lookahead import Lookahead
from tilework.analysis.scribble.model import Skill, Vocabulary, player_model
from tilework.analysis.scribble.race import Race
from tilework.games.actions import Action
from tilework.games.scribble import ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.options import JOKER

WORDS_SEARCHED = 2  # the best few; no word hinders an opponent, so the rest are simply worse
# The best few actions by static value are searched. So is any that loses under HOPELESS turns and
# that the static value may underrate: a word, a joker, or one that hinders an opponent.
CONTENDERS = 3
HOPELESS = 3.0
SHUFFLE_CLOSE = 1.0
# A shuffle is tried on this many random pools. It is dropped as soon as it lags by more than the
# sampling error, which is POOL_ERROR turns for one pool.
POOLS = 10
POOL_ERROR = 0.8
TURNS_PER_DOUBLING = 1.0  # about this many turns gained double the odds of winning
MOST_GAPS = 3  # a word with more letters still to turn up is too unlikely to name
_TINY = 1e-9


class Analysis:
    """Judges the moves of the seat on turn.

    The search has a fixed size, so a move always gets the same figures, whoever asks and whatever
    else is judged. ``effort.work`` is the number of pools for a shuffle. If time runs out or the
    search is stopped, fewer moves are listed.

    Attributes:
        moves: those that might be the best, best first. There is always one.
    """

    def __init__(
        self, view: ScribbleView, vocabulary: Vocabulary, effort: Effort | None = None
    ) -> None:
        self._effort = effort = effort or Effort()
        self._deadline = monotonic() + (inf if effort.seconds is None else effort.seconds)
        self._pools = effort.work or POOLS
        self.view, self.vocabulary = view, vocabulary
        self.model = player_model(view, vocabulary, Skill())
        self._weights = weights_for(self.model)
        self._lookahead = Lookahead(view, self.model)
        self.moves = sorted(self._search(), key=best_first)

    @property
    def threat(self) -> tuple[int, str] | None:
        """The first opponent who already holds a winning word, and that word."""
        seats = zip(self.view.after(self.view.turn)[:-1], self._lookahead.opponents, strict=True)
        return next(((seat, one.winning_word) for seat, one in seats if one.winning_word), None)

    def judged(self, action: Action) -> JudgedMove:
        """Any legal action, even a word from outside the vocabulary."""
        if isinstance(action, Word):
            action = Word(action.word.upper())
        for move in self.moves:
            if move.action == action:
                return move
        value = self._lookahead.mover.evaluate(action, self.view.pool)
        if isinstance(action, Shuffle):
            races = islice(self._lookahead.races_after_shuffle(value), self._pools)
            return self._figures(value, tuple(races))
        return self._searched(value)

    def is_miss(self, action: Action) -> bool:
        """Whether an action is worse than the best beyond the error bar."""
        return shortfall(self.judged(action), self.moves[0]).is_clear

    def _search(self) -> list[JudgedMove]:
        moves: list[JudgedMove] = []
        shuffle = None
        for value in self._candidates():
            if isinstance(value.action, Shuffle):
                shuffle = value
            elif not moves or self._has_time():
                moves.append(self._searched(value))
        if shuffle and (move := self._promising(shuffle, min(moves, key=best_first))):
            moves.append(move)
        return moves

    def _candidates(self) -> Iterator[ActionValue]:
        lookahead, words = self._lookahead, self._lookahead.mover.words
        values = sensible_actions(self.view, lookahead.mover)
        others = 0
        for value in values:
            action, loss = value.action, value.turns - values[0].turns
            if isinstance(action, Shuffle):  # the static evaluation underrates a new pool
                if loss < SHUFFLE_CLOSE or lookahead.hinders(action):
                    yield value
            elif value not in words[WORDS_SEARCHED:]:
                others += 1
                is_underrated = value in words or action == Take(JOKER) or lookahead.hinders(action)
                if others <= CONTENDERS or (loss < HOPELESS and is_underrated):
                    yield value

    def _searched(self, value: ActionValue) -> JudgedMove:
        value = self._lookahead.planned(value)
        replies = self._lookahead.replies(value.action)
        move = self._figures(value, (self._lookahead.race_after(value, replies),), replies)
        is_in_sight = self._lookahead.mover.gaps_after(value) <= MOST_GAPS
        return move._replace(aim=value.shown_aim if is_in_sight else "", replies=tuple(replies))

    def _promising(self, shuffle: ActionValue, best: JudgedMove) -> JudgedMove | None:
        """None if it was dropped, so that a shuffle is never shown with a part of its pools."""
        by_turns = best.win in (None, 1) or self.threat is not None
        figure = turns_left if by_turns else win_chance
        more, races, total = self._lookahead.races_after_shuffle(shuffle), [], 0.0
        for tried in range(1, self._pools + 1):
            if not self._has_time():
                return None
            races.append(next(more))
            total += figure(races[-1], self._weights)
            lag = total / tried - best.turns if by_turns else _lag(total / tried, best.win or 0)
            if tried < self._pools and lag > POOL_ERROR / sqrt(tried):
                return None
        return self._figures(shuffle, tuple(races))

    def _figures(
        self, value: ActionValue, races: tuple[Race, ...], replies: Sequence[ActionValue] = ()
    ) -> JudgedMove:
        """With the result in place of the estimate, where nothing is left to chance."""
        move = JudgedMove.of(value, races, self._weights)
        if move.score >= self._lookahead.mover.need:
            return move._replace(turns=1.0, win=None if move.win is None else 1.0)
        if move.win is None:
            return move
        result = certain_result(self.view, self._lookahead, value, replies)
        return move if result is None else move._replace(win=result, win_error=0.0)

    def _has_time(self) -> bool:
        return not self._effort.is_stopped and monotonic() < self._deadline


def _lag(chance: float, best: float) -> float:
    """Roughly how many turns one chance is behind another."""
    return TURNS_PER_DOUBLING * (_log_odds(best) - _log_odds(chance))


def _log_odds(chance: float) -> float:
    return log2((chance + _TINY) / (1 - chance + _TINY))
