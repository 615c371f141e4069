"""The scores, and the sheet as a table."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from tilework.scoresheet import Row, SheetStatus, Tally, wording
from tilework.terminal.base import Press
from tilework.terminal.game.panels import heading
from tilework.terminal.palette import Palette
from tilework.terminal.scrabble.line_screen import scrolled
from tilework.terminal.scrabble.panels import draw_clock
from tilework.terminal.widgets.canvas import BOLD, PLAIN, Line, Span, fitted, paragraph, width_of
from tilework.text import counted

_LONGEST_NAME, _SHORTEST_NAME = 16, 3
_MOVE_WIDTH = 14
_INDENT = 5


def draw_scores(
    status: SheetStatus, width: int, palette: Palette, toggle_clock: Press
) -> list[Line]:
    tally, lines = status.tally, []
    for seat, name in enumerate(tally.sheet.players):
        total, true_total, details = tally.totals[seat], tally.true_totals[seat], []
        if true_total != total and not tally.misfits:
            details.append(Span(f" truly {true_total}", palette.muted))
        if status.clocks:
            clock = draw_clock(status.clocks[seat], seat == status.running, palette)
            details.append(clock._replace(press=toggle_clock))
        details.append(Span(f"{total:>5}", BOLD))
        is_on_turn = seat == tally.now.seat and not (tally.sheet.is_over or tally.awaits_racks)
        mark = "★" if seat in tally.winners else "▸" if is_on_turn else " "
        text = fitted(f"{mark} {name}", width - width_of(details))
        lines.append([Span(text, PLAIN if mark == " " else palette.accent), *details])
    return lines


class SheetTable:
    """It shows the end of the sheet, or scrolls as little as it must to show a chosen turn."""

    def __init__(self, palette: Palette, choose: Callable[[int], object]) -> None:
        self._palette, self._choose = palette, choose
        self._top = 0

    def draw(self, status: SheetStatus, chosen: int | None, width: int, rows: int) -> list[Line]:
        tally, palette = status.tally, self._palette
        columns = _Columns(tally, width)
        lines: list[Line] = []
        wanted: list[int] = []
        for row in tally.rows:
            is_chosen = row.number == chosen
            press = partial(self._choose, row.number) if row.number else None
            own = [columns.draw(row, is_chosen, palette), *self._remarks(row, is_chosen, width)]
            wanted += range(len(lines), len(lines) + len(own)) if is_chosen else ()
            lines += [[span._replace(press=press) for span in line] for line in own]
        shown = range(wanted[0], wanted[-1] + 1) if wanted else range(len(lines), len(lines))
        self._top = top = scrolled(self._top, shown, rows - 1, len(lines))
        misfits = len(tally.misfits)
        notes = [f"✗ {counted(misfits, 'line')} to correct"] * bool(misfits)
        notes += ["↑"] * bool(top) + ["↓"] * (top + rows - 1 < len(lines))
        title = heading(f"Scoresheet {status.id}", width, palette, " ".join(notes))
        return [title, *lines[top : top + rows - 1]]

    def _remarks(self, row: Row, is_whole: bool, width: int) -> list[Line]:
        palette = self._palette
        remarks = [(f"Does not fit. {row.problem}", palette.bad)] * bool(row.problem)
        remarks += [(warning, palette.hint) for warning in row.warnings]
        remarks += [(f"# {note}", palette.muted) for note in row.step.comments]
        return [
            [Span(" " * _INDENT), *line]
            for text, style in remarks
            for line in paragraph(text, width - _INDENT, style, None if is_whole else 1)
        ]


class _Columns:
    """A column that no row needs takes no room."""

    def __init__(self, tally: Tally, width: int) -> None:
        self._tally, sheet = tally, tally.sheet
        self._number = max(len(str(len(sheet.turns))), 2)
        racks = (cell_len(sheet.tile_set.write(row.written_rack)) for row in tally.rows)
        self._rack = max((rack + 1 for rack in racks if rack), default=0)
        self._score = max([3, *(len(_score(row)) for row in tally.rows)])
        self._room = width - self._number - self._score - len("▸✗  9999") - 1
        longest = min(max(map(cell_len, sheet.players)), _LONGEST_NAME)
        self._name = max(min(longest, self._room - self._rack - _MOVE_WIDTH - 1), _SHORTEST_NAME)

    def draw(self, row: Row, is_chosen: bool, palette: Palette) -> Line:
        step, sheet = row.step, self._tally.sheet
        move, room = wording.row_label(self._tally, row), self._room - self._name - 1
        rack = fitted(sheet.tile_set.write(row.written_rack), self._rack)
        if step.kind == "exchange" and cell_len(move) > room - self._rack:
            move = step.move
        if cell_len(move) > room - self._rack:  # a move is cut only after its rack has given way
            rack = fitted(rack.rstrip(), max(room - cell_len(move) - 1, 0))
            rack += " " * bool(rack)
        flag = (
            Span("✗", palette.bad)
            if row.problem
            else Span("!" if row.warnings else " ", palette.hint)
        )
        move_style = palette.bad if row.problem else PLAIN if step.kind == "play" else palette.muted
        line = [
            Span("▸" if is_chosen and step.is_turn else " ", palette.accent),
            flag,
            Span(f"{row.number if step.is_turn else '':>{self._number}} ", palette.muted),
            Span(f"{fitted(sheet.players[step.seat], self._name)} ", palette.muted),
            Span(rack, palette.muted),
            Span(fitted(move, room - cell_len(rack)), move_style),
            Span(f" {_score(row):>{self._score}}", palette.bad if step.score < 0 else BOLD),
            Span(f" {step.total:>4}", palette.muted),
        ]
        background = palette.chip.background_style if is_chosen else PLAIN
        return [span._replace(style=span.style + background) for span in line]


def _score(row: Row) -> str:
    """As written, and then the true one if that is different."""
    step = row.step
    if step.true_score is not None:
        return f"{step.score}({step.true_score})"
    return str(step.score) if step.score or (step.kind == "play" and not row.problem) else ""
