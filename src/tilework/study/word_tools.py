"""Looking words up: validity and meaning, hooks, anagrams and patterns.

All of them honour the lexicon's house words.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tilework.errors import BadInput
from tilework.text import clean, quoted
from tilework.words import BLANK, ENGLISH, Definition, Lexicon, TileSet, define, fold
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD, encode

_LONGEST_QUERY = 100
_ANY_ONE = str.maketrans("._", BLANK * 2)  # unlike ?, these need no quoting in a shell


@dataclass(frozen=True)
class WordReport:
    """What is known of one word. A hook is a tile that makes another word before or after it."""

    word: str
    valid: bool
    definition: Definition | None
    front_hooks: tuple[str, ...]
    back_hooks: tuple[str, ...]
    house: Literal["allowed", "banned"] | None


@dataclass(frozen=True)
class Found:
    """A word that a search found. In ``tiles``, a blank is the lower case of its letter."""

    word: str
    tiles: tuple[str, ...]


def look_up(text: str, lexicon: Lexicon) -> WordReport:
    """Any text gets an answer: what is not a word is simply not valid."""
    word = _normalise(text, lexicon.tiles)
    valid = word in lexicon
    letters = lexicon.tiles.letters
    return WordReport(
        word=word,
        valid=valid,
        definition=define(word) if valid and lexicon.tiles == ENGLISH else None,
        front_hooks=tuple(tile for tile in letters if _is_hook(tile + word, word, lexicon)),
        back_hooks=tuple(tile for tile in letters if _is_hook(word + tile, word, lexicon)),
        house=_house_ruling(word, lexicon),
    )


def _house_ruling(word: str, lexicon: Lexicon) -> Literal["allowed", "banned"] | None:
    if word in lexicon.banned:
        return "banned"
    return "allowed" if word in lexicon.allowed else None


def anagrams(letters: str, lexicon: Lexicon, *, shorter: bool = False) -> list[Found]:
    """Words that use all these tiles, or with ``shorter`` any of them; the longest first.

    A blank is ``?``, ``.``, ``_`` or, as in Scribble, ``*``.
    """
    tiles = lexicon.tiles
    rack = _codes(_normalise(letters, tiles).replace("*", BLANK), tiles)
    if not SHORTEST_WORD <= len(rack) <= LONGEST_WORD:
        raise BadInput(f"Give {SHORTEST_WORD} to {LONGEST_WORD} letters, with ? for a blank.")
    blanks = rack.count(0)
    found = []
    for length in range(len(rack), SHORTEST_WORD - 1, -1) if shorter else [len(rack)]:
        # Deleting the rack's letters is quick, and rules out nearly every word.
        likely = (w for w in _words(lexicon, length) if len(w.translate(None, rack)) <= blanks)
        for word in sorted(likely):
            spelt = _spelt_from(rack, word, tiles)
            if sum(tile.islower() for tile in spelt) <= blanks:
                found.append(Found("".join(spelt).upper(), spelt))
    return found


def matches(pattern: str, lexicon: Lexicon) -> list[Found]:
    """Words that fit a pattern, the shortest first. ``?`` is any one tile and ``*`` any run."""
    tiles = lexicon.tiles
    pieces = [_codes(piece, tiles) for piece in _normalise(pattern, tiles).split("*")]
    fits = _pattern_regex(pieces).fullmatch
    fixed = sum(map(len, pieces))
    found = []
    for length in range(max(fixed, 1), (LONGEST_WORD if pieces[1:] else fixed) + 1):
        for word in sorted(filter(fits, _words(lexicon, length))):
            spelt = tuple([tiles.faces[code] for code in word])
            found.append(Found("".join(spelt), spelt))
    return found


def _normalise(text: str, tiles: TileSet) -> str:
    if len(text) > _LONGEST_QUERY:
        raise BadInput(f"{quoted(text)} is too long: a word has at most {LONGEST_WORD} letters.")
    if not (typed := clean(text)):
        raise BadInput("There is nothing to look up: give some letters.")
    return fold(typed, tiles).upper()


def _codes(text: str, tiles: TileSet) -> bytes:
    split = tiles.split(text.translate(_ANY_ONE).replace(" ", ""))
    return bytes(tiles.codes[tile] for tile in split)


def _is_hook(longer: str, word: str, lexicon: Lexicon) -> bool:
    # In Spanish, C before HIPO makes the tile CH, and so hooks nothing.
    if longer not in lexicon:
        return False
    try:
        return len(lexicon.tiles.split(longer)) == len(lexicon.tiles.split(word)) + 1
    except BadInput:
        return False


def _words(lexicon: Lexicon, length: int) -> Iterator[bytes]:
    allowed = {encode(word, lexicon.tiles) for word in lexicon.allowed}
    banned = {encode(word, lexicon.tiles) for word in lexicon.banned}
    overruled = allowed | banned
    yield from (word for word in lexicon.encoded(length) if word not in overruled)
    yield from (word for word in allowed - banned if word and len(word) == length)


def _spelt_from(rack: bytes, word: bytes, tiles: TileSet) -> tuple[str, ...]:
    """The word's tiles, in lower case wherever the rack has run out of the letter."""
    return tuple(
        tiles.faces[code]
        if word.count(code, 0, at) < rack.count(code)
        else tiles.faces[code].lower()
        for at, code in enumerate(word)
    )


def _pattern_regex(pieces: list[bytes]) -> re.Pattern[bytes]:
    first, *rest = (
        b"".join(re.escape(bytes([code])) if code else b"." for code in piece) for piece in pieces
    )
    # Atomic groups: with backtracking, a pattern of many stars would take exponential time.
    middle = b"".join(b"(?>.*?%b)" % piece for piece in rest[:-1])
    return re.compile(first + middle + (b".*" + rest[-1] if rest else b""), re.DOTALL)
