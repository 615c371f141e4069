"""Values each of a seat's actions by the turns that it would still need, without searching."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, Self

from tilework.analysis.scribble.forecast import Forecast, Forecaster
from tilework.analysis.scribble.letters import HandBits, Letters, spelled, with_letters
from tilework.analysis.scribble.model import PlayerModel, Skill, Vocabulary, player_model
from tilework.analysis.scribble.shortlist import WordMatcher, shortlist
from tilework.analysis.scribble.turns import JOKER_WORTH
from tilework.games.actions import Action
from tilework.games.scribble import Discard, ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.options import FULL_HAND, JOKER, POOL_SIZE

# The weight of a letter's general worth, which breaks ties between takes.
TIE_BREAK = 0.1
# The extra cost, in turns, of using up one of a limited number of shuffles.
SHUFFLE_RESERVE = 0.15
WORDS_PER_LENGTH = 2
USES_LETTER = 4  # how many times likelier a word must be, to be named though it lacks the letter
BY_TURNS = attrgetter("turns")


class ActionValue(NamedTuple):
    """An action, with the turns to the target counting this one.

    Attributes:
        cost: about 1, for this turn, adjusted for what the forecast leaves out.
        forecast: the turns after this one.
        score: the points that it scores at once.
    """

    turns: float
    action: Action
    cost: float
    forecast: Forecast
    score: int = 0

    @classmethod
    def of(cls, action: Action, forecast: Forecast, cost: float = 1, score: int = 0) -> Self:
        expected = sum([turns * chance for turns, chance, _ in forecast])
        return cls(cost + expected, action, cost, forecast, score)

    @property
    def aim(self) -> str:
        """The word likeliest to be made next, or "" if none is in sight."""
        return max(self.forecast, key=lambda outcome: outcome[1])[2]

    @property
    def shown_aim(self) -> str:
        """After a take, a word that uses the letter is named, unless it is far less likely."""
        letter = self.action.letter if isinstance(self.action, Take) else ""

        def weight(outcome: tuple[float, float, str]) -> float:
            return outcome[1] * (USES_LETTER if letter in outcome[2] else 1)

        return max(self.forecast, key=weight)[2]


@dataclass(frozen=True)
class SeatEvaluator:
    """Evaluates actions for one seat.

    Attributes:
        pool: the pool for which its shortlist is made.
        need: its points still to score.
        shuffles: those it has left, or None if there is no limit.
    """

    model: PlayerModel
    hand: HandBits
    pool: Letters
    need: int
    shuffles: int | None

    @classmethod
    def at(cls, view: ScribbleView, seat: int, model: PlayerModel) -> Self:
        need = view.options.target - view.scores[seat]
        shuffles = None if view.shuffles_left is None else view.shuffles_left[seat]
        return cls(model, HandBits.of(view.hands[seat]), view.pool, need, shuffles)

    @cached_property
    def forecaster(self) -> Forecaster:
        targets = shortlist(self.model, self._matchers, self.model.skill.targets)
        return Forecaster(self.model, targets, self.need)

    @cached_property
    def words(self) -> list[ActionValue]:
        """The best words it spots, and any it knows that wins, best first. None loses points.

        That guarantees an end: each word gains points, and a game without words stalls.
        """
        ready = (word for matcher in self._matchers for word in matcher.ready(WORDS_PER_LENGTH))
        values = [value for value in map(self.word, ready) if value.score > 0]
        return sorted(values, key=lambda value: (value.turns, -value.score))

    @property
    def winning_word(self) -> str:
        """One that the hand can make now and that reaches the target, or ""."""
        match self.words:
            case [ActionValue(action=Word(word), score=score), *_] if score >= self.need:
                return word
        return ""

    def word(self, word: str) -> ActionValue:
        model, hand = self.model, self.hand
        letters, _, points, _ = model.target(word)
        missing, kept = letters & ~hand.letters, hand.spending(letters)
        forgone = model.odds.use_jokers(missing, missing, missing.bit_count())[1]
        score = points - forgone - model.options.penalty * kept.size
        head_start = model.turn_table.worth(kept.letters) + JOKER_WORTH * kept.jokers
        turns = model.turn_table.turns(self.need - score, head_start)
        return ActionValue.of(Word(word), [(turns, 1.0, "")], score=score)

    def forecast(self, unseen: int) -> Forecast:
        """From this hand and pool, with ``unseen`` new letters to come up before its turn."""
        return self.forecaster.forecast(self.hand, self.pool, unseen)

    @cached_property
    def moves(self) -> list[ActionValue]:
        """The takes or discards, and the shuffle if it has one, best first."""
        hand = self.hand
        moves: list[Action]
        if hand.size < FULL_HAND:
            moves = [Take(tile) for tile in dict.fromkeys(self.pool)]
        else:
            tiles = (*spelled(hand.letters), *JOKER * hand.jokers)
            moves = [Discard(tile) for tile in dict.fromkeys(tiles)]
        if self.shuffles != 0:
            moves.append(Shuffle())
        return sorted((self.evaluate(move, self.pool) for move in moves), key=BY_TURNS)

    def evaluate(self, action: Action, pool: Letters) -> ActionValue:
        """``pool`` may be short, in which case its other letters are still to be drawn."""
        forecast, worth = self.forecaster.forecast, self.model.turn_table.tile_worth
        # By its next turn, each opponent will have turned up one more letter.
        coming = self.model.odds.seats - 1
        left = pool_after(pool, action)
        unseen = POOL_SIZE - len(left) + coming
        match action:
            case Take(tile):
                ahead = forecast(self.hand_after(action), left, unseen)
                return ActionValue.of(action, ahead, 1 - TIE_BREAK * worth[tile])
            case Discard(tile):
                ahead = forecast(self.hand_after(action), left, unseen)
                return ActionValue.of(action, ahead, 1 + TIE_BREAK * worth[tile])
            case Word(word):
                return self.word(word.upper())
        reserve = SHUFFLE_RESERVE if self.shuffles else 0
        return ActionValue.of(action, forecast(self.hand, left, POOL_SIZE), 1 + reserve)

    def hand_after(self, action: Action) -> HandBits:
        match action:
            case Take(tile):
                return self.hand.plus(tile)
            case Discard(tile):
                return self.hand.minus(tile)
            case Word(word):
                return self.hand.spending(self.model.target(word).letters)
        return self.hand

    def after(self, value: ActionValue) -> Self:
        """With the hand and score that an action leaves, and the same pool."""
        return replace(self, hand=self.hand_after(value.action), need=self.need - value.score)

    def gaps_after(self, value: ActionValue) -> int:
        """How many letters of the word that an action heads for must still turn up in the pool."""
        hand = self.hand_after(value.action)
        reach = with_letters(hand.letters, pool_after(self.pool, value.action))
        return max((with_letters(0, value.shown_aim) & ~reach).bit_count() - hand.jokers, 0)

    @cached_property
    def _matchers(self) -> list[WordMatcher]:
        return [
            WordMatcher(self.model, group, self.hand, self.pool, self.need)
            for group in self.model.by_length
        ]


def pool_after(pool: Letters, action: Action) -> Letters:
    """The letters that an action leaves in the pool, without the new ones it turns up."""
    if isinstance(action, Take) and action.letter in pool:
        slot = pool.index(action.letter)
        return pool[:slot] + pool[slot + 1 :]
    return () if isinstance(action, Shuffle) else pool


def static_ranking(view: ScribbleView, vocabulary: Vocabulary, skill: Skill) -> list[ActionValue]:
    model = player_model(view, vocabulary, skill)
    return sensible_actions(view, SeatEvaluator.at(view, view.turn, model))


def sensible_actions(view: ScribbleView, mover: SeatEvaluator) -> list[ActionValue]:
    """The mover's actions, best first, less any that miss a win or lose to the stall rule."""
    words = mover.words
    if mover.winning_word:
        return words[:1]
    moves = mover.moves
    if view.turns_until_stall <= len(view.active):
        if view.turns_until_stall == 1 and leads(view, view.turn):
            words = []
        elif words and not leads(view, view.turn):
            moves = []
    return sorted(words + moves, key=BY_TURNS)


def leads(view: ScribbleView, seat: int) -> bool:
    """Whether a seat would win outright if the game stalled."""
    others = [view.scores[other] for other in view.after(seat)[:-1]]
    return bool(others) and view.scores[seat] > max(others)
