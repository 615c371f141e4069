"""The playing screen: help strip, lettered board, bag count and a panel for each player."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from tilework.editions.screen import Cell, Colour, TextScreen
from tilework.editions.spectrum.console import COLUMNS, SpectrumConsole
from tilework.games.scrabble.board import COLUMNS as LABELS
from tilework.games.scrabble.board import PREMIUMS, SIZE, Board
from tilework.words import BLANK, TileSet

STAR = "*"  # a blank, as Leary writes it
_TOP = _LEFT = 4
_PANEL_COLUMN = 21
_SQUARES = {
    "": Cell(" ", Colour.BLACK, Colour.WHITE),
    "DL": Cell("2", Colour.RED, Colour.WHITE),
    "TL": Cell("3", Colour.BLUE, Colour.WHITE),
    "DW": Cell("2", Colour.WHITE, Colour.RED),
    "TW": Cell("3", Colour.WHITE, Colour.BLUE),
}


def starred(tiles: Sequence[str]) -> str:
    return "".join(tiles).replace(BLANK, STAR)


def lay_table(console: SpectrumConsole, tiles: TileSet) -> None:
    screen = console.screen
    console.page(Colour.WHITE, Colour.CYAN)
    screen.write(_TOP - 1, _LEFT, LABELS, tiles=True)
    for row, label in enumerate(LABELS, _TOP):
        screen.write(row, _LEFT - 1, label, tiles=True)
    if console.reduced_motion:
        _short_legend(screen)
        _strip(screen, tiles, 1)
    else:
        console.alternate(partial(_strip, screen, tiles))


def show_board(
    screen: TextScreen, board: Board, flashing: Collection[tuple[int, int]] = ()
) -> None:
    for row in range(SIZE):
        for column in range(SIZE):
            cell = _SQUARES[PREMIUMS[row][column]]
            if tile := board[row, column]:
                cell = Cell(tile, Colour.BLACK, Colour.CYAN, (row, column) in flashing)
            screen.put(_TOP + row, _LEFT + column, replace(cell, ruled=True))


def show_bag(screen: TextScreen, count: int) -> None:
    screen.write(_TOP, 0, f"{count:<3}")


def show_panel(
    screen: TextScreen,
    place: int,
    places: int,
    name: str,
    rack: str,
    score: int | None,
    moving: bool,
) -> None:
    """The fewer the players, the further apart their panels."""
    top = (8 - places) * (place + 1)
    screen.erase(range(top, top + 3), range(_PANEL_COLUMN, COLUMNS))
    if moving:
        screen.write(top, _PANEL_COLUMN, "█", flash=True)
    screen.write(top, _PANEL_COLUMN + 1, name)
    screen.write(top + 1, _PANEL_COLUMN, rack, paper=Colour.CYAN, tiles=True)
    screen.write(top + 2, _PANEL_COLUMN, "Score" if score is None else f"Score {score}")


def _strip(screen: TextScreen, tiles: TileSet, side: int) -> None:
    screen.erase(range(1, 3))
    if side == 0:
        for row, letter, word, times in ((1, "DL", "DW", "double"), (2, "TL", "TW", "triple")):
            _key(screen, row, 2, letter, f"{times} letter")
            _key(screen, row, 19, word, f"{times} word")
        return
    start = min(1, COLUMNS - len(tiles.faces))
    screen.write(1, start, starred(tiles.faces), tiles=True)
    for column, value in enumerate(tiles.values, start):
        # Red sets a two-digit value off from its neighbours.
        screen.put(
            2, column, Cell(str(value), Colour.RED if value > 9 else screen.ink, screen.paper)
        )


def _short_legend(screen: TextScreen) -> None:
    for column, double, triple, label in ((1, "DL", "TL", "x letter"), (16, "DW", "TW", "x word")):
        screen.put(0, column, _SQUARES[double])
        screen.put(0, column + 1, _SQUARES[triple])
        screen.write(0, column + 3, label)


def _key(screen: TextScreen, row: int, column: int, premium: str, label: str) -> None:
    screen.put(row, column, _SQUARES[premium])
    screen.write(row, column + 2, label, Colour.RED if premium[0] == "D" else Colour.BLUE)
