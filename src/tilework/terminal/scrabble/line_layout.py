"""Where the parts go on a screen that has a board and a typed line."""

from dataclasses import dataclass

from textual.geometry import Region, Size

from tilework.terminal.game.layout import SMALLEST_SCREEN
from tilework.terminal.scrabble.board import board_size

_SQUARES = (Size(7, 3), Size(6, 3), Size(5, 2), Size(4, 2), Size(4, 1), Size(3, 1), Size(2, 1))
_NARROWEST_SIDE, _ROOMY_SIDE, _WIDEST_SIDE = 44, 52, 70
_BAG_ROWS, _NARROW_BAG_ROWS = 3, 5
_FEWEST_STATUS_ROWS, _MOST_STATUS_ROWS = 2, 3
_FOOT_ROWS = 2  # the line and the keys
_MOST_BODY_ROWS = 34


@dataclass(frozen=True)
class LineLayout:
    square: Size
    main: Region
    side: Region
    bag: Region
    status: Region
    line: Region
    keys: Region


def line_layout(screen: Size) -> LineLayout | None:
    """None if the screen is too small. Room for the table counts for more than large squares."""
    if not screen.region.contains_region(SMALLEST_SCREEN.region):
        return None
    return next(filter(None, (_with_squares(screen, square) for square in _SQUARES)))


def _with_squares(screen: Size, square: Size) -> LineLayout | None:
    board = board_size(square)
    side = min(screen.width - board.width - 3, _WIDEST_SIDE)
    spare = screen.height - board.height - _BAG_ROWS - _FEWEST_STATUS_ROWS - _FOOT_ROWS
    if spare < 0 or side < (_ROOMY_SIDE if square.width > 3 else _NARROWEST_SIDE):
        return None
    status_rows = min(_FEWEST_STATUS_ROWS + spare, _MOST_STATUS_ROWS)
    tallest = max(board.height + _NARROW_BAG_ROWS + 1, _MOST_BODY_ROWS)
    body, width = min(screen.height - status_rows - _FOOT_ROWS, tallest), board.width + 2 + side
    x, y = (screen.width - width) // 2, (screen.height - body - status_rows - _FOOT_ROWS) // 2
    under = body - board.height
    if under >= _NARROW_BAG_ROWS and square.width > 2:  # then the side can run down past the bag
        gap = int(under > _NARROW_BAG_ROWS)
        bag, side_rows = Region(x + 1, y + board.height + gap, board.width - 1, under - gap), body
    else:
        bag = Region(x + 1, y + body - _BAG_ROWS, width - 1, _BAG_ROWS)
        side_rows = body - _BAG_ROWS
    status = Region(x + 1, y + body, width - 1, status_rows)
    return LineLayout(
        square=square,
        main=Region(x, y, *board),
        side=Region(x + board.width + 2, y, side, side_rows),
        bag=bag,
        status=status,
        line=Region(x + 1, status.bottom, width - 1, 1),
        keys=Region(x + 1, status.bottom + 1, width - 1, 1),
    )
