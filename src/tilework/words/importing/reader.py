"""Turning a word list as people have it into a `Lexicon`, with an account of what was left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.english import with_offensive_words, with_tiers
from tilework.words.importing.content import MAX_LINES, declared_encoding, decoded, unzipped
from tilework.words.importing.kwg import kwg_words, looks_like_kwg
from tilework.words.importing.layout import entries
from tilework.words.importing.lines import Case, ListEntry
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD, Lexicon
from tilework.words.tiles import ENGLISH, TileSet, fold

_EXAMPLES = 3
_NO_TILE = 255
# Enough to tell that an entry is too long. Folding a long run of accents takes quadratic time.
_LONGEST_ENTRY = 200
# An English list shorter than this was typed by someone, whose capitals mean nothing.
_SPELL_CHECKER_SIZE = 1_000


class Reason(StrEnum):
    """Why an entry was left out."""

    TITLE = "a title, header or total"
    NOT_A_WORD = "not just letters"
    NO_TILE = "a letter that has no tile"
    TOO_SHORT = f"fewer than {SHORTEST_WORD} tiles"
    TOO_LONG = f"more than {LONGEST_WORD} tiles"
    NAME = "a name or abbreviation, by its capitals"
    REPEAT = "already in the list"


@dataclass
class Dropped:
    """How many entries one reason cost, and the first few. Line 0 stands for a file without any."""

    count: int = 0
    examples: list[ListEntry] = field(default_factory=list)

    def add(self, entry: ListEntry) -> None:
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(entry)


@dataclass(frozen=True)
class Imported:
    lexicon: Lexicon
    dropped: dict[Reason, Dropped]
    folded: int  # entries kept without an accent that has no tile


def read_list(
    content: bytes,
    file_name: str,
    tiles: TileSet = ENGLISH,
    *,
    column: str | None = None,
    keep_capitals: bool = False,
) -> Imported:
    """The words in a file's bytes: text, CSV, JSON or KWG, gzipped or not.

    Raises:
        BadInput: it is damaged or not a word list. The message gives the line and the cause.
    """
    with blaming(file_name):
        content = unzipped(content)
        sieve = _Sieve(tiles)
        named_kwg = file_name.lower().removesuffix(".gz").endswith(".kwg")
        if named_kwg or (looks_like_kwg(content) and not declared_encoding(content)):
            sieve.add_codes(kwg_words(content, tiles))
        else:
            sieve.add_entries(entries(decoded(content, tiles), column))
            if not keep_capitals:
                sieve.drop_names()
        return sieve.result(file_name.partition(".")[0] or "custom")


@contextmanager
def blaming(file_name: str) -> Iterator[None]:
    """Complete a reader's bare cause into a sentence about the file."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"Cannot read the word list {quoted(file_name)}: {error}.") from error


class _Codes(dict[int, int]):
    """A table for `str.translate`, from a one-letter tile to its code."""

    def __missing__(self, _: int) -> int:
        return _NO_TILE


