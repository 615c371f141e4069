"""A model of one player at one table: the words it knows and notices, and what they score."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tilework.analysis.scribble.index import LengthIndex, WordCounters, length_indexes
from tilework.analysis.scribble.letters import HandBits, with_letters
from tilework.analysis.scribble.odds import CACHE_SIZE, DrawOdds
from tilework.analysis.scribble.turns import TurnTable
from tilework.analysis.word_lists import FAMILIAR_TIER, avoided_words
from tilework.games.scribble import ScribbleView
from tilework.games.scribble.options import FULL_HAND, ScribbleOptions
from tilework.words import EVERYDAY_TIER, Lexicon


@dataclass(frozen=True)
class Skill:
    """How much a player sees. The defaults overlook nothing.

    Attributes:
        comfortable: the longest words it always spots. Each further letter hides most of the rest.
        longest: the longest words it ever aims for.
        foresight: how many letters it can plan to add, once past a comfortable length.
        targets: how many words it keeps in mind.
        noise: the standard deviation, in turns, of its errors in judging which letter to take.
    """

    comfortable: int = FULL_HAND
    longest: int = FULL_HAND
    foresight: int = FULL_HAND
    targets: int = 60
    noise: float = 0.0


class Vocabulary(NamedTuple):
    """The words that count: those up to this tier, or all if it is None, and up to this length."""

    lexicon: Lexicon
    tier: int | None = None
    longest: int = FULL_HAND


class TargetWord(NamedTuple):
    """A word to aim for. ``points`` is its score with no joker in it and nothing left over."""

    letters: int
    length: int
    points: int
    word: str


@dataclass(frozen=True, eq=False)
class KnownWords:
    """The words of one length: bitsets of those known and those noticed, and their values."""

    index: LengthIndex
    known: int
    noticed: int
    values: WordCounters


class PlayerModel:
    def __init__(
        self,
        indexes: tuple[LengthIndex, ...],
        skill: Skill,
        tier: int | None,
        avoided: frozenset[str],
        options: ScribbleOptions,
        seats: int,
    ) -> None:
        self.skill = skill
        self.is_everyday = tier is not None and tier <= EVERYDAY_TIER
        self.options = options
        self.by_length = []
        for index in indexes:
            if known := index.up_to_tier(tier) & ~index.set_of(avoided):
                noticed = known & _noticed(index, skill)
                values = index.points(options.letter_values)
                self.by_length.append(KnownWords(index, known, noticed, values))
        counts = {group.index.length: group.noticed.bit_count() for group in self.by_length}
        self.turn_table = TurnTable(options, counts, indexes)
        self.odds = DrawOdds(options, seats)
        self.target = lru_cache(CACHE_SIZE)(self._target)

    def words_near(self, tiles: Iterable[str], length: int, letters: int) -> int:
        """How many known words of this length a hand could make with this many more letters."""
        hand = HandBits.of(tiles)
        groups = (group for group in self.by_length if group.index.length == length)
        held = length - letters - hand.jokers
        return sum(
            group.index.matches(hand.letters).at_least(held, group.known).bit_count()
            for group in groups
        )

    def _target(self, word: str) -> TargetWord:
        options = self.options
        points = sum(map(options.letter_values.__getitem__, word)) + options.bonuses[len(word)]
        return TargetWord(with_letters(0, word), len(word), points, word)


# Enough for two full tables of different levels. Each grows to some megabytes with use.
_cached_model = lru_cache(12)(PlayerModel)


def player_model(view: ScribbleView, vocabulary: Vocabulary, skill: Skill) -> PlayerModel:
    """A list that does not say how common its words are is known in full."""
    lexicon, tier, longest = vocabulary
    tier = tier if lexicon.tiers else None
    indexes = tuple(index for index in length_indexes(lexicon) if index.length <= longest)
    avoided, seats = avoided_words(view, lexicon), len(view.active)
    return _cached_model(indexes, skill, tier, avoided, view.options, seats)


def _noticed(index: LengthIndex, skill: Skill) -> int:
    """A sample that favours common words. It is fixed, so a word is not forgotten half built."""
    if index.length <= skill.comfortable:
        return index.everything
    if index.length > skill.longest:
        return 0
    random = Random(index.length)
    noticed = index.up_to_tier(FAMILIAR_TIER) | random.getrandbits(index.size)
    for _ in range(index.length - skill.comfortable):
        noticed &= random.getrandbits(index.size)
    return noticed
