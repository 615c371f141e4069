"""The players of an analysis, and its list of moves."""

from collections.abc import Callable
from functools import partial

from tilework.study.analysis_board import BoardStatus
from tilework.study.analysis_board.wording import details
from tilework.study.review.report.wording import option_columns
from tilework.terminal.game.panels import heading
from tilework.terminal.palette import Palette
from tilework.terminal.review.commentary import fitted_table
from tilework.terminal.scrabble.line_screen import scrolled
from tilework.terminal.widgets.canvas import BOLD, PLAIN, Line, Span, fitted, paragraph, width_of
from tilework.terminal.widgets.tiles import small_tiles

_FEWEST_MOVES_SHOWN = 3


def draw_seats(
    status: BoardStatus,
    width: int,
    palette: Palette,
    offer: Callable[[str], object],
    set_turn: Callable[[int], object],
) -> list[Line]:
    """A click on a name, a rack or a score changes it."""
    lines = []
    scores = partial(offer, f"/scores {' '.join(str(seat.score) for seat in status.seats)}")
    for index, seat in enumerate(status.seats):
        is_on_turn = index == status.turn
        edit = partial(offer, f"/rack {seat.name}: {status.tile_set.write(seat.rack)}")
        tiles = small_tiles(seat.rack, palette) or [Span("no rack given", palette.muted)]
        right = [span._replace(press=edit) for span in tiles]
        right.append(Span(f"{seat.score:>6}", BOLD, scores))
        name = fitted(f"{'▸' if is_on_turn else ' '} {seat.name}", width - width_of(right) - 1)
        style = palette.accent if is_on_turn else PLAIN
        lines.append([Span(f"{name} ", style, partial(set_turn, index)), *right])
    return lines


class MoveTable:
    """The moves, and under them the picked one's endgame or draws. Callbacks take an index."""

    def __init__(
        self, palette: Palette, pick: Callable[[int], object], tick: Callable[[int], object]
    ) -> None:
        self._palette, self._pick, self._tick = palette, pick, tick
        self._top = 0

    def draw(self, status: BoardStatus, picked: int, width: int, rows: int) -> list[Line]:
        palette, options = self._palette, status.options
        if not options:
            why = paragraph(" ".join(status.notes[-1:]), width, palette.muted)
            return [heading("Moves", width, palette, status.lexicon), *why]
        more = self._details(
            status, picked, width, rows - 2 - min(_FEWEST_MOVES_SHOWN, len(options))
        )
        room = rows - 2 - len(more)
        self._top = top = scrolled(self._top, range(picked, picked + 1), room, len(options))
        digits = len(str(len(options)))
        headings, *cells = fitted_table(option_columns(options, "scrabble"), width - digits - 4)
        notes = ["searching…" if status.is_searching else status.lexicon]
        notes += ["↑"] * bool(top) + ["↓"] * (top + room < len(options))
        lines = [
            heading("Moves", width, palette, " ".join(notes)),
            [Span(" " * (digits + 4) + headings, palette.muted)],
        ]
        for place in range(top, min(top + room, len(options))):
            is_played, is_ticked = options[place].played, status.chosen[place]
            pick, tick = partial(self._pick, place), partial(self._tick, place)
            line = [
                Span("▸" if place == picked else " ", palette.accent, tick),
                Span("✓" if is_ticked else "·", palette.good if is_ticked else palette.muted, tick),
                Span(f" {place + 1:>{digits}}", palette.muted, tick),
                Span("*" if is_played else " ", palette.accent, pick),
                Span(cells[place], palette.accent if is_played else PLAIN, pick),
            ]
            background = palette.chip.background_style if place == picked else PLAIN
            lines.append([span._replace(style=span.style + background) for span in line])
        return lines + more

    def _details(self, status: BoardStatus, picked: int, width: int, most: int) -> list[Line]:
        option = status.options[picked]
        if not (option.line or option.draws):
            return []
        return [[], *paragraph("\n".join(details(status, picked)), width, PLAIN, most - 1)]
