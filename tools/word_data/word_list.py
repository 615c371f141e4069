"""From SCOWL's files and the recent words to our words, each with its tier."""

import hashlib
import re
import tomllib
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path

from tilework.words import DEFAULT_LEXICON, Lexicon
from tilework.words.lexicon import RAREST_TIER
from tools.word_data import wordnet
from tools.word_data.contrived import CONTRIVED_TIER, contrived_forms
from tools.word_data.recent import recent_words

SCOWL = Path("/usr/share/dict/scowl")
HERE = Path(__file__).parent

# Of the words in capitals and in order, each ending in a line feed. Saved games name their list by
# checksum, so a change to the words must be deliberate.
WORDS_SHA256 = "be59004bbf397089b7bf3359fe3224cb92f74c266e056d4e886ee15a9d6bfd3f"

RARE_SPELLING_TIER = 70
WELL_KNOWN_NAME_SIZE = 50
ENDINGS = ("s", "es", "d", "ed", "ing")


def build_lexicon() -> Lexicon:
    overruled = dict(_by_word(tomllib.loads((HERE / "tiers.toml").read_text("utf-8"))))
    tiers = recent_words() | _corrected(_scowl_words()) | overruled
    tiers |= dict.fromkeys(contrived_forms(tiers) - overruled.keys(), CONTRIVED_TIER)
    listing = "".join(f"{word.upper()}\n" for word in sorted(tiers))
    if (digest := hashlib.sha256(listing.encode()).hexdigest()) != WORDS_SHA256:
        raise SystemExit(f"The words have changed. If that is meant, set WORDS_SHA256 to {digest}.")
    by_length: dict[int, bytearray] = {}
    for word in sorted(tiers):
        by_length.setdefault(len(word), bytearray()).append(tiers[word])
    lexicon = Lexicon.from_words(tiers, DEFAULT_LEXICON)
    return replace(lexicon, tiers={length: bytes(row) for length, row in by_length.items()})


def _scowl_words() -> dict[str, int]:
    """Each word with the smallest size that holds it, less the names that pose as words."""
    tiers: dict[str, int] = {}
    for spelling, size, entry in scowl_entries("words", RAREST_TIER):
        if re.fullmatch("[a-z]{2,15}", entry):
            tier = max(size, RARE_SPELLING_TIER) if spelling.endswith(("_2", "_3")) else size
            tiers[entry] = min(tier, tiers.get(entry, tier))
    names = {
        entry.lower()
        for kind in ("upper", "proper-names")
        for _, _, entry in scowl_entries(kind, WELL_KNOWN_NAME_SIZE)
        if len(entry) > 3
    }
    for part in wordnet.PARTS:
        names -= {word for synset in wordnet.synsets(part).values() for word in synset.words}
    return {
        word: tier
        for word, tier in tiers.items()
        if tier < RAREST_TIER or word not in names or _inflects(word, tiers)
    }


def scowl_entries(kind: str, largest_size: int) -> Iterator[tuple[str, int, str]]:
    """Spelling, size and unaccented entry, from the files named ``SPELLING-KIND.SIZE``."""
    for path in sorted(SCOWL.iterdir()):
        spelling, _, file_kind = path.stem.partition("-")
        size = int(path.suffix[1:])
        wanted = file_kind == kind and size <= largest_size
        if wanted and not spelling.startswith(("australian", "special")):
            for entry in unaccented(path.read_text("utf-8")).split():
                yield spelling, size, entry


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _inflects(word: str, words: Container[str]) -> bool:
    """Whether another form of it is a word too, which is seldom true of a name."""
    forms = [word + ending for ending in ENDINGS]
    forms += [word[: -len(ending)] for ending in ENDINGS if word.endswith(ending)]
    if word.endswith("y"):
        forms.append(word[:-1] + "ies")
    return any(form in words for form in forms)


def _corrected(scowl: dict[str, int]) -> dict[str, int]:
    corrections = tomllib.loads((HERE / "corrections.toml").read_text("utf-8"))
    removed = set(corrections["remove"].split())
    tiers = {word: tier for word, tier in scowl.items() if word not in removed}
    for section in ("restore", "add"):
        for word, tier in _by_word(corrections[section]):
            tiers[word] = min(tier, tiers.get(word, tier))
    return tiers


def _by_word(table: dict[str, str]) -> list[tuple[str, int]]:
    return [(word, int(tier)) for tier, words in table.items() for word in words.split()]
