"""Which turn of a scoresheet is chosen, and where the typed line will go."""

from typing import Literal

from tilework.errors import BadInput, Stale, TileworkError
from tilework.scoresheet import Row, Scorekeeper, commands, wording
from tilework.scoresheet.keeper import Said
from tilework.scoresheet.lines import write_turn
from tilework.terminal.palette import Palette
from tilework.terminal.scrabble.board import BoardScene
from tilework.terminal.scrabble.typed_play import typed_tiles, with_typed
from tilework.terminal.widgets.canvas import BOLD, Line, Span, fitted, width_of
from tilework.terminal.widgets.command_line import CommandLine
from tilework.text import counted

Edit = Literal["correct", "insert"]


class SheetEntry:
    """The line is the next turn, unless ``edit`` says what it does to the ``chosen`` one."""

    def __init__(self, keeper: Scorekeeper, line: CommandLine, chosen: int | None) -> None:
        self._keeper, self._line = keeper, line
        self.status = keeper.status()
        self.chosen = chosen
        self.edit: Edit | None = None
        self._offered = ""
        self._revision_edited = 0

    def refresh(self) -> None:
        self.status = self._keeper.status()
        is_gone = (self.chosen or 0) > len(self.status.tally.sheet.turns)
        if is_gone or (not self.edit and self._text and not self._is_command):
            self.chosen = self.edit = None

    def choose(self, number: int | None) -> None:
        """None, or any number past the last turn, is the end of the sheet."""
        if self._text not in ("", self._offered if self.edit else ""):
            raise BadInput("First enter the line, or clear it with Esc.")
        self.cancel()
        self.chosen = number and (number if number <= len(self._keeper.sheet.turns) else None)

    def choose_by(self, turns: int) -> None:
        self.choose(max((self.chosen or len(self._keeper.sheet.turns) + 1) + turns, 1))

    def begin(self, edit: Edit) -> None:
        number = self._needs_chosen()
        self.edit, self._revision_edited = edit, self.status.revision
        self._offered = write_turn(self._keeper.tally, number) if edit == "correct" else ""
        self._line.offer(self._offered)

    def offer_note(self) -> None:
        number = self._needs_chosen()
        note = " ".join(self._keeper.sheet.turns[number - 1].note.split())
        self._line.offer(f"/note {number} {note}")

    def remove(self) -> Said:
        said = self._keeper.remove(self._needs_chosen())
        self.chosen = None  # or a held key would remove one turn after another
        return [*said, "Ctrl-Z brings it back."]

    def cancel(self) -> None:
        """The line and its edit; or if there is neither, the choice."""
        if not (self.edit or self._line.value):
            self.chosen = None
        self.edit = None
        self._line.clear()

    def enter(self) -> Said:
        if self.edit and not self._is_command:
            said = self._enter_edit()
            self.chosen = None
        else:
            said = commands.run(self._keeper, self._text)
        self.edit = None
        self._line.clear()
        return said

    def preview(self, width: int, palette: Palette) -> tuple[BoardScene, Line, str]:
        """The board to show, the prompt with the line's score, and a remark on the line."""
        tally, text, chosen = self.status.tally, self._text, self.chosen
        if self._is_command or not (text or self.edit):
            rows = tally.rows_of(chosen) if chosen else []
            about = [wording.row_sentence(tally, row) for row in rows] or wording.notices(tally)
            prompt = [Span(fitted(self._prompt(), width), palette.accent)]
            return self._scene_after(chosen), prompt, " ".join(about)
        row, remark = self._previewed()
        scene = self._scene_after(None)
        if chosen:
            scene = BoardScene(tally.moments[chosen - 1].replay.board, scene.tile_set)
        score = []
        if row and row.step.kind == "play":
            step = row.step
            worth = step.score if step.true_score is None else step.true_score
            score = [Span(f"  {step.move} for {counted(worth, 'point')}", palette.good)]
        elif row:
            score = [Span(f"  {wording.row_label(tally, row)}", BOLD)]
        prompt = [Span(fitted(self._prompt(), width - width_of(score)).rstrip(), palette.accent)]
        tiles = row.step.placed if row else typed_tiles(text, scene)
        return with_typed(scene, text, tiles), prompt + score, remark

    @property
    def _text(self) -> str:
        return self._line.value.strip()

    @property
    def _is_command(self) -> bool:
        return self._text.startswith("/")

    def _needs_chosen(self) -> int:
        if self.chosen is None:
            raise BadInput("First choose a turn, with Up and Down or a click.")
        return self.chosen

    def _enter_edit(self) -> Said:
        keeper = self._keeper
        try:
            keeper.check_revision(self._revision_edited)
        except Stale:  # said once, since the number may now be another turn's
            self._revision_edited = keeper.status().revision
            raise
        return keeper.put(self._text, self.chosen, replacing=self.edit == "correct")

    def _previewed(self) -> tuple[Row | None, str]:
        try:
            if not self._keeper.is_turn(self._text):  # it may be only just begun
                return None, ""
            row = self._keeper.preview(self._text, self.chosen, self.edit == "correct")
        except TileworkError as error:
            return None, str(error)
        working = ", ".join(f"{part.label} {part.points}" for part in row.parts)
        return row, " ".join(row.warnings) or (working if len(row.parts) > 1 else "")

    def _prompt(self) -> str:
        tally = self.status.tally
        if self.chosen is None:
            return wording.prompt(tally)
        name = tally.sheet.players[tally.moments[self.chosen - 1].seat]
        doing = {"correct": "Correcting", "insert": "Inserting", None: "The board after"}
        return f"{doing[self.edit]} turn {self.chosen}, by {name}."

    def _scene_after(self, number: int | None) -> BoardScene:
        """A chosen play is shown even if it was then challenged off."""
        tally = self.status.tally
        shown = number or len(tally.sheet.turns)
        placed = tally.rows_of(shown)[0].step.placed if shown else ()
        board = tally.moments[number - 1].replay.board.with_tiles(placed) if number else tally.board
        return BoardScene(board, tally.sheet.tile_set, {tile[:2] for tile in placed})
