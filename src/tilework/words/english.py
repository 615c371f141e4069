"""Tilework's own English list, and the labels that other English lists take from it."""

from dataclasses import replace
from functools import cache

from tilework.errors import StorageError
from tilework.words.bundled import DATA, data_lines
from tilework.words.lexicon import RAREST_TIER, Lexicon
from tilework.words.lexicon_file import DamagedLexicon, read_lexicon
from tilework.words.tiles import ENGLISH

DEFAULT_LEXICON = "tilework"
# Looking up fewer than this one by one is quicker than indexing our own words of their length.
_FEW_WORDS = 500


@cache
def default_lexicon() -> Lexicon:
    try:
        return with_offensive_words(read_lexicon((DATA / "english.words").read_bytes()))
    except (OSError, DamagedLexicon) as error:
        raise StorageError("Tilework's own word list is damaged: install it again.") from error


def bundled_lexicon(checksum: str) -> Lexicon | None:
    """Tilework's own list, if it has this checksum."""
    return default_lexicon() if checksum == default_lexicon().checksum else None


def with_offensive_words(lexicon: Lexicon) -> Lexicon:
    """The list with its offensive words marked, if it is English."""
    if lexicon.tiles != ENGLISH:
        return lexicon
    return replace(lexicon, offensive=frozenset(filter(lexicon.__contains__, offensive_words())))


def with_tiers(lexicon: Lexicon) -> Lexicon:
    """The list with each word's tier taken from our own list, if it is English."""
    if lexicon.tiles != ENGLISH:
        return lexicon
    return replace(lexicon, tiers={length: _tiers(lexicon, length) for length in lexicon.packed})


def _tiers(lexicon: Lexicon, length: int) -> bytes:
    ours, words = default_lexicon(), list(lexicon.encoded(length))
    if len(words) < _FEW_WORDS:
        return bytes(ours.tier("".join(ENGLISH.faces[code] for code in word)) for word in words)
    known = dict(zip(ours.encoded(length), ours.tiers[length], strict=True))
    return bytes([known.get(word, RAREST_TIER) for word in words])


@cache
def offensive_words() -> frozenset[str]:
    return frozenset(" ".join(data_lines("offensive.txt")).upper().split())
