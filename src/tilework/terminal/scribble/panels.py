"""Scribble's race to the target, everyone's hands, and the tables of values."""

from tilework.games.scribble import ScribbleView
from tilework.games.scribble.options import JOKER
from tilework.terminal.game.panels import heading, player_name
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import BOLD, Line, Span, flowed, justified, width_of
from tilework.terminal.widgets.tiles import progress_bar, small_tiles
from tilework.text import counted

_INDENT = Span("  ")


def race(view: ScribbleView, width: int, rows: int, palette: Palette) -> list[Line]:
    """Each player's progress and hand, with their words and blank lines if there is room."""
    title = heading("The race", width, palette)
    bare = [
        [_progress(view, seat, width, palette), *_hand(view, seat, width, palette)]
        for seat in view.order
    ]
    full = [
        [*block, _words(view, seat, width, palette)]
        for seat, block in zip(view.order, bare, strict=True)
    ]
    for blocks, gap in ((full, 1), (full, 0), (bare, 1), (bare, 0)):
        lines = [[], title, *(line for block in blocks for line in (*block, *[[]] * gap))]
        if len(lines) <= rows:
            return lines
    return lines[-rows:]


def hand_note(view: ScribbleView, seat: int, *, brief: bool = False) -> str:
    left = view.shuffles_left
    shuffles = "" if left is None else f", {counted(left[seat], 'shuffle')}{' left' * (not brief)}"
    return f"worth {view.hand_total(seat)}{shuffles}"


def values(view: ScribbleView, width: int, palette: Palette) -> list[Line]:
    options = view.options
    letters = {tile: str(value) for tile, value in options.letter_values.items() if tile != JOKER}
    column = max(map(len, letters.values()))
    cells = (
        [Span(tile), Span(text.ljust(column), palette.muted)] for tile, text in letters.items()
    )
    joker = "* is 0" if options.joker == "zero" else "* is its letter"
    return [
        heading("Letters", width, palette, joker),
        *flowed(cells, width),
        [],
        heading("Length bonus", width, palette, f"leftovers −{options.penalty}"),
        *_bonuses(options.bonuses, width, palette),
    ]


def _progress(view: ScribbleView, seat: int, width: int, palette: Palette) -> Line:
    name_width, points, target = width // 3, view.scores[seat], view.options.target
    style = palette.accent if seat == view.turn else palette.good
    score = [Span(f"{points:>5}", BOLD), Span(f"/{target}", palette.muted)]
    bar = progress_bar(points / target, width - name_width - 1 - width_of(score), style, palette)
    return [*player_name(view, seat, name_width, palette), Span(" "), *bar, *score]


def _hand(view: ScribbleView, seat: int, width: int, palette: Palette) -> list[Line]:
    """Nothing for the seat on show, whose hand is drawn large."""
    if seat == view.seat or seat in view.left:
        return []
    hand, note = view.hands[seat], hand_note(view, seat, brief=True)
    tile_width = 3 if 3 * len(hand) + len(note) + 3 <= width else 2
    tiles = [_INDENT, *small_tiles(hand, palette, tile_width)]
    return [justified(tiles, [Span(note, palette.muted)], width)]


def _words(view: ScribbleView, seat: int, width: int, palette: Palette) -> Line:
    """As many of a player's latest words as fit."""
    line: Line = []
    for turn in reversed(view.history):
        if turn.seat == seat and turn.words:
            longer = [_INDENT, Span(turn.words[0]), Span(f" {turn.score}", palette.muted), *line]
            if width_of(longer) > width:
                break
            line = longer
    return line


def _bonuses(bonuses: dict[int, int], width: int, palette: Palette) -> list[Line]:
    """Lengths over their bonuses, less the shortest if they do not all fit."""
    columns = [(str(length), str(bonus)) for length, bonus in bonuses.items()]
    while True:
        lengths, points = (
            " ".join(column[row].rjust(max(map(len, column))) for column in columns)
            for row in (0, 1)
        )
        if len(lengths) <= width:
            return [[Span(lengths)], [Span(points, palette.muted)]]
        del columns[0]
