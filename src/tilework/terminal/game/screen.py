"""A game in play. Each game's own screen says how it is drawn and how a move is entered."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region

from tilework import bots
from tilework.errors import TileworkError
from tilework.games.actions import Action
from tilework.table import Driver, RefuseUndo, Table
from tilework.terminal.game.arrangement import Arrangement
from tilework.terminal.game.entry import Entry
from tilework.terminal.game.hints import Hints
from tilework.terminal.game.layout import SMALLEST, Layout
from tilework.terminal.game.menu import game_menu
from tilework.terminal.game.panels import move_list
from tilework.terminal.game.prompt import Command, draw_keys, find
from tilework.terminal.game.questions import Questions
from tilework.terminal.game.sitting import Sitting
from tilework.terminal.game.talk import Talk
from tilework.terminal.screens.base import BaseScreen
from tilework.terminal.screens.opening import DrawDialog, PreparingDialog
from tilework.terminal.screens.reading import how_to_play
from tilework.terminal.widgets.canvas import Canvas, Line, Place, Press, centred, paragraph
from tilework.words import house_words

_PARTS = ("main", "rack", "side", "talk", "keys")
_CLOCK_SECONDS = 0.5
_MOVES_A_PAGE = 5
_LONGEST_PASTE = 80
_SLOWER_TO_WATCH = 15  # with nobody playing, the computers' pace is all there is to follow them by


class GameScreen(BaseScreen[None], inherit_bindings=False):
    """Every key, click and change at the table ends in one `redraw` from a fresh snapshot."""

    entry: Entry

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.sitting = Sitting(table)
        self.questions = Questions(self)
        self.talk = Talk(self)
        self.hints = Hints(self)
        self.arrangement = Arrangement()
        self._regions: Layout | None = None
        self._canvases = {part: Canvas(id=part, run_press=self._press) for part in _PARTS}
        self._dragged: Place | None = None
        self._dragged_over: Place | None = None
        self._moves_back = 0
        self._has_shown_ending = False
        self._on_leaving: list[Callable[[], None]] = []

    def plan(self) -> Layout | None:
        """Where the parts go at the screen's present size."""
        raise NotImplementedError

    def draw(self, layout: Layout) -> tuple[list[Line], list[Line], list[Line]]:
        """The main part, the rack and the side."""
        raise NotImplementedError

    # Coming and going

    def compose(self) -> ComposeResult:
        yield from self._canvases.values()

    def on_mount(self) -> None:
        self._on_leaving.append(
            self.table.seat(None).subscribe(lambda _: self.call_later(self.redraw))
        )
        if self.sitting.snapshot.clocks:
            self.set_interval(_CLOCK_SECONDS, self.redraw)
        # Only once it is drawn, so that it shows behind any opening dialog.
        self.call_after_refresh(lambda: self.run_worker(self._open()))

    def on_unmount(self) -> None:
        for finish in self._on_leaving:
            finish()

    async def _open(self) -> None:
        table, snapshot, view = self.table, self.sitting.snapshot, self.sitting.view
        needs = (view.game, view.players, table.lexicon)
        must_prepare = not view.finished and not snapshot.fault and not bots.is_ready(*needs)
        shows_draw = bool(view.order_draw) and not view.history
        holds_clock = snapshot.running is not None and (must_prepare or shows_draw)
        if holds_clock:
            self.safely(table.pause)
        if must_prepare:
            dialog = PreparingDialog(partial(bots.prepare, *needs))
            if problem := await self.app.push_screen_wait(dialog):
                self.talk.show_error(problem)
        if shows_draw:
            await self.app.push_screen_wait(DrawDialog(view))
        if holds_clock:
            self.safely(table.unpause)
        pace = self.app.pace * (1 if view.people else _SLOWER_TO_WATCH)
        self._on_leaving.append(Driver(table, pace).start().stop)
        self.redraw()

    # Drawing

    def on_resize(self) -> None:
        fits = self.size.width >= SMALLEST.width and self.size.height >= SMALLEST.height
        self._regions = layout = self.plan() if fits else None
        for part, canvas in self._canvases.items():
            canvas.display = layout is not None or part == "main"
            canvas.place(getattr(layout, part) if layout else Region(0, 0, *self.size))
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self.is_attached:
            return
        self._catch_up()
        if (layout := self._regions) is None:
            self._canvases["main"].paint(self._too_small())
            return
        keys = draw_keys(self._commands(), layout.keys.width, self.palette)
        parts = (*self.draw(layout), self.talk.lines(*layout.talk.size), [keys])
        for canvas, lines in zip(self._canvases.values(), parts, strict=True):
            canvas.paint(lines)
        if self.sitting.view.finished and not self._has_shown_ending and self.app.screen is self:
            self.show_ending()

    def moves(self, width: int, rows: int) -> list[Line]:
        view = self.sitting.view
        self._moves_back = max(min(self._moves_back, len(view.history) - rows + 1), 0)
        return move_list(view, width, rows, self._moves_back, self.palette, self.talk.explain)

    def _catch_up(self) -> None:
        before = self.sitting.snapshot
        self.sitting.refresh()
        has_changed_seat = self.sitting.view.seat != before.view.seat
        if has_changed_seat:
            self.entry.clear()
        if has_changed_seat or self.sitting.snapshot.revision != before.revision:
            self.hints.forget()
            self.talk.hush()
            self.questions.asked = None
            self._moves_back = 0
        self.entry.follow()

    def _too_small(self) -> list[Line]:
        width, height = self.size
        text = (
            f"The game needs a window of {SMALLEST.width}×{SMALLEST.height}, and this one is "
            f"{width}×{height}. Make it larger and carry on: nothing is lost."
        )
        lines = [centred(line, width) for line in paragraph(text, min(width - 2, 50))]
        return [[] for _ in range((height - len(lines)) // 2)] + lines

    # Keys and clicks

    @property
    def is_entering(self) -> bool:
        """Whether keys and clicks go to a move: tiles are on show, and nothing is being asked."""
        return self.sitting.view.seat is not None and self.questions.current() is None

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self._press(partial(self._take_key, event))

    def on_paste(self, event: events.Paste) -> None:
        for character in event.text.strip()[:_LONGEST_PASTE]:
            if character.isprintable() and self.is_entering:
                self._press(partial(self.entry.take_key, character, character))

    def on_mouse_scroll_up(self) -> None:
        self._press(partial(self._scroll_moves, 1))

    def on_mouse_scroll_down(self) -> None:
        self._press(partial(self._scroll_moves, -1))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._dragged = self._dragged_over = self._place_at(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._dragged is None or not event.button or not self.is_entering:
            return
        if (place := self._place_at(event)) is not None and place != self._dragged_over:
            self._dragged_over = place
            self._press(partial(self.entry.drag_over, place))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        source, target, self._dragged = self._dragged, self._place_at(event), None
        if source is not None and target not in (None, source) and self.is_entering:
            self._press(partial(self.entry.drag, source, target))

    def _place_at(self, event: events.MouseEvent) -> Place | None:
        places = (canvas.place_at(event.screen_offset) for canvas in self._canvases.values())
        return next((place for place in places if place is not None), None)

    def _press(self, press: Press) -> None:
        if self.app.screen is self:
            self.talk.hush()
            press()
            self.redraw()

    def _take_key(self, event: events.Key) -> None:
        character = event.character or "" if event.is_printable else ""
        if self._regions is None:
            commands = self._commands()[-1:]  # nobody should move unseen
        elif prompt := self.questions.current():
            commands = [*prompt.answers, *self._commands()]
        elif self.is_entering and self.entry.take_key(event.key, character):
            return
        else:
            commands = self._commands()
        if command := find(commands, event):
            command.press()

    def _commands(self) -> list[Command]:
        view, has_word_tools = self.sitting.view, self.sitting.has_word_tools
        commands = self.entry.commands() if self.is_entering else []
        if self.is_entering:
            commands.append(Command("?", "Hint" * view.options.hints, self.hints.more))
        has_moved = view.history and view.history[-1].kind not in ("left", "replaced")
        may_undo = view.options.undo and view.people and not view.finished and has_moved
        is_timed = self.sitting.snapshot.running is not None
        is_busy = self.questions.asked or any("escape" in command.keys for command in commands)
        return [
            *commands,
            Command("/", "Words" * has_word_tools, self.look_up),
            Command("ctrl+z", "Undo" if may_undo else "", self.questions.undo),
            Command("ctrl+p", "Pause" * is_timed, self.toggle_pause),
            Command("pageup", "", partial(self._scroll_moves, _MOVES_A_PAGE)),
            Command("pagedown", "", partial(self._scroll_moves, -_MOVES_A_PAGE)),
            Command("f1", "Help", self.show_help),
            Command("f10 escape" if is_busy else "escape f10", "Menu", self._show_menu),
        ]

    def _scroll_moves(self, rows: int) -> None:
        self._moves_back += rows

    # Things to do

    def safely(self, operation: Callable[[], object]) -> bool:
        """Do something to the table; if it cannot be done, show why."""
        try:
            operation()
        except TileworkError as error:
            self._catch_up()
            self.talk.show_error(str(error))
            return False
        self._catch_up()
        return True

    def act(self, action: Action, seat: int | None) -> bool:
        snapshot = self.sitting.snapshot
        if not self.safely(partial(self.table.seat(seat).act, action, snapshot.revision)):
            return False
        if action.kind in ("undo", "agree") and not self.sitting.snapshot.undo_request:
            self.talk.say("The turn was taken back.")
        elif isinstance(action, RefuseUndo):
            self.talk.say("The turn stands.")
        if action.kind != "accept":
            self.sitting.mark_told(min(len(snapshot.view.history), len(self.sitting.view.history)))
            self.entry.clear()
        return True

    def toggle_pause(self) -> None:
        self.safely(self.table.unpause if self.sitting.snapshot.paused else self.table.pause)

    def look_up(self, text: str | None = None) -> None:
        from tilework.terminal.screens.words import WordsDialog

        def adopt_house_words() -> None:
            self.table.set_house_words(*house_words())

        if not self.sitting.has_word_tools:
            self.talk.define(())
            return
        history = reversed(self.sitting.view.history)
        played = list(dict.fromkeys(word for turn in history for word in turn.words))
        text = text or (self.is_entering and self.entry.word_in_mind()) or "".join(played[:1])
        dialog = partial(WordsDialog, self.table.lexicon, text, played, adopt_house_words)
        self.safely(lambda: self.app.push_screen(dialog()))

    def show_help(self) -> None:
        self.app.push_screen(how_to_play(self.table.setup.game.title()))

    def show_ending(self) -> None:
        from tilework.terminal.screens.ending import EndingDialog

        self._has_shown_ending = True
        self.app.push_screen(EndingDialog(self.table))

    def _show_menu(self) -> None:
        self.app.push_screen(game_menu(self))