class _Sieve:
    """Words so far, held apart by case until we know whether capitals mark names in this list."""

    def __init__(self, tiles: TileSet) -> None:
        self._tiles = tiles
        self._words: dict[Case, set[bytes]] = {case: set() for case in Case}
        self._seen = {case: Dropped() for case in Case}
        self._dropped: dict[Reason, Dropped] = defaultdict(Dropped)
        self._folded = 0
        # Each tile of several letters is first replaced by a private-use character.
        long_faces = sorted((face for face in tiles.letters if face[1:]), key=len, reverse=True)
        self._stand_ins = {face: chr(0xE000 + tiles.codes[face]) for face in long_faces}
        self._codes = _Codes(
            {ord(self._stand_ins.get(face, face)): tiles.codes[face] for face in tiles.letters}
        )

    def add_codes(self, words: Iterable[bytes]) -> None:
        for codes in words:
            if reason := self._add(codes, Case.UPPER):
                word = "".join(self._tiles.faces[code] for code in codes)
                self._dropped[reason].add(ListEntry(0, word))

    def add_entries(self, found: Iterable[ListEntry]) -> None:
        for entry in found:
            if reason := Reason.TITLE if entry.is_title else self._add_entry(entry):
                self._dropped[reason].add(entry)

    def drop_names(self) -> None:
        """A spell-checker's list is mostly in lower case, and has capitals only for names."""
        counts = Counter({case: seen.count for case, seen in self._seen.items()})
        total = counts.total()
        typed = total < _SPELL_CHECKER_SIZE or counts[Case.UPPER] > 0.05 * total
        if counts[Case.LOWER] < 0.6 * total or (typed and self._tiles == ENGLISH):
            return
        # German gives every noun a capital, so there only abbreviations can be told.
        for case in [Case.UPPER] if self._tiles.name == "German" else [Case.MIXED, Case.UPPER]:
            if self._words.pop(case):
                names = self._dropped[Reason.NAME]
                names.count += self._seen[case].count
                names.examples = sorted(names.examples + self._seen[case].examples)[:_EXAMPLES]

    def result(self, name: str) -> Imported:
        by_length: dict[int, list[bytes]] = defaultdict(list)
        held = sum(map(len, self._words.values()))
        words, *others = sorted(self._words.values(), key=len, reverse=True)
        words.update(*others)
        self._refuse_unless_mostly_words(len(words))
        if held > len(words):
            self._dropped[Reason.REPEAT].count += held - len(words)
        for codes in words:
            by_length[len(codes)].append(codes)
        packed = {length: b"".join(sorted(by_length[length])) for length in sorted(by_length)}
        lexicon = with_offensive_words(with_tiers(Lexicon(name, self._tiles, packed)))
        dropped = {reason: self._dropped[reason] for reason in Reason if reason in self._dropped}
        return Imported(lexicon, dropped, self._folded)

    def _add_entry(self, entry: ListEntry) -> Reason | None:
        word = fold(entry.text[:_LONGEST_ENTRY], self._tiles)
        spelt = word.upper()
        if not spelt.replace("·", "").isalpha():
            return Reason.NOT_A_WORD
        for face, stand_in in self._stand_ins.items():
            spelt = spelt.replace(face, stand_in)
        codes = spelt.translate(self._codes).encode("latin-1")
        if _NO_TILE in codes:
            return Reason.NO_TILE
        # "Haus" may be a noun, but "GmbH" is an abbreviation as much as "ADAC" is.
        case = Case.LOWER if word.islower() else Case.MIXED if word.istitle() else Case.UPPER
        reason = self._add(codes, case)
        if reason is None:
            self._seen[case].add(entry)
            self._folded += word != entry.text
        return reason

    def _add(self, codes: bytes, case: Case) -> Reason | None:
        if len(codes) < SHORTEST_WORD:
            return Reason.TOO_SHORT
        if len(codes) > LONGEST_WORD:
            return Reason.TOO_LONG
        words = self._words[case]
        if codes in words:
            return Reason.REPEAT
        if len(words) >= MAX_LINES:
            raise BadInput(f"it has more than the limit of {MAX_LINES:,} words")
        words.add(codes)
        return None

    def _refuse_unless_mostly_words(self, kept: int) -> None:
        junk = self._dropped.get(Reason.NOT_A_WORD, Dropped())
        foreign = self._dropped.get(Reason.NO_TILE, Dropped())
        if junk.count > kept:
            raise BadInput(f"most of it is not words, such as {example(junk.examples[0])}")
        if foreign.count > kept:
            raise BadInput(
                f"most of it cannot be spelt in {self._tiles.name} tiles, "
                f"such as {example(foreign.examples[0])}"
            )
        if not kept:
            raise BadInput(f"it holds no words of {SHORTEST_WORD} to {LONGEST_WORD} letters")


def example(entry: ListEntry) -> str:
    return quoted(entry.text) + (f" on line {entry.line}" if entry.line else "")
