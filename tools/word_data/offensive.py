"""Spelling out the offensive words, with their inflections."""

import re
import textwrap
import tomllib
from pathlib import Path

from tools.word_data.inflections import plural

HEADING = "# Words that computers and hints avoid. Model-labelled; built by tools/word_data.\n"


def build_offensive(words: set[str]) -> str:
    labels = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    pattern = re.compile("|".join(labels["patterns"]))
    found = set(filter(pattern.fullmatch, words))
    for base in labels["inflected"].split():
        # A base that our list lacks is kept for the sake of imported lists.
        found |= {base, plural(base)} | (_forms(base) & words)
    found |= set(labels["exact"].split())
    found -= set(labels["innocent"].split())
    return HEADING + textwrap.fill(" ".join(sorted(found)), 100) + "\n"


def _forms(base: str) -> set[str]:
    if re.search("[^aeiou][aeiou][^aeiouwy]$|gyp$", base):
        stems = {base + base[-1]} | ({base} if len(base) > 4 else set())
    else:
        stems = {re.sub("e$", "", re.sub("(?<![aeiou])y$", "i", base))}
    return {stem + ending for stem in stems for ending in ("es", "ed", "ing", "er", "ers", "est")}
