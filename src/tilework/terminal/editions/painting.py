"""An edition's screen as lines of terminal text, in the middle of its border."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from tilework.editions import moire
from tilework.editions.screen import Cell, Colour, TextScreen
from tilework.terminal.widgets.canvas import Line, Span

# Scribble never writes on its 25th row, so both editions fit a standard terminal.
ROWS = 24
_RULE = "▕"
_QUADRANTS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # by their four pixels, read as a binary number


@dataclass(frozen=True)
class ScreenPainter:
    """How cells look at one moment.

    Attributes:
        flash_on: which half of a flash this is; None under reduced motion.
        colourless: a paper of another colour is shown by reverse video.
    """

    screen: TextScreen
    flash_on: bool | None
    colourless: bool

    def paint(self, width: int, height: int, keys: Sequence[str]) -> list[Line]:
        """The whole terminal. The ``keys`` are listed in a corner of the border, if they fit."""
        screen = self.screen
        is_wide = screen.has_square_cells and width >= 2 * screen.columns
        inner = screen.columns * (2 if is_wide else 1)  # a square cell takes two columns
        left, top = (width - inner) // 2, (height - ROWS) // 2
        right = width - inner - left
        border = self._style(replace(screen.blank, paper=screen.border))
        body = list(self._body(is_wide))
        blank = [Span(" " * inner, border)]
        rows = [*[blank] * top, *body, *[blank] * (height - ROWS - top)]
        labels = keys if max(map(len, keys)) <= right else ()
        margins = [*[""] * (height - len(labels)), *labels]
        return [
            [Span(" " * left, border), *row, Span(label.rjust(right), border)]
            for row, label in zip(rows, margins, strict=True)
        ]

    def _body(self, is_wide: bool) -> Iterator[Line]:
        screen = self.screen
        has_shape = screen.moire or any(cell.ruled for row in screen.cells for cell in row)
        scale = 2 if is_wide and has_shape else 1
        pattern = self._pattern(scale)
        for y, row in enumerate(screen.cells[:ROWS]):
            cells = list(row)
            if screen.cursor and screen.cursor[0] == y and screen.cursor[1] < len(cells):
                cells[screen.cursor[1]] = replace(screen.blank, text="_", flash=True)
            if y < len(pattern):
                yield list(self._over_pattern(cells, pattern[y], scale))
            elif scale == 2:
                yield list(self._widened(y, cells))
            else:
                # Prose reads badly with its letters spaced out, so only its margins widen.
                spare = len(cells) // 2 if is_wide else 0
                margin = Span(" " * spare, self._style(Cell(" ", screen.ink, row[-1].paper)))
                yield [margin, *self._phrase(cells), margin]

    def _widened(self, y: int, cells: Sequence[Cell]) -> Iterator[Span]:
        """Tiles get two columns each. A phrase keeps its place, with its letters together."""
        starts = [x for x, cell in enumerate(cells) if x == 0 or not cell.joined]
        for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
            first, room = cells[start], 2 * (end - start)
            if end - start > 1:
                phrase = list(self._phrase(cells[start:end]))
                spare = room - sum(cell_len(span.text) for span in phrase)
                yield from (*phrase, Span(" " * spare, self._style(replace(first, flash=False))))
                continue
            style = self._style(first)
            if self._is_ruled(y, start) or self._is_ruled(y + 1, start):
                style += Style(underline=first.ink == Colour.BLACK)
            if self._is_ruled(y, start) or self._is_ruled(y, start + 1):
                yield Span(first.text, style)
                rule = self._style(replace(first, ink=Colour.BLACK, flash=False))
                yield Span(_RULE, style if first.flash else rule + Style(underline=first.ruled))
            else:
                yield Span(set_cell_size(first.text * (1 + (first.text == "█")), room), style)

    def _phrase(self, cells: Sequence[Cell]) -> Iterator[Span]:
        for style, run in groupby(cells, self._style):
            yield Span("".join(map(self._character, run)), style)

    def _character(self, cell: Cell) -> str:
        is_hidden = cell.flash and self.flash_on is False and not self.screen.flash_inverts
        if cell.half == "top" or is_hidden:
            return " " * cell_len(cell.text)
        if len(cell.text) == 2 and cell.text.isdigit():  # no room for both digits
            return "X" if cell.text == "10" else "+"
        return cell.text

    def _over_pattern(self, cells: Sequence[Cell], pattern: str, scale: int) -> Iterator[Span]:
        assert self.screen.moire is not None
        ink = self._style(replace(self.screen.blank, ink=self.screen.moire.ink))
        for x, cell in enumerate(cells):
            if cell is self.screen.blank:
                yield Span(pattern[x * scale : (x + 1) * scale], ink)
            else:
                yield Span(cell.text.ljust(scale), self._style(cell) + Style(bold=True))

    def _pattern(self, scale: int) -> list[str]:
        if (picture := self.screen.moire) is None:
            return []
        pixels = moire.pixels(picture.swept, 2 * scale * self.screen.columns, 2 * picture.rows)
        return list(map(_quadrant_blocks, pixels[::2], pixels[1::2]))

    def _is_ruled(self, y: int, x: int) -> bool:
        screen = self.screen
        return y < screen.rows and x < screen.columns and screen.cells[y][x].ruled

    def _style(self, cell: Cell) -> Style:
        screen = self.screen
        # A solid block already looks inverted, so it flashes in the opposite phase.
        is_inverted = (self.flash_on is not False) != (cell.text == "█")
        swapped = cell.flash and screen.flash_inverts and is_inverted
        bold = bool(cell.half) or (cell.flash and self.flash_on is None)
        if self.colourless:
            stands_out = cell.paper != screen.paper and (cell.ruled or cell.paper != screen.border)
            return Style(reverse=stands_out != swapped, bold=bold)
        ink, paper = (cell.paper, cell.ink) if swapped else (cell.ink, cell.paper)
        return _coloured(screen.palette[ink], screen.palette[paper], bold)


@cache
def _coloured(ink: str, paper: str, bold: bool) -> Style:
    return Style(color=ink, bgcolor=paper, bold=bold)


def _quadrant_blocks(upper: str, lower: str) -> str:
    fours = (upper[x : x + 2] + lower[x : x + 2] for x in range(0, len(upper), 2))
    return "".join(_QUADRANTS[int(four, 2)] for four in fours)
