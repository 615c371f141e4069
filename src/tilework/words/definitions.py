"""What English words mean, offline: our own glosses first, then WordNet's."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from tilework.words.bundled import DATA, data_lines
from tilework.words.lexicon import LONGEST_WORD

if TYPE_CHECKING:
    from zipfile import ZipFile

_MOST_SENSES = 3
_LINE_LENGTH = 180

# For each part of speech, the endings of inflected words and what replaces each in the base.
# Restoring a silent E comes first, so that HOPING is HOPE and not HOP.
_PLURALS = [("(?<!s)s", ""), ("(?<=[sxzo])es|(?<=[cs]h)es", ""), ("ies", "y")]
_TENSES = [("ed|ing", "e"), ("ed|ing", ""), ("ied", "y"), (r"(.)\1(ed|ing)", r"\1")]
_ENDINGS = {
    "verb": [*_PLURALS, *_TENSES],
    "noun": [*_PLURALS, ("men", "man")],
    "adj": [("e(r|st)", "e"), ("e(r|st)", ""), ("ie(r|st)", "y")],
}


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
        line = str(self.senses[0])
        for sense in self.senses[1:]:
            if len(line) + len(str(sense)) > _LINE_LENGTH:
                break
            line += f"; {sense}"
        return line


def define(word: str) -> Definition | None:
    """The meaning of an English word, in any case, or None if we have none."""
    word = word.strip().lower()
    if len(word) > LONGEST_WORD or not re.fullmatch("[a-z]{2,}", word):
        return None
    senses = list(_listed_senses(word))
    if word not in _glosses():
        # A word with its own entry counts as inflected only in another part of speech, and never
        # as a comparative: BUILDING is a form of BUILD, but SEED is not of SEE, nor OFFER of OFF.
        taken = {"adj", *(sense.part for sense in senses)} if senses else set()
        senses += [sense for sense in _inflected_senses(word) if sense.part not in taken]
    return Definition(word.upper(), tuple(senses[:_MOST_SENSES])) if senses else None


def page_name(word: str) -> str:
    """The member of the WordNet archive that holds a word. Only the pages in use are unpacked."""
    return f"{word[:2]}.tsv"


def _listed_senses(word: str) -> Iterator[Sense]:
    for part, gloss in _entries(word):
        sense = _as_form_of(gloss[1:], part) if gloss.startswith("=") else Sense(part, gloss)
        if sense:
            yield sense


def _inflected_senses(word: str) -> list[Sense]:
    senses = []
    for part, endings in _ENDINGS.items():
        bases = [re.sub(f"(?:{ending})$", instead, word) for ending, instead in endings]
        found = (_as_form_of(base, part) for base in bases if base != word and len(base) > 1)
        senses += list(filter(None, found))[:1]
    return sorted(senses, key=_rank_in_base)


def _rank_in_base(sense: Sense) -> int:
    return [part for part, _ in _entries((sense.base or "").lower())].index(sense.part)


def _as_form_of(base: str, part: str) -> Sense | None:
    for entry_part, gloss in _entries(base):
        if entry_part == part and not gloss.startswith("="):
            return Sense(part, gloss, base.upper())
    return None


def _entries(word: str) -> list[tuple[str, str]]:
    """Part of speech and gloss. An irregular form has ``=`` and its base word for a gloss."""
    entries = _glosses().get(word) or _wordnet_entries(word)
    return [(part, _tidy(gloss)) for part, gloss in entries]


@cache
def _glosses() -> dict[str, list[tuple[str, str]]]:
    return _by_word(data_lines("glosses.tsv"))


def _wordnet_entries(word: str) -> list[tuple[str, str]]:
    page, key, lines = _page(page_name(word)), f"\n{word}\t".encode(), []
    at = page.find(key)
    while at >= 0:
        end = page.index(b"\n", at + 1)
        lines.append(page[at + 1 : end].decode())
        at = page.find(key, end)
    return _by_word(lines).get(word, [])


@cache
def _page(name: str) -> bytes:
    """With a newline before every line. Left unparsed, all the pages together take under 5 MB."""
    archive = _archive()
    return b"\n" + archive.read(name) if name in archive.namelist() else b""


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile  # slow to import, and most commands define nothing

    return ZipFile(io.BytesIO((DATA / "wordnet.zip").read_bytes()))


def _by_word(lines: list[str]) -> dict[str, list[tuple[str, str]]]:
    entries: dict[str, list[tuple[str, str]]] = {}
    for line in lines:
        word, part, gloss = line.split("\t")
        entries.setdefault(word, []).append((part, gloss))
    return entries


def _tidy(gloss: str) -> str:
    """A few of WordNet's have a space on the wrong side of a bracket or a semicolon."""
    return re.sub(r"(?<=\() | (?=[;)])", "", re.sub(r" \)(?=\w)", ") ", gloss))
