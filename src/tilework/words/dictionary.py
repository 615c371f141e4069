"""The files that hold meanings: our own in ``meanings/``, and the archive built from WordNet.

Both have a line for each word and part of speech, with tabs between the fields of an `Entry`.
"""

import io
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tilework.words.bundled import DATA, data_lines

if TYPE_CHECKING:
    from zipfile import ZipFile

MINOR = "minor"  # much rarer than the word's first meaning
COARSE = "coarse"  # sexual or insulting


class Entry(NamedTuple):
    """An irregular form has ``=`` and its base word for a gloss."""

    word: str
    part: str
    gloss: str
    label: str = ""


def own_entries(word: str) -> list[Entry]:
    return [Entry(*line.split("\t")) for line in _own_lines().get(word, ())]


def wordnet_entries(word: str) -> list[Entry]:
    page, key, entries = _page(page_name(word)), f"\n{word}\t".encode(), []
    at = page.find(key)
    while at >= 0:
        end = page.index(b"\n", at + 1)
        entries.append(Entry(*page[at + 1 : end].decode().split("\t")))
        at = page.find(key, end)
    return entries


def page_name(word: str) -> str:
    """The member of the WordNet archive that holds a word. Only the pages in use are unpacked."""
    return f"{word[:2]}.tsv"


@cache
def _own_lines() -> dict[str, list[str]]:
    by_word: dict[str, list[str]] = {}
    for path in sorted((DATA / "meanings").glob("*.tsv")):
        for line in data_lines(f"meanings/{path.name}"):
            by_word.setdefault(line.partition("\t")[0], []).append(line)
    return by_word


@cache
def _page(name: str) -> bytes:
    """With a newline before every line. Left unparsed, all the pages together take under 6 MB."""
    archive = _archive()
    return b"\n" + archive.read(name) if name in archive.namelist() else b""


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile  # slow to import, and most commands define nothing

    return ZipFile(io.BytesIO((DATA / "wordnet.zip").read_bytes()))
