"""Turning a word list as people have it into a `Lexicon`, with a report of what was left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.user_files import is_garbled, read_up_to
from tilework.words.english import with_offensive_words, with_tiers
from tilework.words.importing.content import MAX_BYTES, MAX_LINES, decompress, list_text
from tilework.words.importing.kwg import kwg_words, looks_like_kwg
from tilework.words.importing.layout import find_entries
from tilework.words.importing.lines import Case, ListEntry
from tilework.words.lexicon import LONGEST_WORD, SHORTEST_WORD, Lexicon, pack_words
from tilework.words.tiles import ENGLISH, TileSet, fold

_EXAMPLES = 3
_NO_TILE = 255
# Entries are cut to this before folding, which takes quadratic time on a long run of accents.
_LONGEST_ENTRY = 200
# A spell-checker's list is mostly in lower case, and has capitals only for names.
_SPELL_CHECKER_LOWER_SHARE = 0.6
# An English list that is smaller, or has more words in capitals, was probably typed by hand.
_SPELL_CHECKER_UPPER_SHARE = 0.05
_SPELL_CHECKER_SIZE = 1_000


class DropReason(StrEnum):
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
    """How many entries were dropped for one reason, and the first few of them."""

    count: int = 0
    examples: list[ListEntry] = field(default_factory=list)

    def add(self, entry: ListEntry) -> None:
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(entry)


@dataclass(frozen=True)
class ImportReport:
    lexicon: Lexicon
    dropped: dict[DropReason, Dropped]
    folded: int  # entries kept without an accent that has no tile


def read_list(
    content: bytes,
    file_name: str,
    tiles: TileSet = ENGLISH,
    *,
    column: str | None = None,
    keep_capitals: bool = False,
) -> ImportReport:
    """The words in a file's bytes: text, CSV, JSON or KWG, gzipped or not.

    Raises:
        BadInput: it is damaged or not a word list. The message gives the line and the cause.
    """
    with _errors_naming(file_name):
        content = decompress(content)
        builder = _LexiconBuilder(tiles)
        named_kwg = file_name.lower().removesuffix(".gz").endswith(".kwg")
        if named_kwg or looks_like_kwg(content):
            builder.add_codes(kwg_words(content, tiles))
        else:
            builder.add_entries(find_entries(list_text(content, tiles), column))
            if not keep_capitals:
                builder.drop_names()
        return builder.result(file_name.partition(".")[0] or "custom")


def read_list_file(path: Path) -> bytes:
    """One byte more than the limit at most, which is enough for `read_list` to refuse it."""
    with _errors_naming(path.name or str(path)):
        return read_up_to(path, MAX_BYTES + 1)


@contextmanager
def _errors_naming(file_name: str) -> Iterator[None]:
    """The readers raise only a cause. This makes it a sentence that names the file."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"Cannot read the word list {quoted(file_name)}: {error}.") from error


class _CodeTable(dict[int, int]):
    """A table for `str.translate`, from a one-letter tile to its code."""

    def __missing__(self, _: int) -> int:
        return _NO_TILE


