"""Finds the words that a hand can make now, and a shortlist of words worth building towards.

The shortlist is a best-first search over classes of words. The words of a class have the same
length, use the same number of the hand's letters, and have the same number of gaps.
"""

from collections.abc import Iterator
from functools import cached_property
from heapq import heapify, heappop, heapreplace

from tilework.analysis.scribble.index import WordCounters
from tilework.analysis.scribble.letters import HandBits, Letters, with_letters
from tilework.analysis.scribble.model import KnownWords, PlayerModel, TargetWord
from tilework.analysis.scribble.odds import GAP_WEIGHT
from tilework.analysis.scribble.turns import LETTER_WORTH
from tilework.games.scribble.options import FULL_HAND, JOKER

# Rough costs in turns, which only order the classes.
GAP_COST = 0.9
TAKE_COST = 0.1
FEWEST_CLASSES = 3  # no class may fill more than a third of the shortlist
WINDOW = 3.0  # classes this many turns worse than the best are skipped


class WordMatcher:
    """Matches the words of one length against a hand and pool. Counting is done lazily."""

    def __init__(
        self, model: PlayerModel, group: KnownWords, hand: HandBits, pool: Letters, need: int
    ) -> None:
        self.length = group.index.length
        self._model, self._group = model, group
        self._hand, self._pool, self._need = hand, pool, need
        self._unpicked = group.noticed

    def ready(self, number: int) -> list[str]:
        """The highest-scoring words the hand can make now: those it spots, and any that win."""
        group, hand, options = self._group, self._hand, self._model.options
        if self.length > hand.size:
            return []
        words = self._in_hand.at_least(self.length - hand.jokers, group.known)
        if not words:
            return []
        values = group.values
        if hand.jokers and options.joker == "zero":
            values = group.index.points(options.letter_values, hand.letters)
        winning = values.at_least(self._value_to_win(hand.size), words)
        return self._best(values, number, winning or words & group.noticed)

    def classes(self) -> Iterator[tuple[float, int, int, bool]]:
        """For each class: its cost before gaps, letters used, takes needed, and whether it wins."""
        hand, length = self._hand, self.length
        skill, turn_table = self._model.skill, self._model.turn_table
        foresight = max(skill.foresight, skill.comfortable - hand.size + 1)
        typical = round(length * turn_table.letter_points)
        for used in range(min(hand.size - hand.jokers, length), -1, -1):
            takes = max(length - used - hand.jokers, 0)
            discards = max(hand.size + takes - FULL_HAND, 0)
            if takes > foresight or not self._unpicked:
                return
            size = hand.size + takes - discards
            turns = 1 + takes * (1 + TAKE_COST) + discards
            short = self._value_to_win(size)
            if short <= 2 * typical:
                yield turns, used, takes, True
            if short > 0:
                later = turn_table.turns(max(short - typical, 1), LETTER_WORTH * (size - length))
                yield turns + later, used, takes, False

    def unpicked_in_class(self, used: int, takes: int, wins: bool) -> int:
        """The words of a class, whatever their gaps, that have not been picked yet."""
        words = self._in_hand.at_least(used, self._unpicked)
        if wins and words:
            size = min(self._hand.size + takes, FULL_HAND)
            return self._group.values.at_least(self._value_to_win(size), words)
        return words

    def pick(self, words: int, gaps: int, quota: int) -> list[str]:
        """The most valuable of these words that have no more gaps than this."""
        jokers = self._hand.jokers + (JOKER in self._pool)
        words = self._in_hand_or_pool.at_least(self.length - jokers - gaps, words)
        if not words:
            return []
        self._unpicked ^= words
        values = self._group.values
        if words.bit_count() <= quota:
            return self._best(values, quota, words)
        unlikely = words & self._with_scarce_gap
        picked = self._best(values, quota, words ^ unlikely)
        return picked + self._best(values, quota - len(picked), unlikely)

    @cached_property
    def _in_hand(self) -> WordCounters:
        return self._group.index.matches(self._hand.letters)

    @cached_property
    def _in_hand_or_pool(self) -> WordCounters:
        held = self._hand.letters
        return self._group.index.matches(with_letters(held, self._pool) ^ held, self._in_hand)

    @cached_property
    def _with_scarce_gap(self) -> int:
        """The words with a scarce letter among their gaps."""
        words = 0
        if not (self._hand.jokers and self._model.options.joker == "letter"):
            reach = with_letters(self._hand.letters, self._pool)
            for letter in self._model.odds.scarce:
                words |= self._group.index.holding.get(with_letters(reach, letter) ^ reach, 0)
        return words

    def _best(self, values: WordCounters, number: int, words: int) -> list[str]:
        return list(map(self._group.index.word, values.highest(number, words))) if number else []

    def _value_to_win(self, size: int) -> int:
        """What a word's letters must be worth to reach the target from a hand of this size."""
        options = self._model.options
        return self._need - options.bonuses[self.length] + options.penalty * (size - self.length)


def shortlist(model: PlayerModel, matchers: list[WordMatcher], number: int) -> list[TargetWord]:
    queue = [
        (cost, index, used, takes, wins, 0)
        for index, matcher in enumerate(matchers)
        for cost, used, takes, wins in matcher.classes()
    ]
    heapify(queue)
    targets: list[TargetWord] = []
    quota = max(number // FEWEST_CLASSES, 2)
    limit = float("inf")
    while queue and len(targets) < number and queue[0][0] < limit:
        cost, index, used, takes, wins, gaps = queue[0]
        candidates = matchers[index].unpicked_in_class(used, takes, wins)
        if candidates and (words := matchers[index].pick(candidates, gaps, quota)):
            targets += map(model.target, words)
            limit = min(limit, cost + WINDOW)
        if candidates and gaps < takes:
            cost += GAP_COST * GAP_WEIGHT[takes]
            heapreplace(queue, (cost, index, used, takes, wins, gaps + 1))
        else:
            heappop(queue)
    return targets
