"""The scoresheet's screen."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tilework.errors import BadInput, TileworkError
from tilework.formats.gcg import portability, write_gcg
from tilework.scoresheet import Scorekeeper, commands, record_of_sheet
from tilework.terminal.scoresheet import menus
from tilework.terminal.scoresheet.entry import SheetEntry
from tilework.terminal.scoresheet.help_text import sheet_help
from tilework.terminal.scoresheet.table import SheetTable, draw_scores
from tilework.terminal.scrabble.line_layout import LineLayout
from tilework.terminal.scrabble.line_screen import Drawing, LineScreen
from tilework.terminal.scrabble.panels import draw_unseen
from tilework.terminal.screens.dialogs import Menu, MenuItem
from tilework.terminal.screens.reading import ReadingDialog
from tilework.terminal.screens.word_judge import WordJudgeScreen
from tilework.terminal.widgets.prompt import Command
from tilework.text import quoted
from tilework.user_files import write_file

if TYPE_CHECKING:  # it brings in the engine, which keeping score does not need
    from tilework.study.review import ReviewedGame

_POLL_SECONDS = 0.5


class SheetScreen(LineScreen):
    """It opens with the ``chosen`` turn showing, or else at the end of the sheet."""

    def __init__(self, keeper: Scorekeeper, chosen: int | None = None) -> None:
        super().__init__(enters_pasted_lines=True)
        self.keeper = keeper
        self._entry = SheetEntry(keeper, self.line, chosen)
        self._table = SheetTable(self.palette, self._click_turn)

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._follow)

    def on_unmount(self) -> None:
        with suppress(TileworkError):  # at worst, the last few seconds are not counted
            self.keeper.run_clock(False)

    def draw(self, layout: LineLayout) -> Drawing:
        entry, palette, (width, rows) = self._entry, self.palette, layout.side.size
        with self.showing_errors():
            entry.refresh()
        status, tally = entry.status, entry.status.tally
        scene, prompt, remark = entry.preview(layout.status.width, palette)
        scores = draw_scores(status, width, palette, self._toggle_clock)
        table = self._table.draw(status, entry.chosen, width, rows - len(scores))
        bag_size = tally.now.replay.bag_size
        bag = draw_unseen(tally.unseen, bag_size, scene.tile_set, layout.bag.width, palette)
        remark = menus.guidance(tally, self.line.value) or remark
        return Drawing(scene, scores + table, bag, prompt, remark, self._placeholder())

    def commands(self) -> list[Command]:
        """A command that is of no use now has no label. Its key still works, and says why not."""
        entry, status, sheet = self._entry, self._entry.status, self._entry.status.tally.sheet
        is_typing = bool(entry.edit or self.line.value)
        on_turn, at_end = not is_typing and bool(entry.chosen), not (is_typing or entry.chosen)
        in_play, has_turns = at_end and not sheet.is_over, bool(sheet.turns)
        clock = "Start clock" if status.running is None else "Stop clock"
        undo = entry.cancel if is_typing else partial(self._run, "/undo")
        keys = [
            Command("enter", "Save" if is_typing else "Correct" * on_turn, self.enter),
            Command("↑↓", "Turns" * (at_end and has_turns), partial(self.choose_by, -1)),
            Command("ctrl+z", "Undo" * (at_end and status.can_undo), undo),
            Command("ctrl+y", "Redo" * (at_end and status.can_redo), partial(self._run, "/redo")),
            Command("ctrl+p", clock * (in_play and bool(status.clocks)), self._toggle_clock),
            Command("f2", "Challenge" * (in_play and has_turns), self._challenge),
            Command("f3", "End" * (in_play and has_turns), self._end),
        ]
        if not is_typing:
            keys += [
                Command("ctrl+n insert", "Insert" * on_turn, partial(entry.begin, "insert")),
                Command("delete", "Remove" * on_turn, lambda: self.say(entry.remove())),
                Command("ctrl+t", "Analyse" * on_turn, self._analyse),
                Command("ctrl+r", "Review" * (has_turns and not in_play), self._review),
            ]
        keys.append(Command("f1", "Help" * (not on_turn), self._show_help))
        if at_end:
            return [*keys, Command("escape f10", "Menu", self._show_menu)]
        cancel = "Cancel" if entry.edit else "Clear" if is_typing else "Latest"
        return [*keys, Command("f10", "", self._show_menu), Command("escape", cancel, entry.cancel)]

    def enter(self) -> None:
        entry = self._entry
        name, _, rest = self.line.value.strip().partition(" ")
        own = {"/help": self._show_help, "help": self._show_help, "?": self._show_help}
        own |= {"/review": self._review, "/analyse": self._analyse, "/quit": self.app.exit}
        if name.lower() == "/export":
            self.save_file(rest.strip(), self._export)
        elif not rest and (press := own.get(name.lower())):
            press()
            entry.cancel()
        elif name or entry.edit:
            self.say(entry.enter())
        elif entry.chosen:
            entry.begin("correct")

    def choose_by(self, rows: int) -> None:
        self._entry.choose_by(rows)

    def _click_turn(self, number: int) -> None:
        """A second click corrects it."""
        was_chosen = number == self._entry.chosen and not self._entry.edit
        self._entry.choose(number)
        if was_chosen:
            self._entry.begin("correct")

    def _follow(self) -> None:
        before = self._entry.status
        try:
            status = self.keeper.status()
        except TileworkError as error:
            self.show_error(error)
        else:
            if status == before:
                return
            if status.revision != before.revision:
                self.say(["Another program changed this sheet."])
        self.redraw()

    def _placeholder(self) -> str:
        tally = self._entry.status.tally
        if self._entry.chosen and not self._entry.edit:
            return ""
        if tally.awaits_racks and not self._entry.edit:
            return "end" if tally.deduced_racks else "end, then each player's tiles with / between"
        if tally.sheet.is_over and not self._entry.edit:
            return "/review, or /export FILE.gcg"
        return "8G CAT across, G8 CAT down, ACEINST 8G ANTICS with a rack, -UV, pass"

    def _menu_items(self) -> Iterator[MenuItem]:
        entry, sheet, offer = self._entry, self.keeper.sheet, self._offer
        yield "Back to the sheet", "Esc", lambda: None
        if entry.chosen:
            yield f"Note on turn {entry.chosen}", "", entry.offer_note
        elif sheet.turns:
            yield "Note on the last turn", "#", partial(offer, "# ")
        yield "Challenge", "F2", self._challenge
        yield "The ending and fines", "F3", self._end
        yield "Word judge", "", self._judge
        if sheet.checks_words:
            yield "Check words only when asked", "", partial(self._run, "/check off")
        else:
            yield "Check every word", "", partial(self._run, "/check on")
        yield "Set the clock", "", partial(offer, "/clock 25")
        yield "Change the names", "", partial(offer, f"/players {','.join(sheet.players)}")
        yield "Review", "Ctrl-R", self._review
        yield "Analysis board", "Ctrl-T", self._analyse
        yield "Export as GCG", "", partial(offer, f"/export scoresheet-{self.keeper.id}.gcg")
        yield "Help", "F1", self._show_help
        yield "Home", "It is saved", self.app.go_home
        yield "Quit", "Ctrl-C", self.app.exit

    def _run(self, line: str) -> None:
        self.say(commands.run(self.keeper, line))

    def _toggle_clock(self) -> None:
        if self._entry.status.clocks is None and not self.line.value:
            self.line.offer("/clock 25")
        self._run("/clock")

    def _challenge(self) -> None:
        self.app.push_screen(menus.challenge_menu(self.keeper.tally, self._run, self._offer))

    def _end(self) -> None:
        self.app.push_screen(menus.ending_menu(self.keeper.tally, self._run, self._offer))

    def _offer(self, line: str) -> None:
        self._entry.choose(None)
        self.line.offer(line)

    def _judge(self) -> None:
        words = self.keeper.words()
        self.app.push_screen(WordJudgeScreen(words.lexicon, words.notes))

    def _game(self) -> "ReviewedGame":
        from tilework.study.review import from_store

        return from_store(self.app.store, self.keeper.id, self.keeper.given_lexicon)

    def _review(self) -> None:
        from tilework.terminal.review.screen import ReviewScreen

        if not self.keeper.sheet.turns:
            raise BadInput("There are no turns to review yet.")
        self.app.push_screen(ReviewScreen(self._game(), self._come_back, self._entry.chosen or 0))

    def _come_back(self, number: int) -> None:
        """The review is closed, so that none of its analysis outlives an edit."""
        self.app.pop_screen()
        self._entry.chosen, self._entry.edit = number or None, None

    def _analyse(self) -> None:
        from tilework.study.analysis_board import AnalysisBoard, game_start

        sheet = self.keeper.sheet
        number = self._entry.chosen or len(sheet.turns) + (not sheet.is_over)
        self.app.analyse(AnalysisBoard(game_start(self._game(), number)))

    def _export(self, path: Path) -> list[str]:
        if path.suffix.lower() != ".gcg":
            raise BadInput("Give a file name that ends in .gcg, as in: /export game.gcg")
        record = record_of_sheet(self.keeper.tally)
        write_file(path, write_gcg(record).encode())
        saved = f"Saved {quoted(path.name)} in {path.resolve().parent}."
        if remarks := portability(record):  # too long for the line under the sheet
            text = "\n\n".join([saved, *remarks])
            self.app.push_screen(ReadingDialog("In other programs", {"Notes": lambda: text}))
        return [saved]

    def _show_menu(self) -> None:
        self.app.push_screen(Menu("Scoresheet", list(self._menu_items())))

    def _show_help(self) -> None:
        self.app.push_screen(sheet_help())
