"""Where the parts of a game screen go, for any size of terminal."""

from dataclasses import dataclass

from textual.geometry import Region, Size

from tilework.terminal.widgets.canvas import Line, centred, paragraph

# The usual terminal, less a row for the status line of tmux or screen.
SMALLEST_SCREEN = Size(80, 23)

_NARROWEST_SIDE = 29
_WIDEST_SIDE = 46
_SIDE_THAT_HOLDS_A_RACK = 38
_RACK_ROWS = 3
_STATUS_ROWS = 4


@dataclass(frozen=True)
class ScreenLayout:
    """The board or pool, the rack or hand, scores and moves, the status area, and the keys."""

    main: Region
    rack: Region
    side: Region
    status: Region
    keys: Region


def stacked(screen: Size, main: Size) -> ScreenLayout | None:
    """The rack under the board and the status area across the foot, if that fits."""
    side = min(screen.width - main.width - 3, _WIDEST_SIDE)
    spare_rows = screen.height - main.height - _RACK_ROWS - _STATUS_ROWS - 1
    fewest_spare_rows = -1 if screen.height == SMALLEST_SCREEN.height else 0
    if side < _NARROWEST_SIDE or spare_rows < fewest_spare_rows:
        return None
    gap = 1 if spare_rows >= 3 else 0
    status_rows = _STATUS_ROWS + min(spare_rows - 2 * gap, 1)
    width = main.width + 2 + side
    height = main.height + _RACK_ROWS + 2 * gap + status_rows + 1
    x, y = (screen.width - width) // 2, (screen.height - height) // 2
    rack = Region(x, y + main.height + gap, main.width, _RACK_ROWS)
    status = Region(x + 1, rack.bottom + gap, width - 1, status_rows)
    return ScreenLayout(
        main=Region(x, y, *main),
        rack=rack,
        side=Region(x + main.width + 2, y, side, rack.bottom - y),
        status=status,
        keys=Region(x + 1, status.bottom, width - 1, 1),
    )


def side_by_side(screen: Size, main: Size) -> ScreenLayout | None:
    """The board at full height with all else beside it, if that fits."""
    side = min(screen.width - main.width - 3, _WIDEST_SIDE)
    if side < _SIDE_THAT_HOLDS_A_RACK or screen.height < main.height + 1:
        return None
    width = main.width + 2 + side
    x, y = (screen.width - width) // 2, (screen.height - main.height - 1) // 2
    left, status_rows = x + main.width + 2, 2 * _STATUS_ROWS - 1
    status = Region(left, y + main.height - status_rows, side, status_rows)
    rack = Region(left, status.y - _RACK_ROWS, side, _RACK_ROWS)
    return ScreenLayout(
        main=Region(x, y, *main),
        rack=rack,
        side=Region(left, y + 1, side, rack.y - y - 1),
        status=status,
        keys=Region(x + 1, status.bottom, width - 1, 1),
    )


def too_small_notice(screen: Size) -> list[Line]:
    text = (
        f"The game needs a window of {SMALLEST_SCREEN.width}×{SMALLEST_SCREEN.height}, and this "
        f"one is {screen.width}×{screen.height}. Make it larger and carry on: nothing is lost."
    )
    lines = [centred(line, screen.width) for line in paragraph(text, min(screen.width - 2, 50))]
    return [[] for _ in range((screen.height - len(lines)) // 2)] + lines
