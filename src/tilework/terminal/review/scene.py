"""What was on the table at a turn: the board and rack, or the pool and hands."""

from typing import NamedTuple

from textual.geometry import Size

from tilework.formats.record import Record
from tilework.games.scrabble import Placed, ScrabbleView
from tilework.games.scribble import ScribbleView
from tilework.study.review.report import wording
from tilework.study.review.results import TurnReview
from tilework.terminal.palette import Palette
from tilework.terminal.scrabble.board import BoardScene, draw_board
from tilework.terminal.widgets.canvas import Line, Span, fitted
from tilework.terminal.widgets.tiles import small_tiles

ROWS_UNDER_BOARD = 2
HANDS_WIDTH = 25


class Shown(NamedTuple):
    """A move to put on the board: a row of the table, or a step of an endgame's line."""

    key: str
    fresh: tuple[Placed, ...]
    settled: tuple[Placed, ...] = ()
    played: bool = False


def step_key(line: wording.Line, step: int) -> str:
    return f"line {line.place} step {step}"


def showable(turn: TurnReview) -> list[Shown]:
    """In the order listed. A move's key is its name, since deepening may reorder them."""
    moves = [
        Shown(one.move, turn.placed if one.played else one.placed, played=one.played)
        for one in turn.options
    ]
    for line in wording.lines(turn):
        for step, move in enumerate(line.moves):
            before = tuple(tile for earlier in line.moves[:step] for tile in earlier.placed)
            moves.append(Shown(step_key(line, step), move.placed, before))
    return moves or [Shown(turn.move, turn.placed, played=True)]


def draw_end(record: Record, square: Size, palette: Palette) -> list[Line]:
    scene = BoardScene(record.last_position().board, record.tile_set)
    return draw_board(scene, square, palette, lambda _: None)


def draw_position(view: ScrabbleView, shown: Shown, square: Size, palette: Palette) -> list[Line]:
    """The move that was made is in the colour of a play, and any other in that of a trial."""
    fresh = {(row, column): tile for row, column, tile in shown.fresh}
    board = view.board.with_tiles(shown.settled)
    if shown.played:
        scene = BoardScene(board.with_tiles(shown.fresh), view.tile_set, latest=fresh)
    else:
        scene = BoardScene(board, view.tile_set, draft=fresh)
    scores = "–".join(map(str, view.scores))
    return [
        *draw_board(scene, square, palette, lambda _: None),
        [Span("   "), Span(f"{scores}, {view.bag_size} in the bag", palette.muted)],
        [Span("   "), *small_tiles(view.rack, palette)],
    ]


def draw_hands(view: ScribbleView, palette: Palette) -> list[Line]:
    lines = [[Span(" Pool", palette.muted)], [Span(" "), *small_tiles(view.pool, palette)], []]
    for seat in view.active:
        style = palette.accent if seat == view.turn else palette.muted
        name = fitted(view.name(seat), HANDS_WIDTH - 7).rstrip()
        lines.append([Span(f" {name} {view.scores[seat]}", style)])
        lines.append([Span(" "), *small_tiles(view.hands[seat], palette, width=2)])
    return lines
