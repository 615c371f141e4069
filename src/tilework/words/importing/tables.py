"""Word lists saved from a spreadsheet: finding the separator, the header and the words' column."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, islice
from typing import NamedTuple

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.importing.entries import DropReason, ListEntry, Reading, beside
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

_SEPARATORS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars", " ": "spaces"}
_WORD = re.compile(r"[^\W\d_][^\s\d,;:\[\]{}]+")
_NUMBER = re.compile(NUMBER)
_NO_NUMBER = frozenset(["nan", "inf", "infinity", "n/a", "#n/a", "na", "null", "-"])
_SEPARATOR_NOTE = re.compile(r'"?sep=\W*$')  # Excel's
_CELL_OF_LINES = re.compile(r'\t"(?:[^"\t\n]|"")*+\n(?:[^"\t]|"")*+"(?=\t|$)', re.MULTILINE)
_VERDICT_HEADINGS = frozenset(["valid", "is_valid", "allowed", "legal", "playable", "acceptable"])
_NOT_VALID = frozenset(["false", "no", "n", "0", "invalid"])
_MOST_COLUMNS = 99
_COLUMNS_OFFERED = 6
_EVERY_COLUMN = Choice("column", ALL_COLUMNS, "take every column of words")

Row = tuple[int, list[str]]  # the line that it starts on, and its cells


class _Layout(NamedTuple):
    """Columns are counted from 0.

    Attributes:
        verdicts: the columns that say whether a word is valid.
        width: how many cells a row must have, where an empty cell cannot be seen.
    """

    title_end: int
    columns: list[int]
    verdicts: list[int]
    case: Case | None
    width: int | None


def read_table(text: str, options: ReadOptions) -> Reading | None:
    """None if it is not a table, or has no column of words."""
    for separator, name in _SEPARATORS.items():
        if separator == " " and options.column in (None, ALL_COLUMNS):
            continue  # any phrase would be a row
        rows = list(islice(_rows(text, separator, strict=False), SAMPLE_SIZE))
        rows = [row for row in rows if not _is_comment(row[1])]
        if not _is_table([cells for _, cells in rows]):
            continue
        start = 0 if options.skip == 0 else _count_header_rows(rows, options.column)
        header, body = rows[start - 1][1] if start else [], rows[start:]
        title_end, verdicts = rows[start - 1][0] if start else 0, _verdict_columns(header, body)
        if options.column == ALL_COLUMNS and ALL_COLUMNS not in map(str.lower, header):
            below = (row for row in _rows(text, separator, strict=False) if row[0] > title_end)
            columns = [index for index in _word_columns(below) if index not in verdicts]
        else:
            columns = _columns(header, body, options.column, verdicts)
        if not columns:
            continue
        varied = _varied_columns(body, verdicts)
        # A short column has too few words to show whether its first is a heading.
        fullest = max(columns + varied, key=lambda index: _filled(_column(body, index)))
        if not header and options.skip is None:
            title_end = last_title_line([_candidate(row, fullest) for row in body])
        case = shared_case(_column([row for row in body[:-1] if row[0] > title_end], columns[0]))
        [(width, _)] = Counter(len(cells) for _, cells in rows).most_common(1)
        layout = _Layout(title_end, columns, verdicts, case, width if separator == " " else None)
        description = f"{_describe(columns, header)} of a table with {name}"
        choices = (_EVERY_COLUMN,) if set(varied) - set(columns) else ()
        return Reading(Form.TABLE, description, _entries(text, separator, layout), choices)
    return None


def _entries(text: str, separator: str, layout: _Layout) -> Iterator[ListEntry]:
    read = {*layout.columns, *layout.verdicts}
    for line, cells in _rows(text, separator, strict=True):
        words = [cells[index] for index in layout.columns if index < len(cells) and cells[index]]
        if _is_comment(cells):
            reason = DropReason.COMMENT
        elif line <= layout.title_end or _is_total(cells, layout.case):
            reason = DropReason.TITLE
        elif layout.width not in (None, len(cells)):
            reason = DropReason.ODD_LINE
        elif not words:
            reason = DropReason.EMPTY_CELL
        elif any(cells[i].lower() in _NOT_VALID for i in layout.verdicts if i < len(cells)):
            reason = DropReason.NOT_VALID
        else:
            yield from (ListEntry(line, word) for word in words)
            yield from beside(line, *(cell for i, cell in enumerate(cells) if i not in read))
            continue
        yield ListEntry(line, " ".join(filter(None, cells)), reason)


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    # Tabbed lists are seldom quoted, and a definition in one may well begin with a quotation mark.
    quote = None if separator == "\t" and not _CELL_OF_LINES.search(text) else '"'
    kept = ("" if _SEPARATOR_NOTE.match(line) else _unquoted(n, line) for n, line in lines(text))
    if separator == " ":
        kept = (" ".join(line.split()) for line in kept)
    reader = csv.reader(
        (line + "\n" for line in kept),  # or the lines of one cell would be joined into a word
        delimiter=separator,
        quotechar=quote,
        skipinitialspace=True,
        strict=strict,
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


def _unquoted(number: int, line: str) -> str:
    """A quote in a comment would swallow the next rows."""
    check_length(number, line)
    return line.replace('"', "") if line.startswith(("#", "//")) else line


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


def _columns(
    header: list[str], body: list[Row], column: str | None, verdicts: list[int]
) -> list[int]:
    """The one asked for; or the one headed "word" or the like; or the only one that has words."""
    names = [cell.lower() for cell in header]
    if column and column.lower() in names:
        return [names.index(column.lower())]
    if column:
        if not re.fullmatch("[1-9][0-9]{0,3}", column):
            raise BadInput(f"no column is headed {quoted(column)}")
        return [int(column) - 1]
    headed = [index for index, name in enumerate(names) if name in HEADINGS]
    found = [index for index in headed if names[index] == "word"] or headed
    found = found or _varied_columns(body, verdicts)
    if len(found) > 1:
        choices = [_column_choice(index, header, body) for index in found[:_COLUMNS_OFFERED]]
        raise AmbiguousList(f"it has {len(found)} columns of words", [*choices, _EVERY_COLUMN])
    return found


def _word_columns(rows: Iterable[Row]) -> list[int]:
    """Those in which at least half of the filled cells are words, however few they are."""
    filled, words = Counter[int](), Counter[int]()
    for _, cells in rows:
        for index, cell in enumerate(cells):
            filled[index] += bool(cell)
            words[index] += bool(_WORD.fullmatch(cell))
    return [index for index, count in words.items() if count and 2 * count >= filled[index]]


def _varied_columns(body: list[Row], verdicts: list[int]) -> list[int]:
    """The columns of words, but for those that repeat a few, as parts of speech do."""
    found = [index for index in _word_columns(body)[:_MOST_COLUMNS] if index not in verdicts]
    columns = {index: list(filter(None, _column(body, index))) for index in found}
    return [index for index in found if 2 * len(set(columns[index])) > len(columns[index])] or found


def _verdict_columns(header: list[str], body: list[Row]) -> list[int]:
    """Those headed "valid" or the like or, if there is no header, that are all true or false."""
    if header:
        named = [index for index, name in enumerate(header) if name.lower() in _VERDICT_HEADINGS]
        answers = _NOT_VALID | {"true", "yes", "y", "1", "valid", ""}
    else:
        named, answers = list(range(1, len(body[0][1]))), frozenset(["true", "false"])
    return [i for i in named if all(cell.lower() in answers for cell in _column(body, i))]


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


def _candidate(row: Row, column: int) -> Candidate:
    """Its shape is which later cells are single words, as headings are and definitions are not."""
    [word] = _column([row], column)
    shape = tuple(
        bool(_WORD.fullmatch(cell)) and cell.lower() not in _NO_NUMBER for cell in row[1][1:]
    )
    return Candidate(row[0], None if " " in word else word, shape)


def _column(rows: list[Row], index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in rows]


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
