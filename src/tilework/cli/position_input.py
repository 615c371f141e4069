"""Reads the positions given to a command, each with the word list that it is played under."""

import sys
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tilework.analysis.scrabble import prepare
from tilework.analysis.scrabble.conversion import Racks
from tilework.cli.arguments import names_saved_game
from tilework.cli.output import progress_bar
from tilework.errors import BadInput
from tilework.formats.cgp import LONGEST_LINE
from tilework.formats.position_loader import (
    LoadedPosition,
    PositionLoader,
    names_a_file,
    rack_notes,
)
from tilework.games.actions import Action
from tilework.games.scrabble import ScrabbleView
from tilework.study.positions import view_of
from tilework.words import Lexicon
from tilework.words.choice import choose_lexicon

if TYPE_CHECKING:  # it brings in the review, which most positions do not need
    from tilework.study.analysis_board import Start

_UNDECODABLE = "It cannot be decoded from standard input; save it in a file and give that instead."


class GivenPosition(NamedTuple):
    """``notes``, which have been printed, are those of its `LoadedPosition`.

    ``known`` and ``made`` are as for the `Start` of an analysis.
    """

    view: ScrabbleView
    lexicon: Lexicon
    notes: tuple[str, ...]
    known: Racks | None = None
    made: Action | None = None

    @property
    def json_notes(self) -> dict[str, tuple[str, ...]]:
        return {"notes": self.notes} if self.notes else {}


def read_positions(
    argument: str,
    source: str | None,
    max_tier: int | None = None,
    *,
    turn: int | None = None,
    hindsight: bool = False,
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
        return GivenPosition(view, lexicon, notes, ((), *position.racks[1:]) if hindsight else None)

    if turn is not None:
        start = _turn_start(argument, source, turn, hindsight)
        if not start.position.racks[0]:
            raise BadInput(f"The rack of turn {turn} is not on record.")
        notes = start.notes + start.made_notes + rack_notes(start.position, start.lexicon.tiles)
        given = ready(LoadedPosition(start.position, start.lexicon, notes))
        yield (
            given._replace(view=start.view, known=start.known, made=start.made)
            if start.view
            else given
        )
        return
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


def read_start(
    argument: str | None, source: str | None, turn: int | None, hindsight: bool
) -> "Start":
    """For an analysis board. A game with no ``turn`` opens at its first."""
    from tilework.formats.record_file import load_record
    from tilework.study.analysis_board import empty_start, position_start

    if argument is None:
        if turn is not None:
            raise BadInput("--turn needs a GCG file, or the ID of a saved game.")
        return empty_start(choose_lexicon(None, source).lexicon)
    if turn is None and not names_saved_game(argument):
        is_file = names_a_file(argument)
        if not is_file or load_record(argument, lexicon=source).start:
            return position_start(PositionLoader(source, house=True).load(argument))
    return _turn_start(argument, source, turn or 1, hindsight)


def _turn_start(argument: str, source: str | None, turn: int, hindsight: bool) -> "Start":
    from tilework.cli.reviewing import load_game
    from tilework.study.analysis_board import game_start

    if not (names_saved_game(argument) or names_a_file(argument)):
        raise BadInput("--turn needs a GCG file, or the ID of a saved game.")
    return game_start(load_game(argument, source).with_hindsight(hindsight), turn)
