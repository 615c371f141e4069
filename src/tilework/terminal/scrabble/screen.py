"""Scrabble's screen: the board, the rack, and beside them the scores, the bag and the moves."""

from textual.geometry import Size

from tilework.board_spec import RACK_SIZE
from tilework.games.actions import Action
from tilework.games.scrabble import Board, Exchange, Play, ScrabbleView
from tilework.games.scrabble.board import rack_tiles
from tilework.session.draft import Square
from tilework.table import Snapshot, Table
from tilework.terminal.game.entry import slots_of
from tilework.terminal.game.layout import ScreenLayout, side_by_side, stacked
from tilework.terminal.game.panels import player_name
from tilework.terminal.game.screen import GameScreen
from tilework.terminal.palette import Palette
from tilework.terminal.scrabble.board import BoardScene, board_size, draw_board
from tilework.terminal.scrabble.entry import ScrabbleEntry
from tilework.terminal.scrabble.panels import draw_clock, draw_unseen
from tilework.terminal.widgets.canvas import (
    BOLD,
    DragHandle,
    Line,
    Span,
    centred,
    width_of,
)
from tilework.terminal.widgets.tiles import Tile, tile_row
from tilework.words import BLANK

_SQUARES = (Size(7, 3), Size(6, 3), Size(5, 2), Size(4, 2), Size(4, 1), Size(3, 1))
_WIDTH_FOR_RACKS_AND_CLOCKS = 36


class ScrabbleScreen(GameScreen[ScrabbleView]):
    entry: ScrabbleEntry

    def __init__(self, table: Table[ScrabbleView]) -> None:
        super().__init__(table, ScrabbleEntry)
        self._square = _SQUARES[-1]

    def choose_layout(self) -> ScreenLayout | None:
        for square in _SQUARES:
            board = board_size(square)
            beside = side_by_side(self.size, board) if square.height > 1 else None
            if layout := stacked(self.size, board) or beside:
                self._square = square
                return layout
        return None

    def draw(self, layout: ScreenLayout) -> tuple[list[Line], list[Line], list[Line]]:
        view, palette, (width, rows) = self.view, self.palette, layout.side.size
        action = self.entry.action
        board = draw_board(self._scene(action), self._square, palette, self.entry.click_square)
        margin = 3 if layout.rack.x == layout.main.x else 0
        tile_width = 5 if layout.rack.width >= 6 * RACK_SIZE - 1 else 4
        rack = [
            [Span(" " * margin), *centred(line, layout.rack.width - margin)]
            for line in tile_row(self._rack_tiles(action), palette, tile_width)
        ]
        scores = _scores(self.session.status.snapshot, width, palette)
        bag = draw_unseen(view.unseen, view.bag_size, view.tile_set, width, palette)
        moves = self.draw_moves(width, rows - len(scores) - len(bag) - 2)
        return board, rack, [*scores, [], *bag, [], *moves]

    def _scene(self, action: Action | None) -> BoardScene:
        view, entry = self.view, self.entry
        if self.session.status.hides_board:
            return BoardScene(Board(spec=view.board.spec), view.tile_set)
        if not entry.is_active:
            return BoardScene(view.board, view.tile_set, self._latest())
        tiles = {tile[:2]: tile.tile for tile in action.tiles} if isinstance(action, Play) else {}
        cursor, across = None if entry.line else entry.draft.cursor, entry.draft.across
        if not tiles and (start := entry.typed_square):
            cursor, across = start
        hinted = self.hints.squares
        return BoardScene(view.board, view.tile_set, self._latest(), tiles, hinted, cursor, across)

    def _latest(self) -> set[Square]:
        """The last play, and any others that computers have made since a person moved."""
        view = self.view
        news = self.status_area.news if view.people else ()
        replies = (turn for turn in news if turn.seat not in view.people)
        return {*view.last_play, *(square for turn in replies for square in turn.squares)}

    def _rack_tiles(self, action: Action | None) -> list[Tile]:
        view, palette, entry = self.view, self.palette, self.entry
        status = self.session.status
        if view.finished and len(status.seats) != 1:
            return []  # it would not say whose it is, and every rack is listed beside its score
        if view.seat is None or status.hides_board:
            return [Tile("░", None, palette.face_down[0])] * view.rack_sizes[view.turn]
        rack, gone = entry.draft.rack, set() if entry.line else entry.draft.used_slots
        if entry.line and isinstance(action, Play):
            gone = slots_of(rack_tiles(action.tiles), rack)
        marked = slots_of(action.tiles, rack) if isinstance(action, Exchange) else set()
        return [
            Tile(
                tile,
                None if tile == BLANK else view.tile_set.points[tile],
                None if slot in gone else (palette.draft if slot in marked else palette.tile)[0],
                DragHandle(self.entry.click_slot, slot),
            )
            for slot, tile in enumerate(rack)
        ]


def _scores(snapshot: Snapshot[ScrabbleView], width: int, palette: Palette) -> list[Line]:
    view, lines = snapshot.view, []
    # At the end the racks are laid open, and where room is short they take the clocks' place.
    shows_clocks = not view.finished or width >= _WIDTH_FOR_RACKS_AND_CLOCKS
    for seat in view.order:
        details: Line = []
        if view.open_racks and not snapshot.paused:
            rack = view.open_racks[seat]
            gap = " " if any(len(tile) > 1 for tile in rack) else ""
            details.append(Span(f" {gap.join(rack):7}", palette.muted))
        if snapshot.clocks and shows_clocks:
            details.append(draw_clock(snapshot.clocks[seat], seat == snapshot.running, palette))
        details.append(Span(f"{view.scores[seat]:>5}", BOLD))
        lines.append(player_name(view, seat, width - width_of(details), palette) + details)
    return lines
