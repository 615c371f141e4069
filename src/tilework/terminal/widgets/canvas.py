"""A widget that shows lines of styled text and knows which spans of them can be clicked.

Nothing here reads markup, so a name is only ever text.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tilework.terminal.base import BaseScreen, Press

Place = int | tuple[int, int]
PLAIN = Style()
BOLD = Style(bold=True)


@dataclass(frozen=True)
class DragHandle:
    """A press on a slot or a square, which can also start or end a drag."""

    click: Callable[[Any], object]
    place: Place

    def __call__(self) -> object:
        return self.click(self.place)


class Span(NamedTuple):
    text: str
    style: Style = PLAIN
    press: Press | None = None


Line = list[Span]


class Canvas(Widget):
    """Shows what it was last given to `paint`."""

    def __init__(self, lines: Sequence[Line] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines = lines
        self._held: Place | None = None

    def paint(self, lines: Sequence[Line]) -> None:
        before, self._lines = self._lines, lines
        if len(before) != len(lines):
            self.refresh(layout=self.styles.is_auto_height)
            return
        for y, (old, new) in enumerate(zip(before, lines, strict=True)):
            if [span[:2] for span in old] != [span[:2] for span in new]:
                self.refresh(Region(0, y, self.size.width, 1))

    def place(self, region: Region) -> None:
        self.styles.position = "absolute"
        self.styles.offset = region.offset
        self.styles.width, self.styles.height = region.size

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines)

    def render_line(self, y: int) -> Strip:
        base = self.rich_style
        line = self._lines[y] if y < len(self._lines) else []
        strip = Strip([Segment(span.text, base + span.style) for span in line])
        return strip.adjust_cell_length(self.size.width, base)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held = self.place_at(event.screen_offset)

    def on_click(self, event: events.Click) -> None:
        # Textual reports a drag within one widget as a click where it ends.
        was_dragged = self._held not in (None, self.place_at(event.screen_offset))
        if not was_dragged and (press := self._press_at(event.screen_offset)):
            self.query_ancestor(BaseScreen).run_press(press)

    def place_at(self, on_screen: Offset) -> Place | None:
        press = self._press_at(on_screen)
        return press.place if isinstance(press, DragHandle) else None

    def _press_at(self, on_screen: Offset) -> Press | None:
        region = self.content_region
        x, y = on_screen - region.offset
        if region.contains_point(on_screen) and y < len(self._lines):
            for span in self._lines[y]:
                x -= cell_len(span.text)
                if x < 0:
                    return span.press
        return None


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def fitted(text: str, width: int) -> str:
    """Padded to a width, or cut to it with an ellipsis."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def justified(left: Line, right: Line, width: int) -> Line:
    """One part at each end of a line."""
    return [*left, Span(" " * max(1, width - width_of(left) - width_of(right))), *right]


def centred(line: Line, width: int) -> Line:
    return [Span(" " * ((width - width_of(line)) // 2)), *line]


def paragraph(text: str, width: int, style: Style = PLAIN, most: int | None = None) -> list[Line]:
    """Text wrapped to a width, and cut short with an ellipsis after `most` lines."""
    wrapped = (row for part in text.splitlines() for row in Content(part).wrap(max(width, 2)))
    rows = [row.plain.rstrip() for row in wrapped]
    if most is not None and len(rows) > most:
        rows = [*rows[: most - 1], fitted(" ".join(rows[most - 1 :]), width)] if most > 0 else []
    return [[Span(row, style)] for row in rows]


def flowed(groups: Iterable[Line], width: int, gap: int = 1) -> list[Line]:
    """Groups of spans laid out like words, each kept whole."""
    lines: list[Line] = []
    for group in groups:
        if lines and width_of(lines[-1]) + gap + width_of(group) <= width:
            lines[-1] += [Span(" " * gap), *group]
        else:
            lines.append(list(group))
    return lines
