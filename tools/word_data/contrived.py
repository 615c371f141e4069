"""Finding the inflections that SCOWL counts as everyday words but nobody uses: UNIQUEST, VASTS.

SCOWL gives a form the size of its base, even where the base is common only as another part of
speech.
"""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from tilework.words import EVERYDAY_TIER
from tools.word_data import wordnet
from tools.word_data.frequency import zipf
from tools.word_data.inflections import spellings

CONTRIVED_TIER = 60
# The parts of speech that take each ending.
ENDINGS = {
    "s": ("noun", "verb"),
    "ed": ("verb",),
    "ing": ("verb",),
    "er": ("adj",),
    "est": ("adj",),
}
# A form this frequent is in real use, however common its base.
NATURAL_FREQUENCY = 2.4
UNCOUNTED_FREQUENCY = 0.9  # just under the least that is counted
# A form is contrived if its base's frequency exceeds twice its own by this much. So the rarer a
# form is, the smaller the gap that condemns it.
MARGIN = 0.6
MARGIN_FOR_SHORT_ADJECTIVES = 2.2
MARGIN_WITHOUT_PART = -0.2  # when WordNet does not give the base a part of speech with that ending


def contrived_forms(tiers: dict[str, int]) -> set[str]:
    """Of the everyday words, those that are contrived as a form of every base that they have."""
    everyday = {word for word, tier in tiers.items() if tier <= EVERYDAY_TIER}
    lemmas = {part: _lemmas(part) for part in wordnet.PARTS}
    suspects = {word for word in everyday if zipf(word) < NATURAL_FREQUENCY}
    suspects = suspects.difference(*lemmas.values())
    contrived: set[str] = set()
    natural: set[str] = set()
    for base in everyday:
        for form, parts in _forms(base):
            if form in suspects:
                has_part = any(base in lemmas[part] for part in parts)
                excess = zipf(base) - 2 * (zipf(form) or UNCOUNTED_FREQUENCY)
                is_contrived = excess >= (_margin(base, parts) if has_part else MARGIN_WITHOUT_PART)
                (contrived if is_contrived else natural).add(form)
    labels = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    natural |= set(labels["natural"].split())
    return (contrived - natural) | (everyday & set(labels["contrived"].split()))


def _margin(base: str, parts: tuple[str, ...]) -> float:
    """Short adjectives compare freely, however seldom: DAMPEST, GRUMPIEST."""
    syllables = len(re.findall("[aeiouy]+", re.sub("(?<!l)e$|(?<=[aeiou]l)e$", "", base)))
    is_short = syllables == 1 or (syllables == 2 and re.search("[^aeiouy]y$", base))
    return MARGIN_FOR_SHORT_ADJECTIVES if parts == ("adj",) and is_short else MARGIN


def _forms(base: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    for ending, parts in ENDINGS.items():
        for form in spellings(base, ending):
            yield form, parts


def _lemmas(part: str) -> set[str]:
    return {word for synset in wordnet.synsets(part).values() for word in synset.words}
