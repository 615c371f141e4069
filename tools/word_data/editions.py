"""Recording how the words change, so that a saved game can have its edition of the list back."""

import textwrap

from tilework.words import Lexicon
from tilework.words.bundled import DATA
from tilework.words.english import default_lexicon


def build_editions(lexicon: Lexicon) -> str:
    """The record so far, and an entry for the bundled list if ``lexicon`` differs from it."""
    record, bundled = (DATA / "editions.toml").read_text("utf-8"), default_lexicon()
    if lexicon.checksum == bundled.checksum:
        return record
    old, new = set(bundled), set(lexicon)
    return (
        f'{record}\n[[editions]]\nchecksum = "{bundled.checksum}"\n'
        f"added = {_listed(new - old)}\nremoved = {_listed(old - new)}\n"
    )


def _listed(words: set[str]) -> str:
    return f'"""\n{textwrap.fill(" ".join(sorted(words)), 100)}\n"""' if words else '""'
