"""Reads the positions given to a command, each with the word list that it is played under."""

import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tilework.analysis.scrabble import prepare
from tilework.cli.output import progress_bar
from tilework.errors import BadInput
from tilework.formats.cgp import LONGEST_LINE
from tilework.formats.position_loader import LoadedPosition, PositionLoader
from tilework.games.scrabble import ScrabbleView
from tilework.study.positions import view_of
from tilework.words import Lexicon

_UNDECODABLE = "It cannot be decoded from standard input; save it in a file and give that instead."


class GivenPosition(NamedTuple):
    """``notes``, which have been printed, are those of its `LoadedPosition`."""

    view: ScrabbleView
    lexicon: Lexicon
    notes: tuple[str, ...]

    @property
    def json_notes(self) -> dict[str, tuple[str, ...]]:
        return {"notes": self.notes} if self.notes else {}


def read_positions(
    argument: str, source: str | None, max_tier: int | None = None
) -> Iterator[GivenPosition]:
    """A CGP line, a file, or with ``-`` each line of standard input. ``source`` is --lexicon."""
    loader = PositionLoader(source, house=True)

    @cache
    def tell_once(note: str) -> None:
        print(note, file=sys.stderr)

    @cache
    def prepare_once(lexicon: Lexicon) -> None:
        with progress_bar("Learning the words") as progress:
            prepare(lexicon, max_tier, progress)

    def ready(loaded: LoadedPosition) -> GivenPosition:
        position, lexicon, notes = loaded
        view = view_of(position, lexicon)
        for note in notes:
            tell_once(note)
        prepare_once(lexicon)
        return GivenPosition(view, lexicon, notes)

    if argument != "-":
        yield ready(loader.load(argument))
        return
    # A bounded read, so that a huge line is refused without being held in memory.
    for number, line in enumerate(iter(lambda: sys.stdin.readline(LONGEST_LINE + 1), ""), 1):
        try:
            if line.strip():
                yield ready(loader.load_line(line))
        except BadInput as error:
            cause = _UNDECODABLE if "\N{REPLACEMENT CHARACTER}" in line else error
            raise BadInput(f"Line {number}: {cause}") from None
