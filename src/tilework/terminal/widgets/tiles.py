"""Tiles drawn in text."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style

from tilework.terminal.base import Press
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import Line, Span

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
NOT_BOLD = Style(bold=False)


class Tile(NamedTuple):
    """A tile to draw. Without a style it is a gap where one used to be."""

    face: str
    value: int | None
    style: Style | None
    press: Press | None = None


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def lettering(face: str, value: int | None, width: int) -> tuple[str, str]:
    """A face near the middle of a width, then its value if that fits, padded to the width."""
    points = "" if value is None else subscript(value)
    if len(face) + len(points) > width:
        points = ""
    indent = min((width - len(face)) // 2, width - len(face) - len(points))
    left = " " * indent + face
    return left, points.ljust(width - len(left))


def tile_row(tiles: Sequence[Tile], palette: Palette, width: int = 5) -> list[Line]:
    """Tiles side by side on three lines, of which the outer two are half blocks."""
    top: Line = []
    middle: Line = []
    bottom: Line = []
    for face, value, style, press in tiles:
        if style is None:
            top.append(Span(" " * width, press=press))
            middle.append(Span("·".center(width), palette.faint, press))
            bottom.append(Span(" " * width, press=press))
        elif palette.blocks:
            letter, points = lettering(face, value, width)
            edge = Style(color=style.bgcolor)
            top.append(Span("▄" * width, edge, press))
            middle += [Span(letter, style, press), Span(points, style + NOT_BOLD, press)]
            bottom.append(Span("▀" * width, edge, press))
        else:
            inner = width - 2
            edges = "┏━┓┃┗┛" if style.bold else "╭─╮│╰╯"
            top.append(Span(edges[0] + edges[1] * inner + edges[2], press=press))
            middle.append(Span(f"{edges[3]}{face.center(inner)}{edges[3]}", press=press))
            points = "" if value is None else str(value)
            bottom.append(Span(edges[4] + points.rjust(inner, edges[1]) + edges[5], press=press))
        for line in (top, middle, bottom):
            line.append(Span(" "))
    return [top[:-1], middle[:-1], bottom[:-1]]


def small_tiles(faces: Sequence[str], palette: Palette, width: int = 3) -> Line:
    """Tiles on one line."""
    return [Span(face.center(width), palette.tile[at % 2]) for at, face in enumerate(faces)]


def progress_bar(done: float, width: int, style: Style, palette: Palette) -> Line:
    filled = int(min(max(done, 0), 1) * width)
    return [Span("━" * filled, style), Span("─" * (width - filled), palette.faint)]
