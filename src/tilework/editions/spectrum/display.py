"""The playing screen: the help strip, the board, the bag's count and a panel for each player."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import product

from tilework.board_spec import SIZE
from tilework.editions.console import Steps
from tilework.editions.screen import Cell, Colour
from tilework.editions.spectrum.console import (
    COLUMNS,
    SpectrumConsole,
    seat_names,
    short_names,
    starred,
)
from tilework.games.public_state import without
from tilework.games.scrabble.board import COLUMNS as LABELS
from tilework.games.scrabble.board import Board
from tilework.games.scrabble.view import ScrabbleView
from tilework.session import Session
from tilework.text import counted
from tilework.words.tiles import on_rack

_FACE_DOWN = "?"
_TOP = _LEFT = 4
_PANEL_COLUMN = 21
_COMPUTER_DRAW_SECONDS = 0.3
_SQUARES = {
    "": Cell(" ", Colour.BLACK, Colour.WHITE),
    "DL": Cell("2", Colour.RED, Colour.WHITE),
    "TL": Cell("3", Colour.BLUE, Colour.WHITE),
    "DW": Cell("2", Colour.WHITE, Colour.RED),
    "TW": Cell("3", Colour.WHITE, Colour.BLUE),
}
_LEGEND = (
    (1, 2, "DL", "double letter", Colour.RED),
    (1, 19, "DW", "double word", Colour.RED),
    (2, 2, "TL", "triple letter", Colour.BLUE),
    (2, 19, "TW", "triple word", Colour.BLUE),
)


class GameDisplay:
    """The table finishes a turn at once; the screen counts its score and draws its tiles later.

    Attributes:
        scores, racks: as shown, so they may lag behind `view`. A hidden rack is all ``?``.
    """

    def __init__(self, console: SpectrumConsole, session: Session[ScrabbleView]) -> None:
        self.console = console
        self.session = session
        self.names = short_names(self.view)
        self._screen = console.screen
        console.new_page(Colour.WHITE)
        self._screen.write(_TOP - 1, _LEFT, LABELS, tiles=True)
        for row, label in enumerate(LABELS, _TOP):
            self._screen.write(row, _LEFT - 1, label, tiles=True)
        if console.reduced_motion:
            self._show_short_legend()
            self._show_letter_values()
        else:
            console.alternate(self._show_legend, self._show_letter_values)
        self.catch_up()

    @property
    def view(self) -> ScrabbleView:
        return self.session.status.view

    def catch_up(self) -> None:
        """Show the game as it now is."""
        view = self.view
        self.scores = list(view.scores)
        self.racks = [self._rack(seat) for seat in range(len(view.players))]
        self._marked_seat = view.question.seat if view.question else view.mover
        self.show_board(view.board)

    def show_board(self, board: Board, flashing: Collection[tuple[int, int]] = ()) -> None:
        for row, column in product(range(SIZE), repeat=2):
            cell = _SQUARES[board.spec.premiums[row][column]]
            if tile := board[row, column]:
                cell = Cell(tile, Colour.BLACK, Colour.CYAN, (row, column) in flashing)
            self._screen.put(_TOP + row, _LEFT + column, replace(cell, ruled=True))
        self.show_panels()

    def show_panels(self) -> None:
        view, screen = self.view, self._screen
        undrawn = sum(view.rack_sizes) - sum(map(len, self.racks))
        screen.write(_TOP, 0, f"{view.bag_size + undrawn:<3}")
        names, have_moved = seat_names(view), {turn.seat for turn in view.history}
        for place, seat in enumerate(view.order, 1):
            if _FACE_DOWN in self._rack(seat):  # the session may have covered it since
                self.racks[seat] = _FACE_DOWN * len(self.racks[seat])
            top = (8 - len(view.order)) * place  # the fewer the players, the further apart
            screen.erase(range(top, top + 3), range(_PANEL_COLUMN, COLUMNS))
            if seat == self._marked_seat:
                screen.write(top, _PANEL_COLUMN, "█", flash=True)
            screen.write(top, _PANEL_COLUMN + 1, names[seat])
            screen.write(top + 1, _PANEL_COLUMN, self.racks[seat], paper=Colour.CYAN, tiles=True)
            score = self.scores[seat] if seat in have_moved or self.scores[seat] else ""
            screen.write(top + 2, _PANEL_COLUMN, f"Score {score}".strip())

    def remove_tiles(self, seat: int, tiles: Iterable[str]) -> None:
        """Take tiles just played or exchanged off a rack."""
        for tile in starred(map(on_rack, tiles)):
            rack = self.racks[seat]
            self.racks[seat] = rack.replace(tile if tile in rack else _FACE_DOWN, "", 1)

    def deal(self) -> Steps[None]:
        self.racks = [""] * len(self.racks)
        for seat in self.view.order:
            yield from self.draw_tiles(seat)

    def draw_tiles(self, seat: int) -> Steps[None]:
        """Show the tiles that the table has given a seat, one at a time."""
        console, rack, self._marked_seat = self.console, self._rack(seat), seat
        undrawn = list((Counter(rack) - Counter(self.racks[seat])).elements())
        console.random.shuffle(undrawn)
        for drawn in range(len(undrawn) + 1):
            self.racks[seat] = "".join(without(rack, undrawn[drawn:]))
            self.show_panels()
            if drawn == len(undrawn):
                return
            tiles = counted(len(undrawn) - drawn, "more tile" if drawn else "tile")
            if seat in self.view.people:
                prompt = f"Take {tiles} from the bag: any key draws one."
                yield from console.say_and_wait(prompt, self.names[seat])
            elif not console.reduced_motion:
                console.say(f"I am taking {tiles}.")
                yield from console.pause(_COMPUTER_DRAW_SECONDS)

    def _rack(self, seat: int) -> str:
        view = self.view
        if view.open_racks is not None:
            return starred(view.open_racks[seat])
        return starred(view.rack) if seat == view.seat else _FACE_DOWN * view.rack_sizes[seat]

    def _show_legend(self) -> None:
        self._screen.erase(range(1, 3))
        for row, column, premium, text, ink in _LEGEND:
            self._screen.put(row, column, _SQUARES[premium])
            self._screen.write(row, column + 2, text, ink)

    def _show_short_legend(self) -> None:
        for column, double, triple, what in ((1, "DL", "TL", "letter"), (16, "DW", "TW", "word")):
            self._screen.put(0, column, _SQUARES[double])
            self._screen.put(0, column + 1, _SQUARES[triple])
            self._screen.write(0, column + 3, f"x {what}")

    def _show_letter_values(self) -> None:
        screen, tile_set = self._screen, self.view.tile_set
        screen.erase(range(1, 3))
        left = min(1, COLUMNS - len(tile_set.faces))
        screen.write(1, left, starred(tile_set.faces), tiles=True)
        for column, value in enumerate(tile_set.values, left):
            ink = Colour.RED if value > 9 else screen.ink  # sets two digits off from the next
            screen.put(2, column, Cell(str(value), ink, screen.paper))
