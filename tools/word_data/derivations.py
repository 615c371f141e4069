"""Meanings for words that no dictionary of ours lists, but whose prefix or suffix explains them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tilework.words.dictionary import COARSE, Entry
from tilework.words.english import offensive_words
from tools.word_data.inflections import plural, with_ending

# A shorter base is too often there by chance: REBEC is not to BEC again.
SHORTEST_BASE = 4


class Affix(NamedTuple):
    """``spellings``: each pattern in the derived word, with what replaces it in the base."""

    spellings: tuple[tuple[str, str], ...]
    base_part: str
    part: str
    gloss: str


def _prefix(prefix: str, part: str, gloss: str) -> Affix:
    return Affix(((f"^{prefix}", ""),), part, part, gloss)


def _before_vowel(suffix: str) -> tuple[tuple[str, str], ...]:
    """A suffix that starts with a vowel drops a silent E, doubles a consonant or turns Y to I."""
    return (
        (f"{suffix}$", "e"),
        (f"{suffix}$", ""),
        (rf"(.)\1{suffix}$", r"\1"),
        (f"i{suffix}$", "y"),
    )


_LY = (("ly$", ""), ("ily$", "y"), ("(?<=b)ly$", "le"), ("(?<=ic)ally$", ""))
AFFIXES = (
    Affix(_LY, "adj", "adv", "in {a} way"),
    Affix((("ness$", ""), ("iness$", "y")), "adj", "noun", "the quality of being {base}"),
    Affix((("bility$", "ble"),), "adj", "noun", "the quality of being {base}"),
    Affix(_before_vowel("er"), "verb", "noun", "someone or something that {does}"),
    Affix((("(?<=at)or$", "e"),), "verb", "noun", "someone or something that {does}"),
    Affix((("able$", "ate"), *_before_vowel("able")), "verb", "adj", "that one can {base}"),
    Affix((("(?<=i[sz])ation$", "e"), ("(?<=at)ion$", "e")), "verb", "noun", "the act of {doing}"),
    Affix((("less$", ""), ("iless$", "y")), "noun", "adj", "with no {base}"),
    Affix((("like$", ""),), "noun", "adj", "like {a}"),
    _prefix("un", "adj", "not {base}"),
    _prefix("non", "adj", "not {base}"),
    _prefix("over", "adj", "too {base}"),
    _prefix("semi", "adj", "partly {base}"),
    _prefix("ultra", "adj", "extremely {base}"),
    _prefix("re", "verb", "{base} again"),
    _prefix("mis", "verb", "{base} wrongly"),
    _prefix("pre", "verb", "{base} beforehand"),
)


def derived_entry(
    word: str, entries: Callable[[str], list[Entry]], is_everyday: Callable[[str], bool]
) -> Entry | None:
    """The base's own meaning is added unless everyone knows it."""
    for affix, base in _readings(word):
        meant = next((entry for entry in entries(base) if entry.part == affix.base_part), None)
        if meant is None or meant.gloss.startswith("="):
            continue
        gloss = affix.gloss.format(
            base=base, a=_with_article(base), does=plural(base), doing=with_ending(base, "ing")
        )
        if not is_everyday(base):
            gloss += f" ({base.upper()}: {meant.gloss})"
        is_coarse = meant.label == COARSE or base.upper() in offensive_words()
        return Entry(word, affix.part, gloss, COARSE if is_coarse else "")
    return None


def _readings(word: str) -> Iterator[tuple[Affix, str]]:
    for affix in AFFIXES:
        for pattern, instead in affix.spellings:
            base = re.sub(pattern, instead, word)
            if base != word and len(base) >= SHORTEST_BASE:
                yield affix, base


def _with_article(word: str) -> str:
    takes_an = re.match("(?!eu|one|uni[^mn]|u[bcrst][aeiou])[aeiou]|hono|hones|hour|heir", word)
    return f"an {word}" if takes_an else f"a {word}"
