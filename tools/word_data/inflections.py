"""The regular spellings of English inflections."""

import re


def plural(base: str) -> str:
    """A noun's plural, which is also a verb's -S form."""
    if re.search("[^aeiou]y$", base):
        return base[:-1] + "ies"
    return base + ("es" if base.endswith(("s", "z", "x", "sh", "ch")) else "s")


def with_ending(base: str, ending: str) -> str:
    """With -ED, -ING, -ER or -EST. It never doubles a letter, since that depends on stress."""
    if ending == "ing":
        return re.sub("(?<![eo])e$", "", re.sub("ie$", "y", base)) + ending
    return re.sub("(?<![aeiou])y$", "i", base.removesuffix("e")) + ending


def spellings(base: str, ending: str) -> set[str]:
    """Every likely spelling of a form: TRAVELED and TRAVELLED, but only HOPPED."""
    if ending == "s":
        return {plural(base), base + "es"} if base.endswith("o") else {plural(base)}
    if not re.search("([^aeiou]|qu|^)[aeiou][^aeiouwxy]$", base):
        return {with_ending(base, ending)}
    doubled = base + base[-1] + ending
    has_one_syllable = len(re.findall("[aeiouy]+", base)) == 1
    return {doubled} if has_one_syllable else {doubled, base + ending}