class _LexiconBuilder:
    """Collects words, apart by case until it is known whether capitals mark names in this list."""

    def __init__(self, tiles: TileSet) -> None:
        self._tiles = tiles
        self._words: dict[Case, set[bytes]] = {case: set() for case in Case}
        self._seen = {case: Dropped() for case in Case}
        self._dropped: dict[DropReason, Dropped] = defaultdict(Dropped)
        self._folded = 0
        # For speed, words are encoded by `str.translate`. It maps single characters, so a tile of
        # several letters is first replaced by a private-use character.
        long_faces = sorted((face for face in tiles.letters if face[1:]), key=len, reverse=True)
        self._placeholders = {face: chr(0xE000 + tiles.codes[face]) for face in long_faces}
        self._codes = _CodeTable(
            {ord(self._placeholders.get(face, face)): tiles.codes[face] for face in tiles.letters}
        )

    def add_codes(self, words: Iterable[bytes]) -> None:
        for codes in words:
            if reason := self._add(codes, Case.UPPER):
                word = "".join(self._tiles.faces[code] for code in codes)
                self._dropped[reason].add(ListEntry(0, word))

    def add_entries(self, found: Iterable[ListEntry]) -> None:
        for entry in found:
            if reason := DropReason.TITLE if entry.is_title else self._add_entry(entry):
                self._dropped[reason].add(entry)

    def drop_names(self) -> None:
        """Drop the entries with capitals, if this looks like a spell-checker's list."""
        counts = Counter({case: seen.count for case, seen in self._seen.items()})
        total = counts.total()
        mostly_lower = counts[Case.LOWER] >= _SPELL_CHECKER_LOWER_SHARE * total
        many_upper = counts[Case.UPPER] > _SPELL_CHECKER_UPPER_SHARE * total
        hand_typed = self._tiles == ENGLISH and (total < _SPELL_CHECKER_SIZE or many_upper)
        if hand_typed or not mostly_lower:
            return
        # German gives every noun a capital, so there only abbreviations can be recognised.
        for case in [Case.UPPER] if self._tiles.name == "German" else [Case.MIXED, Case.UPPER]:
            if self._words.pop(case):
                names = self._dropped[DropReason.NAME]
                names.count += self._seen[case].count
                names.examples = sorted(names.examples + self._seen[case].examples)[:_EXAMPLES]

    def result(self, name: str) -> ImportReport:
        collected = sum(map(len, self._words.values()))
        words, *others = sorted(self._words.values(), key=len, reverse=True)
        words.update(*others)
        self._refuse_unless_mostly_words(len(words))
        if collected > len(words):
            self._dropped[DropReason.REPEAT].count += collected - len(words)
        lexicon = with_offensive_words(with_tiers(Lexicon(name, self._tiles, pack_words(words))))
        dropped = {
            reason: self._dropped[reason] for reason in DropReason if reason in self._dropped
        }
        return ImportReport(lexicon, dropped, self._folded)

    def _add_entry(self, entry: ListEntry) -> DropReason | None:
        text = entry.text[:_LONGEST_ENTRY]
        if is_garbled(text):  # folding would make a wrong word of it: fÃªte would be FAATE
            raise BadInput(
                f"the accents of {entry} are garbled, as when a file mixes encodings or is "
                "cut short; save it as UTF-8 text"
            )
        word = fold(text, self._tiles)
        spelt = word.upper()
        if not spelt.replace("·", "").isalpha():
            return DropReason.NOT_A_WORD
        for face, placeholder in self._placeholders.items():
            spelt = spelt.replace(face, placeholder)
        codes = spelt.translate(self._codes).encode("latin-1")
        if _NO_TILE in codes:
            return DropReason.NO_TILE
        # "Haus" may be a noun, but "GmbH" is an abbreviation as much as "ADAC" is.
        case = Case.LOWER if word.islower() else Case.MIXED if word.istitle() else Case.UPPER
        reason = self._add(codes, case)
        if reason is None:
            self._seen[case].add(entry)
            self._folded += word != entry.text
        return reason

    def _add(self, codes: bytes, case: Case) -> DropReason | None:
        if len(codes) < SHORTEST_WORD:
            return DropReason.TOO_SHORT
        if len(codes) > LONGEST_WORD:
            return DropReason.TOO_LONG
        words = self._words[case]
        if codes in words:
            return DropReason.REPEAT
        if len(words) >= MAX_LINES:
            raise BadInput(f"it has more than the limit of {MAX_LINES:,} words")
        words.add(codes)
        return None

    def _refuse_unless_mostly_words(self, kept: int) -> None:
        junk = self._dropped.get(DropReason.NOT_A_WORD, Dropped())
        foreign = self._dropped.get(DropReason.NO_TILE, Dropped())
        if junk.count > kept:
            raise BadInput(f"most of it is not words, such as {junk.examples[0]}")
        if foreign.count > kept:
            raise BadInput(
                f"most of it cannot be spelt in {self._tiles.name} tiles, "
                f"such as {foreign.examples[0]}"
            )
        if not kept:
            raise BadInput(f"it holds no words of {SHORTEST_WORD} to {LONGEST_WORD} letters")
