"""Reads the positions given to a command, each with the word list that it is played under."""

import os
import sys
from collections.abc import Iterator
from functools import cache

from tilework.analysis.scrabble import prepare
from tilework.analysis.word_lists import choose_lexicon
from tilework.cli.output import progress_bar
from tilework.errors import BadInput
from tilework.formats.cgp import LONGEST_LINE
from tilework.formats.record import Record
from tilework.formats.record_file import load_record
from tilework.games.scrabble import Position, ScrabbleView
from tilework.study.positions import named_in, view_of
from tilework.words import ENGLISH, Lexicon, TileSet


def read_positions(
    argument: str, source: str | None, max_tier: int | None = None
) -> Iterator[tuple[ScrabbleView, Lexicon]]:
    """A CGP line, a file, or with ``-`` each line of standard input. ``source`` is --lexicon."""
    given = None if source is None else choose_lexicon(None, source).lexicon

    @cache
    def lexicon_for(tiles: TileSet | None, named: str) -> Lexicon:
        lexicon, _, notes = choose_lexicon(tiles, given, named)
        for note in notes:
            print(note, file=sys.stderr)
        with progress_bar("Learning the words") as progress:
            prepare(lexicon, max_tier, progress)
        return lexicon

    def from_line(line: str) -> tuple[ScrabbleView, Lexicon]:
        lexicon = lexicon_for(*named_in(line))
        return view_of(line, lexicon), lexicon

    if argument == "-":
        # A bounded read, so that a huge line is refused without being held in memory.
        for number, line in enumerate(iter(lambda: sys.stdin.readline(LONGEST_LINE + 1), ""), 1):
            try:
                if line.strip():
                    yield from_line(line)
            except BadInput as error:
                raise BadInput(f"Line {number}: {error}") from None
    elif os.path.lexists(argument) or argument.lower().endswith((".gcg", ".cgp")):
        record = load_record(argument)
        # A file that names no tile set reads as English, and may be meant for any with its letters.
        is_open = (
            given is not None and record.tile_set == ENGLISH and given.tiles.faces == ENGLISH.faces
        )
        lexicon = lexicon_for(None if is_open else record.tile_set, record.lexicon)
        yield view_of(_last_position(record), lexicon), lexicon
    else:
        yield from_line(argument)


def _last_position(record: Record) -> Position:
    """The position in a CGP file, or the one at which a GCG file stops."""
    if record.finished:
        raise BadInput("That game is over; `tilework review` goes through its turns.")
    position = record.start or record.last_position()
    if not position.racks[0] and not record.start:
        seat = record.next_seat + 1
        raise BadInput(f"That record lacks the rack of the player on turn; add #rack{seat} TILES.")
    return position
