"""A word list indexed by the letters that each word holds.

A set of words is a bitset: bit *i* of one big integer stands for word *i*, so a single integer
operation tests every word of a length.
"""

from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from tilework.analysis.scribble.letters import STRIDE, letter_of, slots
from tilework.games.scribble.options import ALPHABET, FULL_HAND, SHORTEST_WORD
from tilework.words import Lexicon
from tilework.words.lexicon import RAREST_TIER

_CODES = range(len(ALPHABET))
_CODE_BITS = [
    frozenset(code for code in _CODES if code >> place & 1)
    for place in reversed(range(_CODES[-1].bit_length()))
]
_FACES = "".join(ALPHABET).encode()
_TO_TEXT = bytes.maketrans(bytes(_CODES), _FACES)
_TO_CODES = bytes.maketrans(_FACES, bytes(_CODES))


def members(words: int) -> Iterator[int]:
    while words:
        position = words.bit_length() - 1
        yield position
        words ^= 1 << position


def where(column: bytes, wanted: range | frozenset[int]) -> int:
    """The bitset of the positions in ``column`` that hold a wanted byte."""
    return int(column.translate(_digits(wanted))[::-1] or b"0", 2)


@lru_cache(64)
def _digits(wanted: Container[int]) -> bytes:
    return bytes(b"01"[byte in wanted] for byte in range(256))


class WordCounters:
    """A bit-sliced counter for each word: ``planes[k]`` has the words whose count has bit *k*."""

    __slots__ = ("planes",)

    def __init__(self, planes: list[int] | None = None) -> None:
        self.planes = planes or []

    def count(self, words: int, place: int = 0) -> None:
        """Add ``2 ** place`` to each of these words."""
        planes = self.planes
        while words:
            if place >= len(planes):
                planes += [0] * (place - len(planes)) + [words]
                return
            planes[place], words = planes[place] ^ words, planes[place] & words
            place += 1

    def add(self, words: int, amount: int) -> None:
        for place in members(amount):
            self.count(words, place)

    def at_least(self, amount: int, among: int) -> int:
        """The bitset of those words among ``among`` whose count is this or more."""
        if amount <= 0:
            return among
        if amount >> len(self.planes):
            return 0
        lowest = (amount & -amount).bit_length() - 1
        words = self.planes[lowest]
        for place in range(lowest + 1, len(self.planes)):
            plane = self.planes[place]
            words = words & plane if amount >> place & 1 else words | plane
        return words & among

    def highest(self, number: int, among: int) -> list[int]:
        """The positions of up to ``number`` words with the highest counts, in no order."""
        chosen: list[int] = []
        if among.bit_count() > number:
            for plane in reversed(self.planes):
                higher = among & plane
                if len(chosen) + higher.bit_count() >= number:
                    among = higher
                else:
                    chosen += members(higher)
                    among ^= higher
        return [*chosen, *islice(members(among), number - len(chosen))]


class LengthIndex:
    """The words of one length: the list's own in order, then house words.

    Attributes:
        holding: for each slot (see `letters`), the bitset of the words that use it.
    """

    def __init__(self, length: int, listed: bytes, tiers: bytes, house: tuple[str, ...]) -> None:
        self.length = length
        self._listed = range(len(listed) // length)  # the positions of the list's own words
        self._house = house
        codes = listed + "".join(house).encode().translate(_TO_CODES)
        self._text = codes.translate(_TO_TEXT).decode()
        self.size = len(codes) // length
        self.everything = (1 << self.size) - 1
        self.tiers = tiers.ljust(self.size, bytes([RAREST_TIER]))
        self.holding: dict[int, int] = {}
        for place in range(length):
            for code, words in enumerate(self._by_code(codes[place::length])):
                slot = 1 << code
                while words:
                    before = self.holding.get(slot, 0)
                    self.holding[slot] = before | words
                    words &= before
                    slot <<= STRIDE

    def word(self, position: int) -> str:
        return self._text[position * self.length : (position + 1) * self.length]

    def set_of(self, words: Iterable[str]) -> int:
        """The bitset of these words. Any that are not in the index are ignored."""
        found = 0
        for word in words:
            if word in self._house:
                found |= 1 << len(self._listed) + self._house.index(word)
            elif len(word) == self.length:
                position = bisect_left(self._listed, word, key=self.word)
                found |= (self.word(position) == word) << position
        return found

    def up_to_tier(self, tier: int | None) -> int:
        return self.everything if tier is None else where(self.tiers, range(tier + 1))

    def matches(self, letters: int, so_far: WordCounters | None = None) -> WordCounters:
        """How many of these letters each word uses."""
        counters = WordCounters(so_far.planes.copy() if so_far else None)
        for slot in slots(letters):
            counters.count(self.holding.get(slot, 0))
        return counters

    def points(self, values: Mapping[str, int], letters: int | None = None) -> WordCounters:
        """The value of each word's letters, or of those among ``letters``."""
        counters = WordCounters()
        for slot in self.holding if letters is None else slots(letters):
            counters.add(self.holding.get(slot, 0), values[letter_of(slot)])
        return counters

    def _by_code(self, column: bytes) -> list[int]:
        """A bitset for each letter code in one column, made by splitting on each bit in turn."""
        groups = [self.everything]
        for wanted in _CODE_BITS:
            plane = where(column, wanted)
            groups = [part for group in groups for part in (group ^ group & plane, group & plane)]
        return groups


_cached_index = lru_cache(4 * FULL_HAND)(LengthIndex)  # for four lists


def length_indexes(lexicon: Lexicon) -> tuple[LengthIndex, ...]:
    """An index for each length that a hand can spell. Each is cached."""
    lengths = range(SHORTEST_WORD, FULL_HAND + 1)
    listed = lexicon.with_house_words((), ()) if lexicon.allowed else lexicon
    house = sorted(word for word in lexicon.allowed if word not in listed)
    return tuple(
        _cached_index(
            length,
            lexicon.packed.get(length, b""),
            lexicon.tiers.get(length, b""),
            tuple(word for word in house if len(word) == length),
        )
        for length in lengths
    )
