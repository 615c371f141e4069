"""Scanning a packed word list for the words that fit a rack or a pattern.

Words are tested a batch at a time by SWAR: a column of letters becomes one big integer with a byte
for each word, so a single operation tests the whole batch. Only the words kept become objects.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, islice
from typing import NamedTuple

from tilework.words import Lexicon, TileSet
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD, encode

# Each is about a millisecond of work at most.
_TESTED_AT_ONCE = 2048
_SPELT_AT_ONCE = 64
_ANY = 0  # the blank's code


@dataclass(frozen=True)
class Found:
    """A word that a search found. In ``tiles``, a blank is the lower case of its letter."""

    word: str
    tiles: tuple[str, ...]


class SearchResult(NamedTuple):
    """``total`` counts every word that fits, however few of them ``words`` holds."""

    total: int
    words: list[Found]


@dataclass(frozen=True)
class RackQuery:
    """Words that use all these tile codes, or with ``shorter`` any of them; the longest first."""

    rack: bytes
    shorter: bool

    @property
    def lengths(self) -> Sequence[int]:
        return range(len(self.rack), SHORTEST_WORD - 1, -1) if self.shorter else [len(self.rack)]

    def fits(self, columns: list[bytes]) -> bytes:
        """A byte for each word: 1 if it fits, else 0."""
        size, needed = len(columns[0]), len(columns) - self.rack.count(_ANY)
        if needed <= 0:
            return b"\1" * size
        used = 0
        for code, held in Counter(self.rack).items():
            if code != _ANY:
                copies = sum(_where(column, code) for column in columns).to_bytes(size)
                used += int.from_bytes(copies.translate(_capped_at(held)))
        return used.to_bytes(size).translate(_at_least(needed))

    def spell(self, word: bytes, tiles: TileSet) -> tuple[str, ...]:
        """The word's tiles, in lower case wherever the rack has run out of the letter."""
        return tuple(
            tiles.faces[code]
            if word.count(code, 0, at) < self.rack.count(code)
            else tiles.faces[code].lower()
            for at, code in enumerate(word)
        )


@dataclass(frozen=True)
class PatternQuery:
    """Words made of these pieces, with any run of tiles between each two; the shortest first."""

    pieces: tuple[bytes, ...]

    @property
    def lengths(self) -> Sequence[int]:
        fixed = sum(map(len, self.pieces))
        longest = LONGEST_WORD if self.pieces[1:] else min(fixed, LONGEST_WORD)
        return range(max(fixed, 1), longest + 1)

    def fits(self, columns: list[bytes]) -> bytes:
        """A byte for each word: 1 if it fits, else 0."""
        size, codes = len(columns[0]), b"".join(self.pieces)
        spare = len(columns) - len(codes)
        # Dynamic programming: alive[n] has the words that fit so far with n tiles in the runs.
        alive = [int.from_bytes(b"\1" * size)] + [0] * spare
        start = 0
        for number, piece in enumerate(self.pieces):
            if number:
                for skipped in range(spare):
                    alive[skipped + 1] |= alive[skipped]
            for at, code in enumerate(piece, start):
                if code != _ANY:
                    alive = [w and w & _where(columns[at + n], code) for n, w in enumerate(alive)]
            start += len(piece)
        return alive[spare].to_bytes(size)

    def spell(self, word: bytes, tiles: TileSet) -> tuple[str, ...]:
        return tuple([tiles.faces[code] for code in word])


Query = RackQuery | PatternQuery


def search(
    query: Query,
    lexicon: Lexicon,
    *,
    limit: int | None = None,
    hidden: frozenset[str] = frozenset(),
    checkpoint: Callable[[], object] = lambda: None,
) -> SearchResult:
    """The words that fit, with house words applied.

    Args:
        limit: the most words to return. Beyond them, memory does not grow with the list.
        hidden: words to leave out, even of the total.
        checkpoint: called before each small step. It may wait, or raise to end the search.
    """
    tiles, excluded = lexicon.tiles, lexicon.banned | hidden
    overruled = _encoded(lexicon.allowed | excluded, tiles)
    allowed = _encoded(lexicon.allowed - excluded, tiles)
    total, kept = 0, list[bytes]()
    for length in query.lengths:
        room = None if limit is None else limit - len(kept)
        words: list[bytes] = []
        listed = lexicon.packed.get(length, b""), overruled.get(length, [])
        for block, skipped in (listed, (b"".join(allowed.get(length, [])), [])):
            first: list[bytes] = []
            for batch in _batches(block, length):
                checkpoint()
                flags = bytearray(query.fits([batch[at::length] for at in range(length)]))
                for index in _indexes_of(skipped, batch, length):
                    flags[index] = 0
                total += flags.count(1)
                starts = compress(range(0, len(batch), length), flags)
                wanted = None if room is None else room - len(first)
                first += [batch[start : start + length] for start in islice(starts, wanted)]
            words += first
        kept += sorted(words)[:room]
    found = []
    for number, word in enumerate(kept):
        if number % _SPELT_AT_ONCE == 0:
            checkpoint()
        spelt = query.spell(word, tiles)
        found.append(Found("".join(spelt).upper(), spelt))
    return SearchResult(total, found)


def _batches(block: bytes, length: int) -> Iterator[bytes]:
    step = _TESTED_AT_ONCE * length
    return (block[start : start + step] for start in range(0, len(block), step))


def _indexes_of(words: list[bytes], batch: bytes, length: int) -> Iterable[int]:
    """Where any of these words are in a batch. Both are sorted."""
    starts = range(0, len(batch), length)
    for word in islice(words, bisect_left(words, batch[:length]), None):
        index = bisect_left(starts, word, key=lambda start: batch[start : start + length])
        if index == len(starts):
            return
        if batch.startswith(word, starts[index]):
            yield index


@lru_cache(16)
def _encoded(words: frozenset[str], tiles: TileSet) -> dict[int, list[bytes]]:
    """Sorted, for each length."""
    by_length: dict[int, list[bytes]] = {}
    for codes in sorted({codes for word in words if (codes := encode(word, tiles))}):
        by_length.setdefault(len(codes), []).append(codes)
    return by_length


def _where(column: bytes, code: int) -> int:
    return int.from_bytes(column.translate(_equal_to(code)))


@cache
def _equal_to(code: int) -> bytes:
    return bytes(byte == code for byte in range(256))


@cache
def _at_least(least: int) -> bytes:
    return bytes(byte >= least for byte in range(256))


@cache
def _capped_at(most: int) -> bytes:
    return bytes(min(byte, most) for byte in range(256))
