"""The fuzz targets on seeded input, and the inputs that were once slow or misread."""

from random import Random

import pytest

from tilework.errors import BadInput
from tilework.formats.record_file import load_record, read_record
from tilework.table import Table
from tilework.words import import_lexicon, load_lexicon
from tilework.words.importing.entries import DropReason
from tilework.words.importing.reader import read_list
from tools.fuzz.parsers import TARGETS

SPLINTERS = [
    *(bytes([byte]) for byte in b'\0\n\r\t >#:;,"()[].?*-+/018Aa\xc3\xff'),
    *(text.encode() for text in ("ß", "İ", "²", "·", "\u0301", "\u202e", "\u00a0", "[NY]", "15")),
]
ACCENTS = "\u0301\u0316"


@pytest.mark.parametrize("name", TARGETS)
def test_mangled_input_is_read_or_refused(name):
    target, random = TARGETS[name], Random(7)
    outcomes = set()
    for _ in range(300):
        data = bytearray(random.choice(target.seeds))
        for _ in range(random.randrange(3)):
            at = random.randrange(1, len(data) + 1)
            data[at : at + random.randrange(3)] = random.choice(SPLINTERS)
        outcomes.add(target.feed(bytes(data)))

    assert outcomes == {True, False}


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_a_typed_move_has_a_limit(game):
    with pytest.raises(BadInput, match="longer than 200 characters"):
        Table.new(game, "A,B").seat(0).act("8h a" + ACCENTS * 100)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("#player1 a A\n#note " + ACCENTS * 5_000, "Line 2: .* limit of 10,000 characters"),
        ("\n" * 10_000, "more lines than a record can have, 10,000"),
        (" " * 1_000_001, "larger than a record can be, 1 MB"),
        (">a: - +0 0\n" * 1_001, "Line 1001: .* at most 1,000 moves"),
    ],
    ids=["line", "lines", "size", "moves"],
)
def test_a_record_has_limits(content, cause):
    with pytest.raises(BadInput, match=cause):
        read_record(content)


@pytest.mark.parametrize(
    "line",
    [" " * 99_000 + "1", '"' * 49_000 + "1" + '"' * 49_000, "1" + ACCENTS * 24_000],
    ids=["spaces", "quotes", "accents"],
)
def test_a_long_line_of_junk_in_a_list_is_dropped(line):
    """Each of these takes minutes if it is matched in quadratic time."""
    imported = read_list("\n".join(["ant", "bee", "cat", "dog", *[line] * 3]).encode(), "a.txt")

    assert list(imported.lexicon) == ["ANT", "BEE", "CAT", "DOG"]
    assert imported.dropped[DropReason.NOT_A_WORD].count == 3


@pytest.mark.parametrize("load", [load_record, load_lexicon, import_lexicon])
@pytest.mark.parametrize("path", ["x" * 400, "a\0b", "\ud800", "."], ids=ascii)
def test_a_name_that_no_file_has_is_refused(load, path):
    with pytest.raises(BadInput, match=r"^Cannot read "):
        load(path)
