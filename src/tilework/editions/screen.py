"""A home computer's display: a grid of coloured character cells that either front can paint."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from rich.cells import cell_len, set_cell_size

_FRAME_PIECES = "▛▀▜▌▐▙▄▟"


class Colour(IntEnum):
    """One bit each for red, green and blue."""

    BLACK = 0
    RED = 1
    GREEN = 2
    YELLOW = 3
    BLUE = 4
    MAGENTA = 5
    CYAN = 6
    WHITE = 7

    def hex(self, brightness: int) -> str:
        return "#" + "".join(f"{brightness if self & bit else 0:02x}" for bit in (1, 2, 4))


@dataclass(frozen=True)
class Cell:
    """One character position.

    Attributes:
        text: one character, two digits squeezed together, or nothing after a wide character.
        ruled: a square of the board, with thin lines between it and the next.
        half: which half of a double-height character it shows.
        joined: it continues a phrase, so a front with wide cells may close the letters up.
    """

    text: str
    ink: Colour
    paper: Colour
    flash: bool = False
    ruled: bool = False
    half: Literal["", "top", "bottom"] = ""
    joined: bool = False


@dataclass(frozen=True)
class Moire:
    """Shown in the blank cells of the top ``rows``. ``swept`` goes from 0 to 1 as it grows."""

    ink: Colour
    rows: int
    swept: float


@dataclass
class TextScreen:
    """Rows and columns count from 0. Whatever falls outside is dropped, so nothing scrolls.

    Attributes:
        brightness: of a lit red, green or blue, out of 255.
        flash_inverts: a flashing character swaps its ink and paper, instead of disappearing.
    """

    columns: int
    rows: int
    ink: Colour
    paper: Colour
    brightness: int = 0xFF
    has_square_cells: bool = False
    flash_inverts: bool = False

    def __post_init__(self) -> None:
        self.palette = [colour.hex(self.brightness) for colour in Colour]
        self.clear(self.paper, self.paper)

    def clear(self, paper: Colour, border: Colour) -> None:
        self.paper, self.border = paper, border
        self.moire: Moire | None = None
        self.cursor: tuple[int, int] | None = None
        self.blank = Cell(" ", self.ink, paper)
        self.cells = [[self.blank] * self.columns for _ in range(self.rows)]

    def put(self, row: int, column: int, cell: Cell) -> None:
        if 0 <= row < self.rows and 0 <= column < self.columns:
            self.cells[row][column] = cell

    def write(
        self,
        row: int,
        column: int,
        text: str,
        ink: Colour | None = None,
        paper: Colour | None = None,
        *,
        flash: bool = False,
        tiles: bool = False,
    ) -> int:
        """Print a phrase, or ``tiles`` that each keep a cell. Returns the next column."""
        ink = self.ink if ink is None else ink
        paper = self.paper if paper is None else paper
        for index, shown in enumerate(_cell_texts(text)):
            self.put(row, column, Cell(shown, ink, paper, flash, joined=index > 0 and not tiles))
            column += 1
        return column

    def flash_on(self, row: int, column: int) -> None:
        """Set one character flashing in the middle of a phrase."""
        if column < self.columns:
            self.put(row, column, replace(self.cells[row][column], flash=True))

    def write_tall(self, row: int, column: int, text: str) -> None:
        for at, letter in enumerate(text, column):
            cell = Cell(letter, self.ink, self.paper)
            self.put(row, at, replace(cell, half="top"))
            self.put(row + 1, at, replace(cell, half="bottom"))

    def erase(self, rows: range, columns: range | None = None, paper: Colour | None = None) -> None:
        blank = self.blank if paper is None else replace(self.blank, paper=paper)
        for row in rows:
            for column in columns or range(self.columns):
                self.put(row, column, blank)

    def frame(self, rows: range, columns: range, ink: Colour) -> None:
        """An empty box with thick block-graphic sides."""
        for row in rows:
            pieces = {rows[0]: "▛▀▜", rows[-1]: "▙▄▟"}.get(row, "▌ ▐")
            self.write(row, columns[0], pieces[0] + pieces[1] * (len(columns) - 2) + pieces[2], ink)

    def lines(self) -> list[str]:
        """The text for a screen reader: no frames, and a dot for an empty square."""
        return ["".join(map(_plain, row)).rstrip() for row in self.cells]


def shortened(name: str, width: int) -> str:
    """A name cut to fit, keeping the number that tells namesakes apart."""
    if cell_len(name) <= width:
        return name
    number = match[0] if (match := re.search(r" [0-9]$", name)) else ""
    return set_cell_size(name, width - len(number)).rstrip() + number


def _plain(cell: Cell) -> str:
    if cell.half == "bottom" or (cell.text and cell.text in _FRAME_PIECES):
        return " "
    return "." if cell.ruled and cell.text == " " else cell.text


def _cell_texts(text: str) -> list[str]:
    """An accent shares its letter's cell; a wide character also takes the cell after it."""
    clusters: list[str] = []
    for character in text:
        if cell_len(character):
            clusters.append(character)
        elif clusters:
            clusters[-1] += character
    return [part for cluster in clusters for part in (cluster, "")[: max(1, cell_len(cluster))]]
