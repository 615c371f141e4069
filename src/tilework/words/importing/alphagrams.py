"""Study lists that give each word beside its alphagram: its letters in alphabetical order."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tilework.words.english import default_lexicon
from tilework.words.importing.entries import DropReason, ListEntry
from tilework.words.importing.lines import SAMPLE_SIZE

_LEAST_SHARE = 0.1


def without_alphagrams(entries: Iterable[ListEntry]) -> Iterable[ListEntry]:
    """Drop them if they are common. Pairs such as ACT and CAT are told apart by our own list."""
    rest = iter(entries)
    first = list(islice(rest, SAMPLE_SIZE))
    found = [entry.text for entry in _marked(first) if entry.dropped is DropReason.ALPHAGRAM]
    is_common = len(found) > _LEAST_SHARE * sum(not entry.dropped for entry in first)
    if is_common and 2 * sum(text.upper() in default_lexicon() for text in found) < len(found):
        return _marked(chain(first, rest))
    return chain(first, rest)


def _marked(entries: Iterable[ListEntry]) -> Iterator[ListEntry]:
    """Only one of a pair is dropped, since BILLOWY is its own alphagram."""
    held = None
    for entry in entries:
        if entry.dropped or not entry.text.isalpha():
            yield entry
        elif held is None:
            held = entry
        elif _is_alphagram(held, entry):
            yield from (held._replace(dropped=DropReason.ALPHAGRAM), entry)
            held = None
        elif _is_alphagram(entry, held):
            yield from (held, entry._replace(dropped=DropReason.ALPHAGRAM))
            held = None
        else:
            yield held
            held = entry
    if held:
        yield held


def _is_alphagram(entry: ListEntry, of: ListEntry) -> bool:
    return list(entry.text.upper()) == sorted(of.text.upper())
