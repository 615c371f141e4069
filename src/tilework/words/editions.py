"""The earlier editions of Tilework's own list, which saved games name by checksum."""

import tomllib
from bisect import bisect_left
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tilework.words.bundled import DATA
from tilework.words.lexicon import RAREST_TIER, Lexicon


class Edition(NamedTuple):
    """``added`` and ``removed`` are the words, between spaces, that the next edition changed."""

    checksum: str
    added: str
    removed: str


@cache
def earlier_editions() -> tuple[Edition, ...]:
    """The newest first."""
    record = tomllib.loads((DATA / "editions.toml").read_text("utf-8"))
    return tuple(Edition(**entry) for entry in reversed(record["editions"]))


def reverted(lexicon: Lexicon, edition: Edition) -> Lexicon:
    """The edition's words, given the list that followed it, whose tiers they keep."""
    packed = {length: bytearray(block) for length, block in lexicon.packed.items()}
    tiers = {length: bytearray(row) for length, row in lexicon.tiers.items()}
    for word in edition.added.split() + edition.removed.split():
        codes, length = bytearray(lexicon.tiles.codes[letter] for letter in word), len(word)
        block = packed[length]
        index = bisect_left(
            range(0, len(block), length), codes, key=lambda start: block[start : start + length]
        )
        start = index * length
        if block.startswith(codes, start):
            del block[start : start + length], tiers[length][index]
        else:
            block[start:start] = codes
            tiers[length].insert(index, RAREST_TIER)
    return replace(
        lexicon,
        packed={length: bytes(block) for length, block in packed.items()},
        tiers={length: bytes(row) for length, row in tiers.items()},
    )
