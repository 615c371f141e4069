"""Word lists saved from a spreadsheet: finding the separator, the header and the words' column."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.importing.lines import (
    HEADINGS,
    SAMPLE_SIZE,
    Case,
    ListEntry,
    has_content,
    lines,
    strip_marks,
)

_WORD = re.compile(r"[^\W\d_][^\s\d,;]+")
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")
# A comment whose quote would swallow the next rows, and Excel's note of the separator.
_NOT_A_ROW = re.compile(r'(#|//).*"|"?sep=')

Row = tuple[int, list[str]]  # the line that it starts on, and its cells


@dataclass(frozen=True)
class TableLayout:
    separator: str
    first_line: int  # of the words; whatever comes before is a title or header
    column: int

    def entries(self, text: str) -> Iterator[ListEntry]:
        for line, cells in _rows(text, self.separator, strict=True):
            if line < self.first_line or _is_total(cells):
                yield ListEntry(line, " ".join(filter(None, cells)), is_title=True)
            elif self.column < len(cells) and cells[self.column]:
                yield ListEntry(line, cells[self.column])


def find_table(text: str, column: str | None) -> TableLayout | None:
    """The table's layout, or None if it is not one. ``column`` is a heading or a number from 1."""
    for separator in "\t,;|":
        rows = list(islice(_rows(text, separator, strict=False), SAMPLE_SIZE))
        titles = _count_titles(rows)
        rows = rows[titles:]
        if not rows or not _are_aligned(cells for _, cells in rows):
            continue
        start = _count_header_rows(rows, column)
        header, body = rows[start - 1][1] if start else [], rows[start:]
        chosen = _named_column(header, column) if column else _word_column(header, body)
        if chosen is not None:
            return TableLayout(separator, body[0][0] if body else rows[-1][0] + 1, chosen)
    if column not in (None, "1"):
        raise BadInput("it is not a table, so there is no column to choose")
    return None


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    # Tabbed lists are seldom quoted, and a definition in one may well begin with a quotation mark.
    quote = None if separator == "\t" else '"'
    kept = ("" if _NOT_A_ROW.match(line) else line for line in lines(text))
    reader = csv.reader(
        kept, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            if has_content("".join(cells)) or (len(cells) > 1 and cells[0] == "#"):
                yield line, [strip_marks(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise BadInput(f"line {line} has a quote that is misplaced or never closed") from error


def _count_titles(rows: list[Row]) -> int:
    """How many rows at the top have one cell filled, when the table proper has more."""
    for index, (_, cells) in enumerate(rows[:10]):
        if _filled(cells) > 1:
            above = [cell for _, title in rows[:index] for cell in title if cell]
            # A word that merely lacks its definition is no title.
            like_words = all(
                _WORD.fullmatch(cell) and Case.of(cell) is Case.of(cells[0]) for cell in above
            )
            return 0 if like_words else index
    return 0


def _are_aligned(rows: Iterable[list[str]]) -> bool:
    widths = Counter(map(len, rows))
    [(width, count)] = widths.most_common(1)
    return width > 1 and count >= 0.8 * widths.total()


def _count_header_rows(rows: list[Row], column: str | None) -> int:
    if _is_header(rows, column):
        return 1
    # A heading over a group of columns leaves gaps in its row.
    return 2 if rows[1:] and "" in rows[0][1] and _is_header(rows[1:], column) else 0


def _is_total(cells: list[str]) -> bool:
    """A spreadsheet's sum: the label, then only numbers, and gaps under the columns of text."""
    label, *rest = cells
    return (
        label in ("Total", "Totals", "TOTAL")
        and "" in rest
        and any(rest)
        and all(_NUMBER.fullmatch(cell) for cell in rest if cell)
    )


def _is_header(rows: list[Row], column: str | None) -> bool:
    (_, first), *rest = rows
    names = [cell.lower() for cell in first]
    if column and column.lower() in names:
        return True
    if HEADINGS.intersection(names) and all(len(name.split()) <= 3 for name in names):
        return not any(map(_NUMBER.fullmatch, names))
    # Otherwise, a header shows itself by a word above a column of numbers.
    return bool(rest) and any(
        _WORD.match(name) and all(_NUMBER.fullmatch(cell) for cell in _column(rest, index))
        for index, name in enumerate(names)
    )


def _named_column(header: list[str], column: str) -> int:
    names = [cell.lower() for cell in header]
    if column.lower() in names:
        return names.index(column.lower())
    if re.fullmatch("[1-9][0-9]{0,3}", column):
        return int(column) - 1
    raise BadInput(f"no column is headed {quoted(column)}")


def _word_column(header: list[str], body: list[Row]) -> int | None:
    """The column headed "word" or the like, or else the first that is full of different words."""
    names = [cell.lower() for cell in header]
    for heading in ("word", *sorted(HEADINGS)):
        if heading in names:
            return names.index(heading)
    width = max((len(cells) for _, cells in body), default=0)
    words = [list(filter(_WORD.fullmatch, _column(body, index))) for index in range(min(width, 99))]
    variety = [len(set(column)) for column in words]
    for index, column in enumerate(words):
        if len(column) >= 0.5 * len(body) and variety[index] >= 0.5 * max(variety):
            return index
    return None


def _column(rows: list[Row], index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in rows]


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
