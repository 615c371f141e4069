"""The board: its premium squares and the tiles on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tilework.board_spec import RACK_SIZE, SIZE, STANDARD_BOARD, BoardSpec

__all__ = ["RACK_SIZE", "SIZE"]

CENTRE = STANDARD_BOARD.start
PREMIUMS = STANDARD_BOARD.premiums
COLUMNS = "ABCDEFGHIJKLMNO"
PREMIUM_MARKS = {"TW": "=", "DW": "-", "TL": '"', "DL": "'", "": "."}


class Placed(NamedTuple):
    """A tile on a square, counted from 0. A blank is its letter in lower case."""

    row: int
    column: int
    tile: str


def square_name(row: int, column: int) -> str:
    return f"{COLUMNS[column]}{row + 1}"


def is_square(row: int, column: int) -> bool:
    return 0 <= row < SIZE and 0 <= column < SIZE


@dataclass(frozen=True, repr=False)
class Board:
    """``board[row, column]`` is the tile there, or ``""`` if that is empty or off the edge."""

    cells: tuple[str, ...] = ("",) * (SIZE * SIZE)
    spec: BoardSpec = STANDARD_BOARD

    def __getitem__(self, square: tuple[int, int]) -> str:
        row, column = square
        return self.cells[row * SIZE + column] if 0 <= row < SIZE and 0 <= column < SIZE else ""

    @property
    def is_empty(self) -> bool:
        return not any(self.cells)

    def tiles(self) -> list[Placed]:
        return [Placed(*divmod(index, SIZE), tile) for index, tile in enumerate(self.cells) if tile]

    def with_tiles(self, tiles: Iterable[Placed]) -> "Board":
        cells = list(self.cells)
        for row, column, tile in tiles:
            cells[row * SIZE + column] = tile
        return Board(tuple(cells), self.spec)

    def without(self, tiles: Iterable[Placed]) -> "Board":
        return self.with_tiles(placed._replace(tile="") for placed in tiles)

    def _repr_svg_(self) -> str:
        from tilework.games.scrabble.picture import draw  # which is built on this module

        return draw(self, points={})

    def __repr__(self) -> str:
        width = max(1, *map(len, self.cells))
        lines = ["   " + " ".join(column.ljust(width) for column in COLUMNS)]
        for row in range(SIZE):
            cells = (self[row, at] or PREMIUM_MARKS[PREMIUMS[row][at]] for at in range(SIZE))
            lines.append(f"{row + 1:2} " + " ".join(cell.ljust(width) for cell in cells))
        return "\n".join(line.rstrip() for line in lines)
