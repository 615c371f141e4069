"""What English words mean, offline: our own glosses first, then WordNet's."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tilework.words.dictionary import COARSE, MINOR, Entry, own_entries, wordnet_entries
from tilework.words.english import offensive_words
from tilework.words.inflections import INFLECTED_PARTS, possible_bases
from tilework.words.lexicon import LONGEST_WORD

_MOST_SENSES = 3
_LINE_LENGTH = 180
_BRIEF_SENSES = 2
_BRIEF_LENGTH = 120


@dataclass(frozen=True)
class Sense:
    """One meaning. ``base`` is the word it belongs to, if that is not the word looked up."""

    part: str
    gloss: str
    base: str | None = None

    def __str__(self) -> str:
        label = f"{self.part}, from {self.base}" if self.base else self.part
        return f"({label}) {self.gloss}"


@dataclass(frozen=True)
class Definition:
    """A word and its main meanings, the likeliest first. ``str()`` gives a line's worth."""

    word: str
    senses: tuple[Sense, ...]

    @property
    def base(self) -> str | None:
        """The word that this one is a form of: CAT for CATS."""
        return self.senses[0].base

    def __str__(self) -> str:
        return _line(self.senses, _LINE_LENGTH)


class _Labelled(NamedTuple):
    sense: Sense
    label: str


def define(word: str) -> Definition | None:
    """The meaning of an English word, in any case, or None if we have none.

    A sexual or insulting sense is given only for a word that has no other.
    """
    found = _senses(word)
    senses = [sense for sense, label in found if label != COARSE] or [sense for sense, _ in found]
    return Definition(word.strip().upper(), tuple(senses[:_MOST_SENSES])) if senses else None


def brief_meaning(word: str) -> str | None:
    """What may be shown unasked: the everyday sense, and another if it is as common.

    None for an offensive word, and for one with only sexual or insulting senses.
    """
    polite = [found for found in _senses(word) if found.label != COARSE]
    if not polite or word.upper() in offensive_words():
        return None
    first, *others = polite
    senses = (first.sense, *(sense for sense, label in others if label != MINOR))
    return _line(senses[:_BRIEF_SENSES], _BRIEF_LENGTH)


def _line(senses: tuple[Sense, ...], length: int) -> str:
    line = str(senses[0])
    for sense in senses[1:]:
        if len(line) + len(str(sense)) > length:
            break
        line += f"; {sense}"
    return line


def _senses(text: str) -> list[_Labelled]:
    word = text.strip().lower()
    if len(word) > LONGEST_WORD or not re.fullmatch("[a-z]{2,}", word):
        return []
    listed = [found for entry in _entries(word) if (found := _listed_sense(entry))]
    # Our own entry for a base may leave out a rare part of speech that WordNet has.
    return listed or _inflected_senses(word, _entries) or _inflected_senses(word, wordnet_entries)


def _entries(word: str) -> list[Entry]:
    return own_entries(word) or wordnet_entries(word)


def _listed_sense(entry: Entry) -> _Labelled | None:
    if not entry.gloss.startswith("="):
        return _Labelled(Sense(entry.part, entry.gloss), entry.label)
    base = entry.gloss[1:]
    for meant in (*own_entries(base), *wordnet_entries(base)):
        if _defines(meant, entry.part):
            return _as_form_of(meant, COARSE if meant.label == COARSE else entry.label)
    return None


def _inflected_senses(word: str, entries: Callable[[str], list[Entry]]) -> list[_Labelled]:
    """For each part of speech, the likeliest base's sense, in the order that the base has them."""
    ranked = []
    for part in INFLECTED_PARTS:
        senses = (
            (rank, _as_form_of(entry, entry.label))
            for base in possible_bases(word, part)
            for rank, entry in enumerate(entries(base))
            if _defines(entry, part)
        )
        if found := next(senses, None):
            ranked.append(found)
    return [found for _, found in sorted(ranked, key=lambda pair: pair[0])]


def _defines(entry: Entry, part: str) -> bool:
    return entry.part == part and not entry.gloss.startswith("=")


def _as_form_of(entry: Entry, label: str) -> _Labelled:
    return _Labelled(Sense(entry.part, entry.gloss, entry.word.upper()), label)
