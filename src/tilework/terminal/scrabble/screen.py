"""Scrabble's screen: the board, the rack, and beside them the scores, the bag and the moves."""

from textual.geometry import Size

from tilework.games.actions import Action
from tilework.games.scrabble import Board, Exchange, Play, ScrabbleView
from tilework.games.scrabble.board import RACK_SIZE
from tilework.table import Table
from tilework.terminal.game.arrangement import slots_of
from tilework.terminal.game.layout import Layout, side_by_side, stacked
from tilework.terminal.game.screen import GameScreen
from tilework.terminal.scrabble import side
from tilework.terminal.scrabble.board import BoardScene, Square, board_size, draw_board
from tilework.terminal.scrabble.entry import ScrabbleEntry
from tilework.terminal.scrabble.mouse import Mouse
from tilework.terminal.widgets.canvas import DragHandle, Line, Span, centred
from tilework.terminal.widgets.tiles import Tile, tile_row
from tilework.words import BLANK
from tilework.words.tiles import on_rack

_SQUARES = (Size(7, 3), Size(6, 3), Size(5, 2), Size(4, 2), Size(4, 1), Size(3, 1))


class ScrabbleScreen(GameScreen):
    entry: ScrabbleEntry

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.entry = ScrabbleEntry(self)
        self.mouse = Mouse(self)
        self._square = _SQUARES[-1]

    @property
    def view(self) -> ScrabbleView:
        view: ScrabbleView = self.sitting.snapshot.view
        return view

    @property
    def is_covered(self) -> bool:
        """A stopped clock must not be thinking time."""
        return self.sitting.snapshot.paused and self.sitting.snapshot.clocks is not None

    def plan(self) -> Layout | None:
        for square in _SQUARES:
            board = board_size(square)
            beside = side_by_side(self.size, board) if square.height > 1 else None
            if layout := stacked(self.size, board) or beside:
                self._square = square
                return layout
        return None

    def draw(self, layout: Layout) -> tuple[list[Line], list[Line], list[Line]]:
        view, palette, (width, rows) = self.view, self.palette, layout.side.size
        action = self.entry.action
        board = draw_board(self._scene(action), self._square, palette, self.mouse.click_square)
        margin = 3 if layout.rack.x == layout.main.x else 0
        tile_width = 5 if layout.rack.width >= 6 * RACK_SIZE - 1 else 4
        rack = [
            [Span(" " * margin), *centred(line, layout.rack.width - margin)]
            for line in tile_row(self._rack_tiles(action), palette, tile_width)
        ]
        scores = side.scores(self.sitting.snapshot, width, palette)
        bag = side.unseen(view, width, palette)
        moves = self.moves(width, rows - len(scores) - len(bag) - 2)
        return board, rack, [*scores, [], *bag, [], *moves]

    def _scene(self, action: Action | None) -> BoardScene:
        view, entry = self.view, self.entry
        if self.is_covered:
            return BoardScene(Board(), view.tile_set)
        if not self.is_entering:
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
        news = self.sitting.news if view.people else ()
        replies = (turn for turn in news if turn.seat not in view.people)
        return {*view.last_play, *(square for turn in replies for square in turn.squares)}

    def _rack_tiles(self, action: Action | None) -> list[Tile]:
        view, palette, entry = self.view, self.palette, self.entry
        if view.seat is None or self.is_covered:
            count = 0 if view.finished else view.rack_sizes[view.turn]
            return [Tile("░", None, palette.face_down[0])] * count
        rack, gone = entry.draft.rack, set() if entry.line else entry.draft.used_slots
        if entry.line and isinstance(action, Play):
            gone = slots_of([on_rack(placed.tile) for placed in action.tiles], rack)
        marked = slots_of(action.tiles, rack) if isinstance(action, Exchange) else set()
        return [
            Tile(
                tile,
                None if tile == BLANK else view.tile_set.points[tile],
                None if slot in gone else (palette.draft if slot in marked else palette.tile)[0],
                DragHandle(self.mouse.click_slot, slot),
            )
            for slot, tile in enumerate(rack)
        ]
