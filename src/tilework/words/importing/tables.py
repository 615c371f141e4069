"""Word lists saved from a spreadsheet: finding the separator, the header and the words' column."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.importing.entries import DropReason, ListEntry, Reading
from tilework.words.importing.line_forms import Shape, parse_line
from tilework.words.importing.lines import (
    HEADINGS,
    NUMBER,
    SAMPLE_SIZE,
    Case,
    check_length,
    is_blank,
    is_comment,
    lines,
    shared_case,
    strip_marks,
)
from tilework.words.importing.options import (
    ALL_COLUMNS,
    AmbiguousList,
    Choice,
    Form,
    ReadOptions,
    first_few,
)
from tilework.words.importing.titles import TOP_LINES, Candidate, is_heading, last_title_line

_SEPARATORS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}
_WORD = re.compile(r"[^\W\d_][^\s\d,;:\[\]{}]+")
_NUMBER = re.compile(NUMBER)
_NO_NUMBER = frozenset(["nan", "inf", "infinity", "n/a", "#n/a", "na", "null", "-"])
# A comment whose quote would swallow the next rows, and Excel's note of the separator.
_NOT_A_ROW = re.compile(r'(#|//).*"|"?sep=')
_MOST_COLUMNS = 99
_COLUMNS_OFFERED = 6

Row = tuple[int, list[str]]  # the line that it starts on, and its cells


def read_table(text: str, options: ReadOptions) -> Reading | None:
    """None if it is not a table, or has no column of words."""
    for separator, name in _SEPARATORS.items():
        rows = list(islice(_rows(text, separator, strict=False), SAMPLE_SIZE))
        rows = [row for row in rows if not _is_comment(row[1])]
        if not _is_table([cells for _, cells in rows]):
            continue
        start = 0 if options.skip == 0 else _count_header_rows(rows, options.column)
        header, body = rows[start - 1][1] if start else [], rows[start:]
        if not (columns := _columns(header, body, options.column)):
            continue
        title_end = rows[start - 1][0] if start else 0
        if not header and options.skip is None:
            title_end = last_title_line([_candidate(row, columns) for row in body])
        description = f"{_describe(columns, header)} of a table with {name}"
        case = shared_case(_column([row for row in body[:-1] if row[0] > title_end], columns[0]))
        return Reading(Form.TABLE, description, _entries(text, separator, title_end, columns, case))
    return None


def _entries(
    text: str, separator: str, title_end: int, columns: list[int], case: Case | None
) -> Iterator[ListEntry]:
    for line, cells in _rows(text, separator, strict=True):
        words = [cells[index] for index in columns if index < len(cells) and cells[index]]
        if _is_comment(cells):
            reason = DropReason.COMMENT
        elif line <= title_end or _is_total(cells, case):
            reason = DropReason.TITLE
        elif not words:
            reason = DropReason.EMPTY_CELL
        else:
            yield from (ListEntry(line, word) for word in words)
            continue
        yield ListEntry(line, " ".join(filter(None, cells)), reason)


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    # Tabbed lists are seldom quoted, and a definition in one may well begin with a quotation mark.
    quote = None if separator == "\t" else '"'
    kept = ("" if _NOT_A_ROW.match(line) else check_length(n, line) for n, line in lines(text))
    reader = csv.reader(
        kept, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            if not is_blank("".join(cells)):
                yield line, [cell if is_comment(cell) else strip_marks(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise BadInput(f"line {line} has a quote that is misplaced or never closed") from error


def _is_comment(cells: list[str]) -> bool:
    """A lone # heads a column of numbers."""
    return is_comment(cells[0]) and (cells[0] != "#" or len(cells) == 1)


def _is_table(rows: list[list[str]]) -> bool:
    """Below any title, four rows in five are as wide as each other, and are not definitions."""
    rows = rows[:TOP_LINES] and [*dropwhile(_is_narrow, rows[:TOP_LINES]), *rows[TOP_LINES:]]
    if not any(any(cells[1:]) for cells in rows):
        return False
    [(width, count)] = Counter(map(len, rows)).most_common(1)
    firsts = (parse_line(cells[0]) for cells in rows)
    defined = sum(word.isalpha() and shape is Shape.DEFINED for word, shape in firsts)
    return width > 1 and count >= 0.8 * len(rows) and 2 * defined <= len(rows)


def _is_narrow(cells: list[str]) -> bool:
    return len(cells) == 1


