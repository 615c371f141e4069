"""Choosing the form in which a list's text is read, or asking if two would fit."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.importing.entries import DropReason, ListEntry, Reading
from tilework.words.importing.json_forms import is_json, read_json
from tilework.words.importing.line_forms import (
    Shape,
    has_hooks,
    parse_line,
    read_lines,
    split_run,
    without_counts,
    without_hash_marks,
)
from tilework.words.importing.lines import (
    MAX_LINE,
    Line,
    is_alphabetical,
    is_blank,
    items,
    lines,
    sample,
    shared_case,
)
from tilework.words.importing.options import (
    ALL_COLUMNS,
    EVERY_WORD,
    FIRST_WORD,
    AmbiguousList,
    Choice,
    Form,
    ReadOptions,
    first_few,
)
from tilework.words.importing.own_output import is_own_output, read_own_output
from tilework.words.importing.tables import read_table
from tilework.words.importing.titles import is_heading

# A count of the entries, then some with flags for their endings: cat/SM
_HUNSPELL = re.compile(r" *[0-9]+ *\n(?:.*\n){0,200}?\w++/\w")
_OPENING_QUOTE = re.compile(r"""[\[({]\s*+['"]""")
_FEW_COLUMNS = 10
_FIELDS_OFFERED = 3
_UNCLEAR = (Shape.LISTED, Shape.SPACED)


def read_text(text: str, options: ReadOptions) -> Reading:
    """Raises `AmbiguousList`, here or while the entries are read, if an option must decide."""
    if not options.skip:
        return _read(text, options)
    top = list(islice(lines(text), min(options.skip, len(text))))
    skipped = (ListEntry(*line, DropReason.TITLE) for line in top if not is_blank(line[1]))
    # Empty lines take their place, so that the others keep their numbers.
    reading = _read("\n" * len(top) + text[sum(len(line) + 1 for _, line in top) :], options)
    return reading._replace(entries=chain(skipped, reading.entries))


def _read(text: str, options: ReadOptions) -> Reading:
    form = options.form
    if form is Form.JSON or (form is None and is_json(text)):
        return read_json(text, options.column)
    sampled = sample(text)
    if form is Form.TILEWORK or (form is None and is_own_output(sampled)):
        return read_own_output(text, check_counts=form is None)
    if form is None and _HUNSPELL.match(text[:MAX_LINE]):
        raise BadInput(
            "it is a Hunspell dictionary, whose words lack their endings; expand it with unmunch"
        )
    if form is None and options.column is None:
        form = _evident_form(sampled)
    if form is None and options.column in (None, "2") and has_hooks(sampled):
        return read_lines(text, sampled, Form.HOOKS, options)
    if form in (None, Form.TABLE) and (table := read_table(text, options)):
        return table
    if form is Form.TABLE:
        raise BadInput("it is not a table with a column of words")
    if options.column == ALL_COLUMNS:
        form = form or Form.SEVERAL
    elif options.column not in (None, "1"):
        raise BadInput("its lines do not have the same columns, so there is no column to choose")
    form = form or _evident_form(sampled) or _line_form(sampled)
    if form is Form.COUNTS and not options.form:
        _refuse_if_unclear(sampled, [parse_line(without_counts(line))[1] for _, line in sampled])
    return read_lines(text, sampled, form, options)


def _evident_form(sampled: Sequence[Line]) -> Form | None:
    """The two forms that could be taken for a table."""
    if 2 * sum(without_counts(line) != line for _, line in sampled) > len(sampled):
        return Form.COUNTS
    return Form.SEVERAL if _is_run_of_words([line for _, line in sampled]) else None


def _is_run_of_words(some_lines: list[str]) -> bool:
    """Whether the words are all on one line, or are in alphabetical order from line to line."""
    rows = [_items_after_label(line) for line in some_lines]
    words = list(chain.from_iterable(rows))
    are_words = sum(len(word) > 1 and word.isalpha() for word in words) >= 0.9 * len(words)
    if not rows or not are_words or 2 * sum(len(row) > 1 for row in rows) < len(rows):
        return False
    if len(rows) == 1:
        is_header = len(words) < _FEW_COLUMNS and any(map(is_heading, words))
        return is_alphabetical(words) or (bool(shared_case(words)) and not is_header)
    if any(map(is_heading, rows[0])) and parse_line(some_lines[0])[1] is not Shape.SPACED:
        return False  # a table's header
    return is_alphabetical(words) or is_alphabetical(words[len(rows[0]) :])  # below a title


def _items_after_label(line: str) -> list[str]:
    """Only ``A:`` and ``words = [`` are sure to be labels: ``cat:`` may begin a definition."""
    if line.isalpha():
        return [line]
    label, found = split_run(without_hash_marks(line))
    is_sure = len(label) <= len("A:") or ("=" in label and _OPENING_QUOTE.search(line))
    return found if is_sure else [*items(label), *found]


def _line_form(sampled: Sequence[Line]) -> Form:
    parsed = [parse_line(line) for _, line in sampled]
    shapes = Counter(shape for _, shape in parsed)
    unclear = sum(shapes[shape] for shape in _UNCLEAR)
    if shapes[Shape.DEFINED] > unclear:
        return Form.DEFINITIONS
    # Definitions repeat words such as "a" and "of", which a list of words would not.
    later = [word.lower() for _, line in sampled for word in islice(items(line), 1, None)]
    are_sentences = 2 * unclear >= len(sampled) and len(set(later)) < 0.8 * len(later)
    if are_sentences and is_alphabetical([word for word, _ in parsed[1:]]):
        return Form.FIRST_WORD
    _refuse_if_unclear(sampled, [shape for _, shape in parsed])
    return Form.LINES


def _refuse_if_unclear(sampled: Sequence[Line], shapes: Sequence[Shape]) -> None:
    unclear = [line for line, shape in zip(sampled, shapes, strict=True) if shape in _UNCLEAR]
    if not unclear or 2 * len(unclear) < len(sampled):
        return
    choices = [EVERY_WORD, FIRST_WORD, *_field_choices(sampled)]
    if len(unclear) < len(sampled) and all(line == without_counts(line) for _, line in unclear):
        choices.append(Choice("form", Form.LINES, "leave such lines out"))
    number, line = unclear[0]
    raise AmbiguousList(
        f"lines such as {quoted(line)} (line {number}) may be several words, "
        "a word and its definition, or a phrase",
        choices,
    )


def _field_choices(sampled: Sequence[Line]) -> list[Choice]:
    """Each field of words after the first, if all the lines have the same few fields."""
    rows = [line.split() for _, line in sampled]
    if len(set(map(len, rows))) > 1 or len(rows[0]) > _FIELDS_OFFERED:
        return []
    fields = [
        Choice("column", str(number), f"take {first_few(field)}")
        for number, field in enumerate(zip(*rows, strict=True), 1)
        if all(map(str.isalpha, field))
    ]
    return fields[1:]
