"""The square and tiles in a line that is still being typed, so that the board can show them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tilework.errors import TileworkError
from tilework.games.scrabble import Placed, Play
from tilework.games.scrabble.notation import parse_coordinate, parse_move, write_coordinate
from tilework.session.draft import Square
from tilework.terminal.scrabble.board import BoardScene

_SQUARE_AND_WORD = re.compile(
    r"(?<!\S)([0-9]{1,2}[A-Z]|[A-Z][0-9]{1,2})(?:$| +(\S*))", re.IGNORECASE
)


def typed_tiles(line: str, scene: BoardScene, rack: Sequence[str] = ()) -> tuple[Placed, ...]:
    """Whether or not they make a legal play yet."""
    if found := _find(line):
        with suppress(TileworkError):
            play = parse_move(found[0], scene.board, rack, scene.tile_set)
            return play.tiles if isinstance(play, Play) else ()
    return ()


def with_typed(scene: BoardScene, line: str, tiles: Sequence[Placed]) -> BoardScene:
    """The tiles; or if there are none, an arrow on the square that the line names."""
    if not tiles and (found := _find(line)):
        with suppress(TileworkError):
            row, column, across = parse_coordinate(found[1])
            return replace(scene, draft={}, cursor=(row, column), across=across)
    return replace(scene, draft={(row, column): tile for row, column, tile in tiles})


def with_square(line: str, square: Square) -> str:
    """The line with this square in place of any that it had: across, or down if it was across."""
    across = write_coordinate(*square, across=True)
    if found := _find(line):
        name = write_coordinate(*square, across=found[1].upper() != across)
        return f"{line[: found.start(1)]}{name} {line[found.end(1) :].lstrip()}"
    return f"{line.strip()} {across} ".lstrip()


def _find(line: str) -> re.Match[str] | None:
    return _SQUARE_AND_WORD.search(line.partition("#")[0])