def _count_header_rows(rows: list[Row], column: str | None) -> int:
    """The header and any title above it. The first full row that has a word ends the search."""
    [(usual, _)] = Counter(_filled(cells) for _, cells in rows).most_common(1)
    for index, (_, cells) in enumerate(rows[:TOP_LINES]):
        if _is_header(cells, rows[index + 1 :], column):
            return index + 1
        if _filled(cells) >= usual and any(map(_WORD.fullmatch, cells)):
            break
    return 0


def _is_header(cells: list[str], below: list[Row], column: str | None) -> bool:
    """It has the heading asked for or a usual one, or has a word above a column of numbers."""
    names = [cell.lower() for cell in cells]
    if column and column != ALL_COLUMNS and not column.isdigit() and column.lower() in names:
        return True
    if _is_narrow(cells) or any(map(_NUMBER.fullmatch, names)):
        return False
    if all(len(name.split()) <= 3 for name in names) and HEADINGS.intersection(names):
        return True
    if all(map(is_heading, names)):  # languages
        return True
    return any(
        _WORD.match(name) and name not in _NO_NUMBER and _are_numbers(_column(below, index))
        for index, name in enumerate(names[:_MOST_COLUMNS])
    )


def _are_numbers(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell and cell.lower() not in _NO_NUMBER]
    return bool(filled) and all(map(_NUMBER.fullmatch, filled))


def _is_total(cells: list[str], case: Case | None) -> bool:
    """A spreadsheet's sum: the label, then only numbers. The word TOTAL has the list's ``case``."""
    label, *rest = cells
    return (
        label in ("Total", "Totals", "TOTAL")
        and ("" in rest or case not in (None, Case.of(label)))
        and _are_numbers(rest)
    )


def _columns(header: list[str], body: list[Row], column: str | None) -> list[int]:
    """The one asked for; or the one headed "word" or the like; or the only one that has words."""
    names = [cell.lower() for cell in header]
    if column and column.lower() in names:
        return [names.index(column.lower())]
    if column == ALL_COLUMNS:
        return _word_columns(body)
    if column:
        if not re.fullmatch("[1-9][0-9]{0,3}", column):
            raise BadInput(f"no column is headed {quoted(column)}")
        return [int(column) - 1]
    headed = [index for index, name in enumerate(names) if name in HEADINGS]
    found = [index for index in headed if names[index] == "word"] or headed or _word_columns(body)
    if len(found) > 1:
        choices = [_column_choice(index, header, body) for index in found[:_COLUMNS_OFFERED]]
        every = Choice("column", ALL_COLUMNS, "take them all")
        raise AmbiguousList(f"it has {len(found)} columns of words", [*choices, every])
    return found


def _word_columns(body: list[Row]) -> list[int]:
    """Those that are mostly words, unless they repeat a few, as parts of speech do."""
    width = min(max((len(cells) for _, cells in body), default=0), _MOST_COLUMNS)
    words = [list(filter(_WORD.fullmatch, _column(body, index))) for index in range(width)]
    variety = max((len(set(column)) for column in words), default=0)
    return [
        index
        for index, column in enumerate(words)
        if 2 * len(column) >= len(body) and 2 * len(set(column)) >= variety
    ]


def _column_choice(index: int, header: list[str], body: list[Row]) -> Choice:
    name = header[index] if index < len(header) else ""
    is_named = _WORD.fullmatch(name) and [cell.lower() for cell in header].count(name.lower()) == 1
    label = f"take {first_few(filter(None, _column(body, index)))}"
    return Choice("column", name if is_named else str(index + 1), label)


def _describe(columns: Sequence[int], header: list[str]) -> str:
    if len(columns) > 1:
        return "columns " + ", ".join(str(index + 1) for index in columns)
    [index] = columns
    is_named = index < len(header) and header[index]
    return f"the column {quoted(header[index])}" if is_named else f"column {index + 1}"


def _candidate(row: Row, columns: list[int]) -> Candidate:
    """Its shape is which later cells are single words, as headings are and definitions are not."""
    [word] = _column([row], columns[0])
    shape = tuple(
        bool(_WORD.fullmatch(cell)) and cell.lower() not in _NO_NUMBER for cell in row[1][1:]
    )
    return Candidate(row[0], None if " " in word else word, shape)


def _column(rows: list[Row], index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in rows]


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
