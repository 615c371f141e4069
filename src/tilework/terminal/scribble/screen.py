"""Scribble's screen: the pool, the race, the hand, and beside them the values and the moves."""

from functools import partial

from textual.geometry import Size

from tilework.games.scribble import ScribbleView
from tilework.games.scribble.options import JOKER
from tilework.table import Table
from tilework.terminal.base import Press
from tilework.terminal.game.layout import ScreenLayout, stacked
from tilework.terminal.game.panels import heading
from tilework.terminal.game.screen import GameScreen
from tilework.terminal.scribble import panels
from tilework.terminal.scribble.entry import ScribbleEntry
from tilework.terminal.widgets.canvas import DragHandle, Line, Span, centred, fitted
from tilework.terminal.widgets.tiles import Tile, tile_row

_MAIN_WIDTHS = (72, 60, 48)
_FEWEST_ROWS = 16
_ROWS_BESIDE_THE_RACE, _ROWS_A_PLAYER = 7, 4
_LONGEST_OWNER = 12


class ScribbleScreen(GameScreen[ScribbleView]):
    entry: ScribbleEntry

    def __init__(self, table: Table[ScribbleView]) -> None:
        super().__init__(table, ScribbleEntry)

    def choose_layout(self) -> ScreenLayout | None:
        wanted = max(_ROWS_BESIDE_THE_RACE + _ROWS_A_PLAYER * len(self.view.players), _FEWEST_ROWS)
        heights = range(wanted, _FEWEST_ROWS - 1, -1)
        sizes = (Size(width, rows) for width in _MAIN_WIDTHS for rows in heights)
        return next(filter(None, (stacked(self.size, size) for size in sizes)), None)

    def draw(self, layout: ScreenLayout) -> tuple[list[Line], list[Line], list[Line]]:
        view, palette = self.view, self.palette
        width, rows = layout.main.width - 1, layout.main.height
        pool = tile_row(self._pool_tiles(), palette, 7 if width >= 55 else 5)
        main = [heading("The pool", width, palette), *(centred(line, width) for line in pool)]
        main += panels.race(view, width, rows - len(main) - (view.seat is not None), palette)
        hand: list[Line] = []
        if view.seat is not None:
            owner = fitted(view.name(view.seat), _LONGEST_OWNER).rstrip()
            title = "Your hand" if len(self.session.status.seats) == 1 else f"{owner}'s hand"
            main = (main + [[]] * rows)[: rows - 1]
            main.append(heading(title, width, palette, panels.hand_note(view, view.seat)))
            tiles = self._hand_tiles()
            tile_width = min((width + 1) // max(len(tiles), 1) - 1, 5)
            hand = [centred(line, width) for line in tile_row(tiles, palette, tile_width)]
        values = panels.values(view, layout.side.width, palette)
        moves = self.draw_moves(layout.side.width, layout.side.height - len(values) - 1)
        main, hand = ([[Span(" "), *line] for line in lines] for lines in (main, hand))
        return main, hand, [*values, [], *moves]

    def _pool_tiles(self) -> list[Tile]:
        marked = self.entry.marked_in_pool
        return [
            self._tile(letter, slot in marked, partial(self.entry.click_pool, letter))
            for slot, letter in enumerate(self.view.pool)
        ]

    def _hand_tiles(self) -> list[Tile]:
        marked = self.entry.marked_in_hand
        return [
            self._tile(letter, slot in marked, DragHandle(self.entry.click_hand, slot))
            for slot, letter in enumerate(self.entry.hand)
        ]

    def _tile(self, letter: str, is_marked: bool, press: Press) -> Tile:
        value = None if letter == JOKER else self.view.options.letter_values[letter]
        shades = self.palette.draft if is_marked else self.palette.tile
        return Tile(letter, value, shades[0], press)
