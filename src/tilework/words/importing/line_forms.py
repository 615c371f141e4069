"""The forms that are read a line at a time: one word to a line, or several."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto

from tilework.words.importing.entries import DropReason, ListEntry, Reading
from tilework.words.importing.lines import (
    NUMBER,
    Case,
    Line,
    check_length,
    is_blank,
    is_comment,
    items,
    lines,
    shared_case,
    strip_marks,
)
from tilework.words.importing.options import Form, ReadOptions
from tilework.words.importing.titles import Candidate, last_title_line

_BULLET = re.compile(r"\s*+(?:\d++[.):]|[-*•])\s++")
_END_COMMENT = re.compile(r"\s(?:#|//)")
_SEPARATOR = re.compile(r"[\t,;|]|\s\s")
_BEFORE_DEFINITION = re.compile(rf"\s(?:--|[-–—])\s|\s[(\[<{{]|[:=]|{_SEPARATOR.pattern}")
_COUNTS_BEFORE = re.compile(rf"\s*+(?:{NUMBER}[ \u00a0]++)++(?=\S)")
_COUNTS_AFTER = re.compile(rf"\s*+([^\s,;|]++)(?:[ \u00a0]++{NUMBER})++\s*+$")


class Shape(Enum):
    WORD = auto()  # CAT
    DEFINED = auto()  # CAT a small pet, or cat: a small pet
    LISTED = auto()  # cat, dog, emu: more words, or else a definition
    SPACED = auto()  # cat dog emu: more words, a definition or a phrase


_DESCRIPTIONS = {
    Form.LINES: "one word to a line",
    Form.DEFINITIONS: "one word to a line, before any definition",
    Form.COUNTS: "one word to a line, with a count",
    Form.FIRST_WORD: "the first word of each line",
    Form.SEVERAL: "several words to a line",
}
_SHAPES_READ = {
    Form.LINES: (Shape.WORD, Shape.DEFINED),
    Form.DEFINITIONS: (Shape.WORD, Shape.DEFINED, Shape.LISTED),
    Form.COUNTS: (Shape.WORD, Shape.DEFINED),
    Form.FIRST_WORD: tuple(Shape),
}


def read_lines(text: str, sampled: Sequence[Line], form: Form, options: ReadOptions) -> Reading:
    # Among runs of words, a heading such as "Three letters" would pass for more of them.
    headings = _headings(text, sampled) if form is Form.SEVERAL and not options.form else set()
    candidates = [_candidate(*line, form) for line in sampled if line[0] not in headings]
    title_end = last_title_line(candidates) if options.skip is None else 0
    return Reading(form, _DESCRIPTIONS[form], _entries(text, form, title_end, headings))


def without_counts(line: str) -> str:
    if before := _COUNTS_BEFORE.match(line):
        line = line[before.end() :]
    return after[1] if (after := _COUNTS_AFTER.match(line)) else line


def parse_line(line: str) -> tuple[str, Shape]:
    """The word that a line begins with, and what follows it."""
    if line.isalpha():
        return line, Shape.WORD
    line = _bare(line)
    mark = _BEFORE_DEFINITION.search(line)
    head, rest = (line[: mark.start()], line[mark.end() :]) if mark else (line, "")
    word, *more = head.split(maxsplit=1) or [line]
    if more:
        is_defined = word.isupper() and len(word) > 1 and _is_definition(line[len(word) :])
        return strip_marks(word), Shape.DEFINED if is_defined else Shape.SPACED
    word = strip_marks(word)
    if not mark or not head or is_blank(rest):
        return word, Shape.WORD
    is_listed = _lists_words(word, rest, bool(_SEPARATOR.fullmatch(mark[0])))
    return word, Shape.LISTED if is_listed else Shape.DEFINED


def _bare(line: str) -> str:
    """Without a bullet, a comment, or the quotes that a spreadsheet puts round a whole line."""
    bullet = _BULLET.match(line)
    line = _END_COMMENT.split(line[bullet.end() :] if bullet else line, maxsplit=1)[0].strip()
    return line[1:-1].strip() if line[:1] == line[-1:] == '"' and line.count('"') == 2 else line


def _is_definition(rest: str) -> bool:
    """After a word in capitals. Zyzzyva's give the part of speech in brackets: ``[n -S]``."""
    return "[" in rest or (rest != rest.upper() and not rest.split()[0].isupper())


def _lists_words(word: str, rest: str, is_separated: bool) -> bool:
    cells = [strip_marks(cell.strip(" []")) for cell in _SEPARATOR.split(rest) if cell.strip()]
    if is_separated and cells[0].isalpha() and shared_case([word, cells[0]]):
        return True
    in_capitals = rest.isupper() and all(map(str.isalpha, items(rest)))
    return in_capitals or (len(cells) > 1 and all(map(str.isalpha, cells)))


def _headings(text: str, sampled: Sequence[Line]) -> set[int]:
    """Lines with no word in the usual case, or that open a paragraph with one in another."""
    cases = Counter(Case.of(item) for _, line in sampled for item in items(line))
    [(usual, _)] = cases.most_common(1)
    headings, opens = set(), True
    for number, line in lines(text):
        is_usual = [Case.of(item) is usual for item in items(_bare(line)) if len(item) > 1]
        if is_usual and not (is_usual[0] if opens else any(is_usual)):
            headings.add(number)
        opens = is_blank(line)
    return headings if len(sampled) > 1 else set()


def _candidate(number: int, line: str, form: Form) -> Candidate:
    if form is Form.SEVERAL:
        found = list(items(_bare(line)))
        return Candidate(number, " ".join(filter(str.isalpha, found)), all(map(str.isalpha, found)))
    word, shape = _parser(form)(line)
    has_count = form is Form.COUNTS and without_counts(line) != line
    layout = (shape is Shape.WORD, has_count)
    return Candidate(number, word if shape in _SHAPES_READ[form] else None, layout)


def _parser(form: Form) -> Callable[[str], tuple[str, Shape]]:
    return (lambda line: parse_line(without_counts(line))) if form is Form.COUNTS else parse_line


def _entries(text: str, form: Form, title_end: int, headings: set[int]) -> Iterator[ListEntry]:
    parse = _parser(form)
    for number, line in lines(text):
        is_title = number <= title_end or number in headings
        if not is_title and len(line) < 100 and line.isalpha():
            yield ListEntry(number, line)
        elif is_blank(line):
            continue
        elif is_comment(line):
            yield ListEntry(number, line, DropReason.COMMENT)
        elif is_title:
            yield ListEntry(number, line, DropReason.TITLE)
        elif form is Form.SEVERAL:
            yield from (ListEntry(number, item) for item in items(_bare(line)))
        else:
            word, shape = parse(check_length(number, line))
            is_read = shape in _SHAPES_READ[form]
            yield ListEntry(number, word) if is_read else ListEntry(number, line, DropReason.PHRASE)
