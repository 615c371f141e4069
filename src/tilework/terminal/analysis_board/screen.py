"""The analysis board's screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from textual import events
from textual.widgets import Input

from tilework.analysis.scrabble import is_prepared, prepare
from tilework.errors import TileworkError
from tilework.session.draft import Square
from tilework.study.analysis_board import AnalysisBoard, BoardStatus, commands
from tilework.study.analysis_board.export import save_picture
from tilework.study.analysis_board.wording import details
from tilework.terminal.analysis_board.help_text import board_help
from tilework.terminal.analysis_board.panels import MoveTable, draw_seats
from tilework.terminal.analysis_board.picking import Picking
from tilework.terminal.analysis_board.placing import Placing
from tilework.terminal.analysis_board.preview import plain_scene, preview
from tilework.terminal.base import Press
from tilework.terminal.game.opening import PreparingDialog
from tilework.terminal.scrabble.line_layout import LineLayout
from tilework.terminal.scrabble.line_screen import Drawing, LineScreen
from tilework.terminal.scrabble.panels import draw_unseen
from tilework.terminal.screens.dialogs import Menu, MenuItem, YesNoDialog
from tilework.terminal.screens.reading import CopiedDialog, ReadingDialog
from tilework.terminal.widgets.canvas import Span
from tilework.terminal.widgets.prompt import Command
from tilework.words import Lexicon

_POLL_SECONDS = 0.2
_PLACING = "Placing tiles: type at the arrow. Shift lays a blank."


class AnalysisScreen(LineScreen):
    def __init__(self, board: AnalysisBoard) -> None:
        super().__init__()
        self.board = board
        self._placing, self._picking = Placing(board), Picking(board)
        self._table = MoveTable(self.palette, self._pick, self._picking.tick)
        self._shown: BoardStatus | None = None
        self._indexed: Lexicon | None = None
        self._is_indexing = False

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._draw_if_changed)

    def on_unmount(self) -> None:
        self.board.stop()

    def draw(self, layout: LineLayout) -> Drawing | None:
        if self._is_indexed():
            with self.showing_errors():
                self._shown = self.board.status()
        if (status := self._shown) is None:
            return None
        palette, placing, (width, rows) = self.palette, self._placing, layout.side.size
        picked, line = self._picking.place(status), self.line.value.strip()
        scene, prompt, remark = preview(status, picked, line, layout.status.width, palette)
        example = "8G CAT to add a move" if status.options else "/rack AEINRST, or paste a CGP line"
        if placing.is_on:
            scene = replace(plain_scene(status), cursor=placing.cursor, across=placing.across)
            prompt, example = [Span(_PLACING, palette.accent)], "Tab comes back to this line"
        seats = draw_seats(status, width, palette, self._offer, self.board.set_turn)
        moves = self._table.draw(status, picked, width, rows - len(seats))
        bag_size = status.position.bag_size
        bag = draw_unseen(status.unseen, bag_size, status.tile_set, layout.bag.width, palette)
        return Drawing(scene, seats + moves, bag, prompt, remark, example)

    def commands(self) -> list[Command]:
        """A command that is of no use now has no label. Its key still works, and says why not."""
        board, placing, status = self.board, self._placing, self._shown
        undo = Command("ctrl+z", "Undo" * bool(status and status.can_undo), board.undo)
        last = [Command("f1", "Help", self._show_help), Command("f10", "Menu", self._show_menu)]
        if placing.is_on:
            return [
                Command("tab escape enter", "Done", placing.toggle),
                Command("space", "Turn", placing.turn),
                Command("delete", "Lift", placing.lift),
                Command("backspace", "", placing.lift_previous),
                Command("/", "", partial(self._offer, "/")),
                Command("ctrl+r", "Rack", self._offer_rack),
                undo,
                *last,
            ]
        if self.line.value:
            clear = Command("escape", "Clear", self.line.clear)
            return [Command("enter", "Enter it", self.enter), clear, *last]
        has_moves, depth = bool(status and status.options), status.depth if status else 0
        is_idle = has_moves and not board.is_searching
        best = "Solve" if status and status.is_endgame else "Best"
        return [
            Command("space", "Tick" * has_moves, self._picking.tick),
            Command("enter", "Play" * has_moves, self._picking.play),
            Command("left", "Back" * bool(depth), partial(board.go_to, depth - 1)),
            Command("right", "", partial(board.go_to, depth + 1)),
            Command(
                "ctrl+s", "Stop" if board.is_searching else "Simulate" * is_idle, self._simulate
            ),
            Command("ctrl+f", best * is_idle, board.find_best),
            Command("tab", "Place" if has_moves else "Place tiles", placing.toggle),
            Command("ctrl+r", "Rack" * (not has_moves), self._offer_rack),
            Command("ctrl+d", "Deal" * (not has_moves), board.deal),
            undo,
            Command("escape", "Leave", self._leave),
            *last,
        ]

    def command_for_key(self, event: events.Key) -> Press | None:
        if not self._placing.is_on:
            return super().command_for_key(event)
        press = self._placing.command_for_key(event) or super().command_for_key(event)
        return press or (lambda: None)

    def enter(self) -> None:
        line, before = self.line.value.strip(), self.board.status()
        name, _, rest = line.partition(" ")
        match name.lower(), rest.strip():
            case "/help" | "help" | "?", "":
                self._show_help()
            case "/cgp", "":
                self._copy()
            case "/show", place:
                self._show_details(commands.place_in_list(before, place) if place else None)
            case "/picture", file:
                self.save_file(file, lambda path: [save_picture(before, path)])
                return
            case "/quit", "":
                self.app.exit()
            case _:
                commands.run(self.board, line)
                if self.board.lexicon is self._indexed:
                    self._picking.pick_added(before)
        self.line.clear()

    def choose_by(self, rows: int) -> None:
        self._pick(self._picking.place(self.board.status()) + rows)

    def click_square(self, square: Square) -> None:
        if self.line.value:
            super().click_square(square)
        else:
            self._placing.click(square)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value:  # as by a paste
            self._placing.is_on = False

    def _pick(self, place: int) -> None:
        self._placing.is_on = False
        self._picking.pick(place)

    def _draw_if_changed(self) -> None:
        if self._shown and self._shown.version != self.board.version:
            self.redraw()

    def _is_indexed(self) -> bool:
        """If it is not, that is begun behind a dialog, since the first status would wait for it."""

        def finish(error: TileworkError | None) -> None:
            self._is_indexing = False
            if error:
                self.show_error(error)
            self.redraw()

        if (lexicon := self.board.lexicon) is not self._indexed:
            self._indexed, self._is_indexing = lexicon, not is_prepared(lexicon, None)
            if self._is_indexing:
                self.app.push_screen(PreparingDialog(partial(prepare, lexicon, None)), finish)
        return not self._is_indexing

    def _menu_items(self) -> Iterator[MenuItem]:
        board, status, offer = self.board, self.board.status(), self._offer
        scores = " ".join(str(seat.score) for seat in status.seats)
        yield "Back to the board", "Esc", lambda: None
        yield "Place or lift tiles", "Tab", self._placing.toggle
        yield "Set the rack", "Ctrl-R", self._offer_rack
        yield "Deal a rack", "Ctrl-D", board.deal
        yield "Set the scores", "", partial(offer, f"/scores {scores}")
        yield "Load a CGP line", "Or just paste it", partial(offer, "/cgp ")
        yield "Clear the board", "", board.clear
        yield "Undo", "Ctrl-Z", board.undo
        yield "Stop" if board.is_searching else "Simulate", "Ctrl-S", self._simulate
        yield "Solve" if status.is_endgame else "Find the best move", "Ctrl-F", board.find_best
        yield "Show the line or draws", "", self._show_details
        yield "Step forward", "Right", partial(board.go_to, status.depth + 1)
        yield "Copy as CGP", "", self._copy
        yield "Save a picture", "", partial(offer, "/picture board.svg")
        yield "Help", "F1", self._show_help
        yield "Leave", "Esc", self._leave
        yield "Quit", "Ctrl-C", self.app.exit

    def _offer(self, line: str) -> None:
        self._placing.is_on = False
        self.line.offer(line)

    def _offer_rack(self) -> None:
        status = self.board.status()
        self._offer(f"/rack {status.tile_set.write(status.position.racks[0])}")

    def _simulate(self) -> None:
        (self.board.stop if self.board.is_searching else self.board.simulate)()

    def _show_details(self, place: int | None = None) -> None:
        status = self.board.status()
        self._picking.option(status)  # refuses an empty list
        text = "\n".join(details(status, self._picking.place(status) if place is None else place))
        self.app.push_screen(ReadingDialog("What follows", {"Text": lambda: text}))

    def _copy(self) -> None:
        self.app.push_screen(CopiedDialog("The position as CGP", self.board.status().cgp))

    def _leave(self) -> None:
        if self._shown and self._shown.can_undo:
            text = "Its position and variation are not saved."
            self.confirm(YesNoDialog("Leave the board?", text, "Leave", "Stay"), self.app.go_back)
        else:
            self.app.go_back()

    def _show_menu(self) -> None:
        self.app.push_screen(Menu("Analysis board", list(self._menu_items())))

    def _show_help(self) -> None:
        self.app.push_screen(board_help())
