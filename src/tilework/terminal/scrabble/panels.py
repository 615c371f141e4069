"""The bag and the clocks, for every screen that shows a Scrabble board."""

from collections.abc import Sequence
from itertools import groupby

from tilework.session import clock_text
from tilework.terminal.game.panels import heading
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import PLAIN, Line, Span, flowed
from tilework.text import counted
from tilework.words import BLANK, TileSet

_SHORT_OF_TIME_MS = 60_000


def draw_clock(left_ms: int, is_running: bool, palette: Palette) -> Span:
    usual = PLAIN if is_running else palette.muted
    return Span(f" {clock_text(left_ms):>6}", palette.bad if left_ms < _SHORT_OF_TIME_MS else usual)


def draw_unseen(
    tiles: Sequence[str], bag_size: int, tile_set: TileSet, width: int, palette: Palette
) -> list[Line]:
    """The bag and the hidden racks together, with vowels and blanks standing out."""
    vowels = tile_set.vowels
    note = f"{len(tiles)} unseen, {counted(sum(tile in vowels for tile in tiles), 'vowel')}"
    groups = []
    for tile, run in groupby(tiles):
        style = PLAIN if tile == BLANK or tile in vowels else palette.muted
        groups.append([Span(tile_set.write(run), style)])
    title = heading(f"Bag {bag_size}", width, palette, note if tiles else "")
    return [title, *flowed(groups, width)]
