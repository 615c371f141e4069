"""The one way from a CGP line, a file or a `Position` to a position and its word list."""

import os
import warnings
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tilework.board_spec import RACK_SIZE
from tilework.errors import BadInput
from tilework.formats.cgp import LONGEST_LINE, read_cgp, read_operations
from tilework.formats.record import Record
from tilework.formats.record_file import load_record
from tilework.games.scrabble import Position
from tilework.games.scrabble.position import own_lexicon, position_replay, position_tiles
from tilework.words import Lexicon, TileSet
from tilework.words.choice import LexiconChoice, choose_lexicon
from tilework.words.lexicon_store import LexiconSource


class LoadedPosition(NamedTuple):
    """``notes`` tell the user if ``lexicon`` is a stand-in, or the mover's rack is short."""

    position: Position
    lexicon: Lexicon
    notes: tuple[str, ...]

    @property
    def list_notes(self) -> tuple[str, ...]:
        """Only those about the word list, which hold whatever becomes of the position."""
        about_rack = rack_notes(self.position, self.lexicon.tiles)
        return tuple(note for note in self.notes if note not in about_rack)

    def warn(self, stacklevel: int) -> None:
        """Issue the notes as warnings, since the library does not print."""
        for note in self.notes:
            warnings.warn(note, stacklevel=stacklevel + 1)


PositionSource = str | Path | Position | Record | LoadedPosition


class PositionLoader:
    """Loads any number of positions, and each word list only once.

    Args:
        given: a list to use in place of any that a position names.
        house: whether a list that has to be loaded gets the user's house words.
    """

    def __init__(self, given: LexiconSource = None, *, house: bool = False) -> None:
        self._given = None if given is None else choose_lexicon(None, given, house=house).lexicon
        self._tiles = None if self._given is None else self._given.tiles
        self._house = house
        self._choose = cache(partial(choose_lexicon, house=house))

    def load(self, source: PositionSource) -> LoadedPosition:
        """Raises `BadInput` for a bad position, or if no list here has its tiles.

        One that is loaded already comes back without its notes, so that they are told only once.
        """
        if isinstance(source, LoadedPosition):
            return source._replace(notes=())
        position = self._read(source)
        lexicon, _, notes = self._lexicon_for(position, is_callers=position is source)
        return LoadedPosition(position, lexicon, notes + rack_notes(position, lexicon.tiles))

    def load_line(self, line: str, usual: Lexicon | None = None) -> LoadedPosition:
        """As `load`, for text that must not be taken for the name of a file.

        ``usual`` is the list for a line that names neither a list nor tiles.
        """
        if usual is not None and not {"lex", "ld"} & read_operations(line[:LONGEST_LINE]).keys():
            return self.load(replace(read_cgp(line, usual.tiles), lexicon=usual))
        return self.load(read_cgp(line, self._tiles))

    def _lexicon_for(self, position: Position, is_callers: bool) -> LexiconChoice:
        given, named = self._given, position.lexicon
        if is_callers and given is None and not self._house:
            return own_lexicon(position)  # a search asks about many that share one list
        if isinstance(named, Lexicon):
            given, named = named if given is None else given, ""
        tiles = position_tiles(position) if given is None else position.tile_set
        return self._choose(tiles, given, named, position.lexicon_checksum)

    def _read(self, source: PositionSource) -> Position:
        if isinstance(source, str) and not names_a_file(source):
            return read_cgp(source, self._tiles)
        if isinstance(source, str | Path):
            source = load_record(source, lexicon=self._given)
        if isinstance(source, Record):
            return _where_it_stops(source)
        if not isinstance(source, Position):
            given = type(source).__name__
            raise TypeError(f"Give a CGP line, a file, a Position or a Record, not a {given}.")
        return source


def rack_notes(position: Position, tiles: TileSet) -> tuple[str, ...]:
    """Raises `BadInput` if the set has too few of a tile."""
    rack, replay = position.racks[0] if position.racks else (), position_replay(position, tiles)
    if rack and len(rack) < (size := replay.rack_sizes[0]):
        return (
            f"The player on turn has only {tiles.write(rack)} in sight, of {size} tiles, "
            "so no move that needs the others is considered.",
        )
    if not 0 < len(rack) < RACK_SIZE or not replay.bag_size:
        return ()
    return (
        f"The player on turn has only {tiles.write(rack)}, though the bag is not empty. "
        f"That is taken as the whole rack; give all {RACK_SIZE} tiles if there are more.",
    )


def names_a_file(text: str) -> bool:
    return os.path.lexists(text) or text.lower().endswith((".gcg", ".cgp"))


def _where_it_stops(record: Record) -> Position:
    if record.finished:
        raise BadInput("That game is over; `tilework review` goes through its turns.")
    if record.start and not record.steps:
        return record.start
    position = record.last_position()
    if not position.racks[0]:
        seat = record.next_seat + 1
        raise BadInput(f"That record lacks the rack of the player on turn; add #rack{seat} TILES.")
    return position
