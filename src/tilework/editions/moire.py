"""Leary's title pattern: lines fanning out from the middle, so close that they interfere."""

from functools import cache

_MARGIN = 2
_SPACING = 2
_ASPECT_RATIO = 256 / 176
_LAST_STEP, _NEVER = 254, 255  # the steps of the sweep fit in a byte


def pixels(swept: float, width: int, height: int) -> list[str]:
    """A ``1`` for each lit pixel, when the lines have gone this fraction of the way round.

    It is drawn afresh for each size, since shrinking a moiré destroys it.
    """
    reached = round(swept * _LAST_STEP)
    digits = bytes(ord("1" if step <= reached else "0") for step in range(_NEVER + 1))
    return [row.translate(digits).decode() for row in _first_steps(width, height)]


@cache
def _first_steps(width: int, height: int) -> list[bytearray]:
    """The step of the sweep at which a line first crosses each pixel."""
    middle_x, middle_y = width // 2, height // 2
    reach_x, reach_y = middle_x - _MARGIN, middle_y - _MARGIN
    narrowness = max(1, round(width / height / _ASPECT_RATIO))  # a terminal's pixels are thin
    half = [(x, reach_y) for x in range(-reach_x, reach_x, _SPACING * narrowness)]
    half += [(reach_x, -y) for y in range(-reach_y, reach_y, _SPACING)]
    ends = half + [(-x, -y) for x, y in half]
    steps = [bytearray([_NEVER] * width) for _ in range(height)]
    for number, (x, y) in reversed(list(enumerate(ends))):
        length = max(abs(x), abs(y))
        for along in range(length + 1):
            row = middle_y + (2 * y * along + length) // (2 * length)
            column = middle_x + (2 * x * along + length) // (2 * length)
            steps[row][column] = number * _LAST_STEP // len(ends)
    return steps
