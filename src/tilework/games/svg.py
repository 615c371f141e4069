"""The pieces from which the games draw themselves for notebooks. Positions are in cells."""

from collections.abc import Iterable
from html import escape

CELL = 30
_INK = "#2b2118"
_BLANK_INK = "#b3261e"
_PAPER = "#faf6ee"
_TILE = "#f3dca6"
_MARKED_TILE = "#ffc94d"


def document(columns: float, rows: float, pieces: Iterable[str]) -> str:
    width, height = columns * CELL, rows * CELL
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif">'
        f'<rect width="100%" height="100%" rx="6" fill="{_PAPER}"/>{"".join(pieces)}</svg>'
    )


def square(column: float, row: float, colour: str) -> str:
    return (
        f'<rect x="{column * CELL + 1:g}" y="{row * CELL + 1:g}" width="{CELL - 2}" '
        f'height="{CELL - 2}" rx="3" fill="{colour}"/>'
    )


def label(
    column: float, row: float, text: str, size: int = 11, anchor: str = "middle", ink: str = _INK
) -> str:
    """Text anchored at the middle of a cell."""
    return (
        f'<text x="{(column + 0.5) * CELL:g}" y="{(row + 0.5) * CELL:g}" dy=".35em" '
        f'font-size="{size}" text-anchor="{anchor}" fill="{ink}">{escape(text)}</text>'
    )


def tile(column: float, row: float, face: str, points: int | None, is_marked: bool = False) -> str:
    ink = _BLANK_INK if face.islower() else _INK
    value = label(column + 0.42, row + 0.3, str(points), 8, "end") if points else ""
    letter = label(column, row, face.upper(), 17 if len(face) == 1 else 11, ink=ink)
    return square(column, row, _MARKED_TILE if is_marked else _TILE) + letter + value


def tile_row(row: float, caption: str, tiles: Iterable[tuple[str, int]]) -> str:
    """A caption, and the tiles beneath it."""
    faces = (tile(1 + at, row + 0.8, face, points) for at, (face, points) in enumerate(tiles))
    return label(0.5, row, caption, 13, "start") + "".join(faces)
