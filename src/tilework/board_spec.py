"""The layout of a Scrabble board, as one value that the rules, the engine and the fronts share."""

from dataclasses import dataclass

SIZE = 15
RACK_SIZE = 7

_LETTER_FACTORS = {"DL": 2, "TL": 3}
_WORD_FACTORS = {"DW": 2, "TW": 3}


@dataclass(frozen=True)
class BoardSpec:
    """Where the premium squares are, where play starts, and what a bingo adds.

    Attributes:
        premiums: by row and column, ``TW``, ``DW``, ``TL``, ``DL`` or ``""`` for a plain square.
        start: the row and column that the first play must cover.
    """

    premiums: tuple[tuple[str, ...], ...]
    start: tuple[int, int] = (SIZE // 2, SIZE // 2)
    bingo_bonus: int = 50

    def letter_factor(self, row: int, column: int) -> int:
        return _LETTER_FACTORS.get(self.premiums[row][column], 1)

    def word_factor(self, row: int, column: int) -> int:
        return _WORD_FACTORS.get(self.premiums[row][column], 1)


def _mirrored(*top_left: str) -> tuple[tuple[str, ...], ...]:
    """A whole board from its top left quarter, which includes the middle row and column."""
    quarter = [[name.strip(".") for name in row.split()] for row in top_left]
    return tuple((*row, *row[-2::-1]) for row in quarter + quarter[-2::-1])


STANDARD_BOARD = BoardSpec(
    _mirrored(
        "TW .. .. DL .. .. .. TW",
        ".. DW .. .. .. TL .. ..",
        ".. .. DW .. .. .. DL ..",
        "DL .. .. DW .. .. .. DL",
        ".. .. .. .. DW .. .. ..",
        ".. TL .. .. .. TL .. ..",
        ".. .. DL .. .. .. DL ..",
        "TW .. .. DL .. .. .. DW",
    )
)
