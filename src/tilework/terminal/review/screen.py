"""The review screen: it shows what there is so far, and redraws as the review deepens."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Size

from tilework.study.review.analysis import Analysis
from tilework.study.review.background import BackgroundReview
from tilework.study.review.results import TurnReview
from tilework.study.review.subject import Subject
from tilework.terminal.review import lesson, scene
from tilework.terminal.review.graph import draw_graph
from tilework.terminal.scrabble.board import board_size
from tilework.terminal.screens.base import BaseScreen
from tilework.terminal.widgets.canvas import BOLD, Canvas, Line, Span, fitted, justified, width_of
from tilework.terminal.widgets.tiles import progress_bar

_SQUARES = (Size(5, 2), Size(4, 2), Size(4, 1), Size(3, 1), Size(2, 1))
_NARROWEST_LESSON = 44
_WIDEST_LESSON = 72
_OTHER_ROWS = 4  # the title, the graph's caption and marks, and the keys
_GRAPH_ROWS = (2, 9)
_LOOK_SECONDS = 0.2


class ReviewScreen(BaseScreen[None]):
    """Turn 0 is the summary."""

    DEFAULT_CSS = """
    ReviewScreen {
        align: center top;
        & > Canvas, #lesson { height: auto; }
        & > Horizontal { height: 1fr; }
        #scene { height: 100%; margin-right: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,comma", "step(-1)"),
        Binding("right,full_stop,space", "step(1)"),
        Binding("up", "choose(-1)"),
        Binding("down", "choose(1)"),
        Binding("pageup", "scroll_lesson(-10)"),
        Binding("pagedown", "scroll_lesson(10)"),
        Binding("home,less_than_sign", "go(0)"),
        Binding("end,greater_than_sign", "go(-1)"),
        Binding("m,M,enter", "next_miss"),
        Binding("g,G", "toggle_gentle"),
        Binding("s,S", "stop_or_deepen"),
        Binding("escape,q,Q", "dismiss"),
    ]

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self._reviews: dict[bool, BackgroundReview] = {}
        self._gentle = subject.is_casual
        self._number = 0
        self._chosen = ""
        self._version_drawn = -1
        self._parts = {
            name: Canvas(id=name) for name in ("top", "scene", "lesson", "graph", "keys")
        }
        self._scroller = VerticalScroll(self._parts["lesson"], can_focus=False)

    @property
    def work(self) -> BackgroundReview:
        if self._gentle not in self._reviews:
            analysis = Analysis(self._subject, gentle=self._gentle)
            self._reviews[self._gentle] = BackgroundReview(analysis)
        return self._reviews[self._gentle]

    def compose(self) -> ComposeResult:
        parts = self._parts
        yield from (parts["top"], Horizontal(parts["scene"], self._scroller))
        yield from (parts["graph"], parts["keys"])

    def on_mount(self) -> None:
        self.set_interval(_LOOK_SECONDS, self._catch_up)

    def on_resize(self) -> None:
        self._draw()

    def on_unmount(self) -> None:
        for work in self._reviews.values():
            work.stop()

    def action_go(self, number: int) -> None:
        self._number, self._chosen = number % (len(self._turns) + 1), ""
        self._scroller.scroll_home(animate=False)
        self._draw()

    def action_step(self, by: int) -> None:
        self.action_go(min(max(self._number + by, 0), len(self._turns)))

    def action_next_miss(self) -> None:
        self.action_go(self.work.analysis.progress.review.next_miss(self._number))

    def action_choose(self, by: int) -> None:
        if not (turn := self._turn) or not self._subject.record:
            self.action_scroll_lesson(by)
            return
        moves = scene.showable(turn)
        place = min(max(moves.index(self._shown(turn)) + by, 0), len(moves) - 1)
        if place >= len(turn.options) or by < 0 or moves[place].key == self._chosen:
            self.action_scroll_lesson(by)
        self._show(moves[place].key)

    def action_scroll_lesson(self, rows: int) -> None:
        self._scroller.scroll_relative(y=rows, animate=False)

    def action_toggle_gentle(self) -> None:
        if self._subject.lexicon.tiers:
            self.work.stop()
            self._gentle = not self._gentle
            self._draw()

    def action_stop_or_deepen(self) -> None:
        self.work.stop() if self.work.running else self.work.deepen()

    @property
    def _turns(self) -> tuple[TurnReview, ...]:
        return self.work.analysis.progress.review.turns

    @property
    def _turn(self) -> TurnReview | None:
        return self._turns[self._number - 1] if self._number else None

    def _shown(self, turn: TurnReview) -> scene.Shown:
        moves = scene.showable(turn)
        return next((move for move in moves if move.key == self._chosen), moves[turn.focus])

    def _show(self, key: str) -> None:
        self._chosen = key
        self._draw()

    def _catch_up(self) -> None:
        if self.work.version != self._version_drawn:
            self._draw()

    def _draw(self) -> None:
        self._version_drawn = self.work.version
        review, _, is_whole = self.work.analysis.progress
        turn, palette, record, square = (
            self._turn,
            self.palette,
            self._subject.record,
            self._square(),
        )
        left = (
            board_size(square) if record else Size(scene.HANDS_WIDTH, 3 + 2 * len(review.players))
        )
        room = max(min(self.size.width - left.width - 2, _WIDEST_LESSON), 20)
        width = left.width + room + 2
        spare = self.size.height - _OTHER_ROWS - max(left.height + scene.ROWS_UNDER_BOARD, 16)
        if turn is None:
            picture = scene.draw_end(record, square, palette) if record else []
            words = lesson.draw_summary(review, is_whole, room, palette, self.action_go)
        elif record:
            picture = scene.draw_position(turn.view, self._shown(turn), square, palette)
            words = lesson.draw_turn(turn, self._shown(turn).key, room, palette, self._show)
        else:
            picture = scene.draw_hands(turn.view, palette)
            words = lesson.draw_turn(turn, "", room, palette, self._show)
        rows = min(max(spare, _GRAPH_ROWS[0]), _GRAPH_ROWS[1])
        graph = draw_graph(review, self._number, width, rows, palette, self.action_go)
        for child in self.children:
            child.styles.width = width
        self._parts["scene"].styles.width = left.width if picture else (width - room) // 2 - 1
        drawn = [self._title(width)], picture, words, graph, [self._keys()]
        for part, lines in zip(self._parts.values(), drawn, strict=True):
            part.paint(lines)

    def _square(self) -> Size:
        def fits(square: Size) -> bool:
            width, height = board_size(square)
            rows = height + scene.ROWS_UNDER_BOARD + _OTHER_ROWS + _GRAPH_ROWS[0]
            return width + _NARROWEST_LESSON + 10 <= self.size.width and rows <= self.size.height

        return next(filter(fits, _SQUARES), _SQUARES[-1])

    def _title(self, width: int) -> Line:
        work, palette = self.work, self.palette
        review, done, is_whole = work.analysis.progress
        state = [Span(work.problem or "", palette.bad)]
        if work.running:
            stage = Span("Looking deeper " if is_whole else "A first look ", palette.muted)
            state = [stage, *progress_bar(done, 12, palette.accent, palette)]
        title = f" Review{' in everyday words' * review.gentle}: {review.title}"
        return justified([Span(fitted(title, width - width_of(state) - 2), BOLD)], state, width - 1)

    def _keys(self) -> Line:
        work, palette = self.work, self.palette
        keys = [
            ("←→", "turn", lambda: self.action_step(1)),
            ("↑↓", "move", lambda: self.action_choose(1)) if self._subject.record else None,
            ("M", "next miss", self.action_next_miss)
            if work.analysis.progress.review.next_miss()
            else None,
            ("G", "all words" if self._gentle else "everyday words", self.action_toggle_gentle)
            if self._subject.lexicon.tiers
            else None,
            ("S", "stop" if work.running else "deeper", self.action_stop_or_deepen)
            if not work.analysis.is_settled
            else None,
            ("Esc", "back", self.dismiss),
        ]
        line = []
        for key, label, press in filter(None, keys):
            line += [Span(f" {key}", palette.key, press), Span(f" {label} ", palette.muted, press)]
        return line
