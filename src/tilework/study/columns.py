"""Tables as plain text, for the commands and the review."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def aligned_rows(columns: Iterable[tuple[Sequence[str], bool]]) -> list[str]:
    """Lines of equal width on screen. Each column is its cells, and whether they align right.

    Rich's `Table` is too slow for the many thousands of moves that a rack with blanks can have.
    """
    padded = []
    for cells, to_right in columns:
        widths = list(map(cell_len, cells))
        widest = max(widths)
        gaps = (" " * (widest - width) for width in widths)
        pairs = zip(cells, gaps, strict=True)
        padded.append([gap + cell if to_right else cell + gap for cell, gap in pairs])
    return ["  ".join(row) for row in zip(*padded, strict=True)]
