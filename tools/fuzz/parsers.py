"""Fuzz one of the readers of typed moves, positions, records and word lists.

    python -m tools.fuzz.parsers moves|cgp|gcg|list|kwg -max_total_time=300

Needs atheris, and passes its other arguments on to it. Any input must be refused in one line of
text, or else be read as something that survives being written and read again.
"""

import gc
import gzip
import inspect
import struct
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tilework.errors import BadInput, Refused
from tilework.formats.cgp import read_cgp, write_cgp
from tilework.formats.gcg import portability, write_gcg
from tilework.formats.record_file import read_record
from tilework.games.scrabble import Play
from tilework.games.scrabble.notation import write_move
from tilework.table import Seat, Table
from tilework.text import clean
from tilework.words import Lexicon, TileSet, tile_set
from tilework.words.importing.reader import read_list
from tilework.words.lexicon_file import read_lexicon, write_lexicon

WATCHED = ("tilework.formats", "tilework.games", "tilework.words")
# The first byte of an input chooses among these: tiles of several letters, accents, and neither.
LANGUAGES = ("catalan", "spanish", "german", "english")
POSITION = "15/15/15/15/15/15/4C10/3TREAT7/4I10/4L10/4d10/15/15/15/15 ?ACHLNS/ 30/18 0"
GAME = """#character-encoding UTF-8
#player1 ann Ann Lee
#player2 bo Zoë
#title A game
>ann: AEHRSTW 8D WHEAT +30 30
#note Keeps RS.
and more
>bo: ?CDILNO E7 C.ILd +18 18
>ann: AEGRSTU -UG +0 30
>bo: S I8 S +12 30
>bo: S -- -12 18
>ann: AERST -3 +0 30
>bo: UNKNOWN (challenge) +5 23
"""
ENDINGS = (
    "#rack2 AB?\n",
    ">bo: Q - +0 23\n>ann: (Q) +20 50\n>bo: Q (time) -10 13\n",
    ">ann: A (A) -1 29\n>bo: ? (?) +0 23\n",
)
CATALAN_GAME = "#tile-distribution catalan\n>a: A[NY]S[L·L] 8H A[NY]S +24 24\n>b: H7 L(A) +2 2\n"
LISTS = (
    "My words\n\ncat\nDog\n'any'\ncol·le\nGröße\n# note\n",
    'id;Word;meaning\r\n1;cat;"a pet, small"\r\n2;dog;barks\r\nTotal;;2\r\n',
    "1. ANT: an insect\n2. BEE - another\nCAT\ta pet\nQI# force\n",
    "ant bee cat\ndog eel fox\n",
    '["cat", "dog"]',
)
# AT, CAT and CATS in English tiles, as tile, flags and first child.
GRAPH = [(0, 1, 2), (0, 1, 0), (1, 0, 4), (3, 1, 5), (20, 3, 0), (1, 1, 6), (20, 3, 7), (19, 3, 0)]


def typed_move(content: bytes, tiles: TileSet) -> None:
    text = content.decode("utf-8", "replace")
    _scribble_seat().preview(text)
    seat = _scrabble_seat(tiles.name)
    action, view = seat.parse(text), seat.view
    if seat.preview(action).legal and isinstance(action, Play):
        again = seat.parse(write_move(action, view.board, tiles))
        assert _letters(again) == _letters(action)


def position(content: bytes, tiles: TileSet) -> None:
    read = read_cgp(content.decode("utf-8", "replace"), tiles)
    assert _accepted(read_cgp, write_cgp(read, tiles), tiles) == read


def record(content: bytes, _: TileSet) -> None:
    read = read_record(content)
    assert all(text == clean(text) for text in (*read.players, *read.warnings, read.title))
    _accepted(portability, read)
    if read.start is None:
        again = _accepted(read_record, _accepted(write_gcg, read))
        assert (again.totals, again.boards()[-1]) == (read.totals, read.boards()[-1])


def word_list(content: bytes, tiles: TileSet, name: str = "words.txt") -> None:
    lexicon = read_list(content, name, tiles).lexicon
    assert read_lexicon(write_lexicon(lexicon)).packed == lexicon.packed
    assert all(0 < code < len(tiles.faces) for words in lexicon.packed.values() for code in words)


class Target(NamedTuple):
    check: Callable[[bytes, TileSet], None]
    samples: list[bytes]

    @property
    def seeds(self) -> list[bytes]:
        return [bytes([n]) + sample for sample in self.samples for n in range(len(LANGUAGES))]

    def feed(self, data: bytes) -> bool:
        """Whether it was read."""
        try:
            self.check(data[1:], tile_set(LANGUAGES[sum(data[:1]) % len(LANGUAGES)]))
        except (BadInput, Refused) as refusal:
            assert str(refusal).isprintable() or str(refusal) == clean(str(refusal))
            return False
        return True


def _encoded(*texts: str) -> list[bytes]:
    return [text.encode() for text in texts]


TARGETS = {
    "moves": Target(
        typed_move,
        _encoded("8d (TREAT)s", "I8 Sal·l", "8D .....S", "i5 [ch]ans", "exchange a*", "-", "é"),
    ),
    "cgp": Target(
        position, _encoded(POSITION, POSITION.replace("4L10", "4[L]l9") + " lex X; bb 50;")
    ),
    "gcg": Target(
        record,
        _encoded(*(GAME + ending for ending in ENDINGS), CATALAN_GAME, POSITION + " ld french;"),
    ),
    "list": Target(
        word_list, [*_encoded(*LISTS), LISTS[0].encode("utf-16"), gzip.compress(b"cat", mtime=0)]
    ),
    "kwg": Target(
        lambda content, tiles: word_list(content, tiles, "words.kwg"),
        [b"".join(struct.pack("<I", t << 24 | flags << 22 | child) for t, flags, child in GRAPH)],
    ),
}


def _accepted(function: Callable[..., Any], *arguments: object) -> Any:
    """What has been read once may not be refused later."""
    try:
        return function(*arguments)
    except (BadInput, Refused) as refusal:
        raise AssertionError(refusal) from refusal


def _letters(play: Any) -> set[tuple[int, int, str]]:
    """Typing in one case leaves it to the rack which letters are blanks."""
    return {(row, column, tile.upper()) for row, column, tile in play.tiles}


@cache
def _scrabble_seat(language: str) -> Seat:
    lexicon = Lexicon.from_words(["at"], tiles=tile_set(language))
    rules = {"rules": "tournament", "options": {"clock": 0}}
    return Table.new("scrabble", "A,B", lexicon=lexicon, position=POSITION, seed=1, **rules).seat(0)


@cache
def _scribble_seat() -> Seat:
    return Table.new("scribble", "A,B", lexicon=Lexicon.from_words(["at"]), seed=1).seat(0)


def main() -> None:
    import atheris

    program, *arguments = sys.argv
    if not arguments or arguments[0] not in TARGETS:
        raise SystemExit(__doc__)
    target = TARGETS[arguments[0]]
    for function in filter(inspect.isfunction, gc.get_objects()):
        if str(function.__module__).startswith(WATCHED):
            atheris.instrument_func(function)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(target.seeds):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([program, corpus, *arguments[1:]], target.feed)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
