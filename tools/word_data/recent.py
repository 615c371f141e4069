"""The words that are too recent for SCOWL, with their inflections and tiers.

``meanings/recent.tsv`` lists them. To find more, see ``tools.word_data.candidates``.
"""

import tomllib
from collections import defaultdict
from pathlib import Path

from tilework.words.bundled import data_lines
from tilework.words.lexicon import LONGEST_WORD, RAREST_TIER
from tools.word_data.frequency import zipf
from tools.word_data.inflections import plural, with_ending

# The least frequency for each tier. They are higher than SCOWL's words of that tier have, because
# the web overuses new words and a gentle computer should play only those that a family knows.
TIER_FREQUENCIES = {35: 3.75, 50: 2.5, 60: 2.0, 70: 1.5}
# Short words change how the game is played, so they must be well established.
SHORTEST_RECENT_WORD = 3
SHORT_WORD_FREQUENCY = 2.5


def recent_words() -> dict[str, int]:
    """Each with its tier. A form is never counted as commoner than its base."""
    labels = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    without_plural = set(labels["without_plural"].split())
    entries = [line.split("\t") for line in data_lines("meanings/recent.tsv")]
    irregular = defaultdict(set)
    for form, part, gloss in entries:
        if gloss.startswith("="):
            irregular[gloss[1:], part].add(form)
    tiers = {}
    for word, part, gloss in entries:
        if not gloss.startswith("="):
            _check(word)
            forms = {word} | irregular[word, part]
            if part == "verb":
                forms |= _verb_forms(word, irregular[word, part])
            elif part == "noun" and word not in without_plural and not irregular[word, part]:
                forms.add(plural(word))
            tiers |= {form: _tier(min(zipf(form), zipf(word))) for form in forms}
    return {word: tier for word, tier in tiers.items() if len(word) <= LONGEST_WORD}


def _check(word: str) -> None:
    if not zipf(word):
        raise SystemExit(f"wordfreq has no record of {word}: check its spelling in recent.tsv.")
    is_rare = zipf(word) < SHORT_WORD_FREQUENCY
    if len(word) < SHORTEST_RECENT_WORD or (len(word) == SHORTEST_RECENT_WORD and is_rare):
        raise SystemExit(f"{word} is too short for so new a word: take it out of recent.tsv.")


def _verb_forms(verb: str, irregular: set[str]) -> set[str]:
    """The regular forms that no irregular one replaces."""
    forms = {plural(verb)}
    if not any(form.endswith("ing") for form in irregular):
        forms.add(with_ending(verb, "ing"))
    if all(form.endswith("ing") for form in irregular):
        forms.add(with_ending(verb, "ed"))
    return forms


def _tier(frequency: float) -> int:
    reached = (tier for tier, least in TIER_FREQUENCIES.items() if frequency >= least)
    return min(reached, default=RAREST_TIER)
