"""Which words an engine knows, and the cache file that holds their GADDAG."""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import compress
from pathlib import Path

from tilework import paths
from tilework.engine.lexicon.gaddag import Gaddag, build_gaddag
from tilework.words import Lexicon
from tilework.words.lexicon import RAREST_TIER, encode

FORMAT_VERSION = 1  # raise it when the nodes' layout changes
_DIGEST_SIZE = hashlib.sha256().digest_size


class Vocabulary:
    """A list with its house words applied, less those rarer than ``max_tier`` if it has tiers.

    With ``all_twos``, it keeps every two-letter word however rare.
    """

    def __init__(
        self, lexicon: Lexicon, max_tier: int | None = None, all_twos: bool = False
    ) -> None:
        self.lexicon = lexicon
        limited = max_tier is not None and max_tier < RAREST_TIER and lexicon.tiers
        self.max_tier = max_tier if limited else None
        self.all_twos = bool(limited and all_twos)
        self.added = frozenset() if limited else lexicon.allowed - lexicon.banned
        self.key = (lexicon.checksum, self.max_tier, self.all_twos, self.added, lexicon.banned)

    @property
    def path(self) -> Path:
        """Every set of house words shares one file, so that old ones do not pile up."""
        tier = "" if self.max_tier is None else f"-tier{self.max_tier}"
        tier += "-twos" * self.all_twos
        house = "-house" if self.added or self.lexicon.banned else ""
        return paths.cache_dir() / f"{self.lexicon.checksum}{tier}{house}.graph"

    def text(self) -> bytes:
        """The words as tile codes, each followed by a 0."""
        parts = [self._text_of(length) for length in sorted(self.lexicon.packed)]
        text = b"".join([b"\0", *parts])
        for codes in self._encoded(self.lexicon.banned):
            text = text.replace(b"\0" + codes + b"\0", b"\0")
        return text[1:] + b"".join(codes + b"\0" for codes in self._encoded(self.added))

    def cached_graph(self) -> Gaddag | None:
        """The graph on disk, unless it is missing, damaged or built from other words."""
        try:
            with self.path.open("rb") as file:
                stored, data = file.read(_DIGEST_SIZE), file.read()
        except OSError:
            return None
        return Gaddag(data) if stored == self._digest(data) else None

    def graph(self, progress: Callable[[float], None] | None = None) -> Gaddag:
        graph = self.cached_graph()
        if graph is None:
            graph = build_gaddag(self.text(), progress)
            with suppress(OSError):  # without a cache it is only slower to start
                paths.write_atomically(self.path, self._digest(graph.data) + graph.data)
        return graph

    def _digest(self, data: bytes) -> bytes:
        house = sorted(self.added), sorted(self.lexicon.banned)
        identity = FORMAT_VERSION, sys.byteorder, self.lexicon.checksum, self.max_tier, house
        digest = hashlib.sha256(ascii(identity).encode())
        if self.max_tier is not None:
            digest.update(b"twos" * self.all_twos)
            for length in sorted(self.lexicon.tiers):
                digest.update(self.lexicon.tiers[length])
        digest.update(data)
        return digest.digest()

    def _text_of(self, length: int) -> bytes | bytearray:
        block = self.lexicon.packed[length]
        if self.max_tier is not None and not (self.all_twos and length == 2):
            wanted = (tier <= self.max_tier for tier in self.lexicon.tiers[length])
            starts = compress(range(0, len(block), length), wanted)
            block = b"".join([block[start : start + length] for start in starts])
        text = bytearray(len(block) // length * (length + 1))
        for place in range(length):
            text[place :: length + 1] = block[place::length]
        return text

    def _encoded(self, words: frozenset[str]) -> list[bytes]:
        return [codes for word in sorted(words) if (codes := encode(word, self.lexicon.tiles))]
