"""The regular endings of English words."""

import re

# For each part of speech, the endings of inflected words and what replaces each in the base.
# Restoring a silent E comes first, so that HOPING is HOPE and not HOP.
_PLURALS = [("(?<!s)s", ""), ("(?<=[sxzo])es|(?<=[cs]h)es", ""), ("ies", "y")]
_TENSES = [("ed|ing", "e"), ("ed|ing", ""), ("ied", "y"), (r"(.)\1(ed|ing)", r"\1")]
_DEGREES = [("e(r|st)", "e"), ("e(r|st)", ""), ("ie(r|st)", "y"), (r"(.)\1e(r|st)", r"\1")]
_ENDINGS = {"verb": [*_PLURALS, *_TENSES], "noun": [*_PLURALS, ("men", "man")], "adj": _DEGREES}

INFLECTED_PARTS = tuple(_ENDINGS)


def possible_bases(word: str, part: str) -> list[str]:
    """What a lower-case word could be a form of, the likeliest first. Most are not words."""
    bases = (re.sub(f"(?:{ending})$", instead, word) for ending, instead in _ENDINGS[part])
    return [base for base in bases if base != word and len(base) > 1]
