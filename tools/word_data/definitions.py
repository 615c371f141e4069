"""Choosing short definitions from WordNet for the words of our list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tilework.words import EVERYDAY_TIER, Lexicon
from tilework.words.dictionary import COARSE, MINOR, Entry, own_entries, page_name
from tilework.words.inflections import INFLECTED_PARTS, possible_bases
from tools.word_data import wordnet
from tools.word_data.coarse import is_coarse
from tools.word_data.derivations import derived_entry

LONGEST_GLOSS = 140
SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# A second part of speech is minor if it is used less than this, beside the first.
COMMON_SHARE = 1 / 3


def write_archive(path: Path, lexicon: Lexicon) -> None:
    with ZipFile(path, "w") as archive:
        for name, entries in groupby(build_entries(lexicon), lambda entry: page_name(entry.word)):
            page = "".join("\t".join(entry).rstrip() + "\n" for entry in entries)
            # A bare ZipInfo has a fixed date, so that every build gives the same bytes.
            archive.writestr(ZipInfo(name), page, ZIP_DEFLATED, compresslevel=9)


def build_entries(lexicon: Lexicon) -> Iterator[Entry]:
    """In alphabetical order, with each word's most used part of speech first."""
    words = {word.lower() for word in lexicon}
    lemmas: dict[str, dict[str, Entry]] = defaultdict(dict)
    for part in wordnet.PARTS:
        for entry in _lemma_entries(part):
            if entry.word in words:
                lemmas[entry.word][part] = entry
    forms = _forms(dict(lemmas))
    found = {
        word: _ranked([*lemmas.get(word, {}).values(), *forms.get(word, ())])
        for word in words & {*lemmas, *forms}
    }

    @cache
    def entries(word: str) -> list[Entry]:
        return (own_entries(word) or found.get(word, [])) if word in words else []

    def is_inflected(word: str) -> bool:
        bases = ((base, part) for part in INFLECTED_PARTS for base in possible_bases(word, part))
        return any(entry.part == part for base, part in bases for entry in entries(base))

    # Shortest first, so that UNFIXABLE finds FIXABLE.
    for word in sorted(words - set(found), key=lambda word: (len(word), word)):
        derived = derived_entry(word, entries, lambda base: lexicon.tier(base) <= EVERYDAY_TIER)
        if derived and not is_inflected(word):
            found[word] = [derived]
    return (entry for word in sorted(found) for entry in found[word])


def _lemma_entries(part: str) -> Iterator[Entry]:
    """Each lemma's commonest polite meaning. Case counts, or OR would be Oregon."""
    synsets = wordnet.synsets(part)
    for lemma, _, count, *rest in map(str.split, wordnet.rows(f"index.{part}")):
        tagged, *offsets = rest[-int(count) - 1 :]
        choices = []
        for rank, offset in enumerate(offsets):
            sense = synsets[offset]
            if lemma in sense.words:
                gloss = _shortened(sense.gloss)
                # Senses never met in the tagged texts are in no order. Of those, the likeliest
                # is one for which this is the main word.
                is_guess = rank >= int(tagged)
                order = is_coarse(sense, gloss), is_guess, is_guess and sense.words[0] != lemma
                choices.append((*order, rank, gloss))
        if choices:
            coarse, *_, gloss = min(choices)
            yield Entry(lemma, part, gloss, COARSE if coarse else "")


def _forms(lemmas: dict[str, dict[str, Entry]]) -> dict[str, list[Entry]]:
    """The irregular forms, and the regular ones that an entry of their own would hide (EYES)."""
    forms: dict[str, dict[str, Entry]] = defaultdict(dict)

    def add(word: str, part: str, bases: list[str]) -> None:
        base = next((base for base in bases if part in lemmas.get(base, ())), word)
        if base != word:
            forms[word].setdefault(part, Entry(word, part, f"={base}"))

    for part in wordnet.PARTS:
        for word, *bases in map(str.split, wordnet.rows(f"{part}.exc")):
            # OFFER is listed as a form of OFF, but it has meanings of its own.
            if not (part == "adj" and word[:-2] in bases and "noun" in lemmas.get(word, ())):
                add(word, part, bases)
    for word in [*lemmas, *forms]:
        if "verb" not in lemmas.get(word, ()):  # SEED is no form of SEE
            add(word, "verb", possible_bases(word, "verb"))
        add(word, "noun", possible_bases(word, "noun") if word.endswith("s") else [])
    return {word: list(by_part.values()) for word, by_part in forms.items()}


def _ranked(entries: list[Entry]) -> list[Entry]:
    """The most used first, with the rest labelled minor unless they are about as common."""

    def uses(entry: Entry) -> int:
        if not entry.gloss.startswith("="):
            return _uses()[entry.word, entry.part]
        # A base's count covers all its forms. Rounded down, a rare STAMEN leaves STAMINA alone.
        return _uses()[entry.gloss[1:], entry.part] // 4

    ranked = sorted(entries, key=lambda entry: (entry.label == COARSE, -uses(entry)))
    first, *others = ranked
    is_common = [uses(entry) >= max(COMMON_SHARE * uses(first), 1) for entry in others]
    return [first] + [
        entry if common or entry.label else entry._replace(label=MINOR)
        for entry, common in zip(others, is_common, strict=True)
    ]


def _shortened(gloss: str) -> str:
    """Without its examples, and without the later clauses of a long one."""
    meaning = re.split(r'[;:,]? *(?:e\.g\.,? *)?(?<![a-z(] )"|[;:] *"', gloss)[0] or gloss
    clauses = re.split(r"; (?![^(]*\))", meaning.replace("`", "'").strip(" ;:"))
    while len(clauses) > 1 and len("; ".join(clauses)) > LONGEST_GLOSS:
        clauses.pop()
    short = " ".join("; ".join(clauses).split())
    # A few have a space on the wrong side of a bracket or a semicolon.
    return re.sub(r"(?<=\() | (?=[;)])", "", re.sub(r" \)(?=\w)", ") ", short))


@cache
def _uses() -> Counter[tuple[str, str]]:
    """How often each lemma appears as each part of speech in WordNet's tagged texts."""
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, wordnet.rows("cntlist.rev")):
        lemma, _, sense = key.partition("%")
        uses[lemma, SENSE_KEY_PARTS[sense[0]]] += int(count)
    return uses
