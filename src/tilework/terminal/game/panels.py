"""The parts of the display that both games have: headings, names, moves and scores."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from tilework.board_spec import RACK_SIZE
from tilework.games.outcome import Part, Turn, running_totals
from tilework.games.view import View
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import BOLD, PLAIN, Line, Span, fitted, width_of

_WIDTH_FOR_TOTALS = 36


def heading(title: str, width: int, palette: Palette, note: str = "") -> Line:
    """A title and a rule across the width, with a note at its end."""
    left = [Span(f"{title} ", BOLD)]
    right = [Span(f" {note}", palette.muted)] if note else []
    return [*left, Span("─" * (width - width_of(left) - width_of(right)), palette.faint), *right]


def player_name(view: View, seat: int, width: int, palette: Palette) -> Line:
    """A name, marked if it is that player's turn or they have won."""
    if view.ending:
        mark = "★" if seat in view.ending.winners else " "
    else:
        mark = "▸" if seat == view.turn else " "
    style = palette.accent if mark != " " else palette.muted if seat in view.left else PLAIN
    player = view.players[seat]
    has_taken_over = player.is_computer and not player.is_named_for_level
    note = " (left)" if seat in view.left else " (bot)" if has_taken_over else ""
    forms = [f"{mark} {name}" for name in (player.name + note, player.name, player.short_name)]
    text = next((form for form in forms if cell_len(form) <= width), forms[-1])
    return [Span(fitted(text, width), style)]


class ScoreLine(NamedTuple):
    """A line of the move list: a turn, or an adjustment at the end."""

    seat: int
    move: str
    score: int
    total: int
    turn: Turn | None = None


def score_lines(view: View) -> list[ScoreLine]:
    lines = [ScoreLine(t.seat, t.plain_move, t.score, t.total, t) for t in view.history]
    for each, total in running_totals(view.scores, view.ending.adjustments if view.ending else ()):
        if each.points:
            lines.append(ScoreLine(each.seat, each.caption.partition(",")[0], each.points, total))
    return lines


def move_list(
    view: View, width: int, rows: int, back: int, palette: Palette, pick: Callable[[Turn], object]
) -> list[Line]:
    """A heading and the moves that fit under it, ending `back` moves before the latest."""
    if rows < 2:
        return []
    entries = score_lines(view)
    end = len(entries) - back
    start = max(end - rows + 1, 0)
    has_totals = width >= _WIDTH_FOR_TOTALS
    names = [player.short_name for player in view.players]
    name_width = min(max(map(cell_len, names)), 12 if has_totals else 8)
    move_width = width - name_width - 5 - 5 * has_totals
    note = " ".join(f"{arrow}{n}" for arrow, n in (("↑", start), ("↓", back)) if n)
    lines = [heading("Moves", width, palette, note)]
    for seat, move, score, total, turn in entries[start:end]:
        press = partial(pick, turn) if turn else None
        is_word = bool(turn and turn.words)
        points = score if score or is_word else ""
        line = [
            Span(fitted(names[seat], name_width) + " ", palette.muted, press),
            Span(fitted(move, move_width), PLAIN if is_word else palette.muted, press),
            Span(f"{points:>4}", palette.bad if score < 0 else BOLD, press),
            Span(f"{total:>5}" if has_totals else "", palette.muted, press),
        ]
        lines.append(line)
    return lines


def turn_sentence(turn: Turn, *, with_working: bool) -> str:
    working = sum_of(turn.parts) if with_working and len(turn.parts) > 1 else ""
    bingo = " Bingo!" if len(turn.squares) == RACK_SIZE else ""
    return turn.sentence(plain=True, working=working) + bingo


def sum_of(parts: Sequence[Part]) -> str:
    """For example, `letters 6 + length 4 − left over 6`."""
    terms = (f"{'−' if part.points < 0 else '+'} {part.label} {abs(part.points)}" for part in parts)
    return " ".join(terms).removeprefix("+ ")
