"""Multisets of letters as bitmasks.

Each copy of a letter has a bit of its own, a *slot*: the first E, the second E, and so on. Then
``word & ~hand`` is what a hand lacks for a word, and ``hand & ~word`` is what it leaves over.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tilework.games.scribble.options import ALPHABET, JOKER

Letters = tuple[str, ...]

# A letter's first slot is its code in a word list; each further copy is this many bits up.
STRIDE = len(ALPHABET)
FIRST_SLOT = {tile: 1 << code for code, tile in enumerate(ALPHABET)}


def with_letters(letters: int, more: Iterable[str]) -> int:
    """The bitmask with these letters added. Jokers are skipped."""
    for tile in more:
        if tile != JOKER:
            slot = FIRST_SLOT[tile]
            while letters & slot:
                slot <<= STRIDE
            letters |= slot
    return letters


def slots(letters: int) -> Iterator[int]:
    while letters:
        slot = letters & -letters
        yield slot
        letters ^= slot


def letter_of(slot: int) -> str:
    return ALPHABET[(slot.bit_length() - 1) % STRIDE]


def spelled(letters: int) -> list[str]:
    tiles = []
    while letters:
        position = letters.bit_length() - 1
        tiles.append(ALPHABET[position % STRIDE])
        letters ^= 1 << position
    return tiles


class HandBits(NamedTuple):
    """A hand: the bitmask of its letters, its number of jokers, and its number of tiles."""

    letters: int
    jokers: int
    size: int

    @classmethod
    def of(cls, tiles: Iterable[str]) -> "HandBits":
        tiles = tuple(tiles)
        return cls(with_letters(0, tiles), tiles.count(JOKER), len(tiles))

    def plus(self, tile: str) -> "HandBits":
        return HandBits(
            with_letters(self.letters, tile), self.jokers + (tile == JOKER), self.size + 1
        )

    def minus(self, tile: str) -> "HandBits":
        if tile == JOKER:
            return HandBits(self.letters, self.jokers - 1, self.size - 1)
        last_copy = (with_letters(self.letters, tile) ^ self.letters) >> STRIDE
        return HandBits(self.letters ^ last_copy, self.jokers, self.size - 1)

    def spending(self, word: int) -> "HandBits":
        """What is kept after making a word of these letters."""
        lacking = (word & ~self.letters).bit_count()
        kept = with_letters(0, spelled(self.letters & ~word))
        return HandBits(kept, self.jokers - lacking, self.size - word.bit_count())
