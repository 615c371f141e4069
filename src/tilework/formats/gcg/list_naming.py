"""A word list's name and checksum in a record's description, where no other program stops at them.

These sentences are file syntax, which exported games hold: never reword them.
"""

import re
from typing import NamedTuple

_PLAYED = re.compile(
    r"Played in Tilework: \S+ rules, word list (.{1,255}?) \(([0-9a-f]{16})\)\.(?= |$)"
)
_LABEL = "Word list: "
_LABELLED = re.compile(r"((?:(?!\. ).)+?)(?: \(([0-9a-f]{16})\))?\.")


class NamedList(NamedTuple):
    """Either may be empty."""

    name: str = ""
    checksum: str = ""


def played_sentence(preset: str, named: NamedList) -> str:
    return f"Played in Tilework: {preset} rules, word list {named.name} ({named.checksum})."


def split_description(description: str, pragma: str) -> tuple[str, NamedList]:
    """The description without what `join_description` added, and the record's list.

    ``pragma`` is the value of ``#lexicon``, which overrules a description that names another list.
    """
    before, label, after = description.rpartition(_LABEL)
    added = _LABELLED.fullmatch(after) if label else None
    found = added or _PLAYED.search(description)
    named = NamedList(*found.groups("")) if found else NamedList()
    if pragma and pragma.casefold() != named.name.casefold():
        return description, NamedList(pragma)
    return before.rstrip() if added else description, NamedList(
        pragma or named.name, named.checksum
    )


def join_description(description: str, named: NamedList, pragma: str) -> str:
    """The description, ending with the list unless a reader would find that anyway."""
    if not named.name or split_description(description, pragma) == (description, named):
        return description
    name = named.name.replace(". ", " ")  # a full stop would end the sentence
    checksum = f" ({named.checksum})" if named.checksum else ""
    return f"{description} {_LABEL}{name}{checksum}."
