"""The forms that are read a line at a time: one word to a line, or several."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile

from tilework.words.importing.entries import DropReason, ListEntry, Reading, beside
from tilework.words.importing.lines import (
    NUMBER,
    Case,
    Line,
    check_length,
    is_alphabetical,
    is_blank,
    is_comment,
    items,
    lines,
    shared_case,
    strip_marks,
)
from tilework.words.importing.options import Form, ReadOptions
from tilework.words.importing.titles import Candidate, last_title_line, section_headings

_BULLET = re.compile(r"\s*+(?:\d++[.):]|[-*•])\s++")
_END_COMMENT = re.compile(r"\s(?:#|//)")
_SEPARATOR = re.compile(r"[\t,;|]|\s\s")
_BEFORE_DEFINITION = re.compile(rf"\s(?:--|[-–—])\s|\s[(\[<{{]|[:=]|{_SEPARATOR.pattern}")
_COUNTS_BEFORE = re.compile(rf"\s*+(?:{NUMBER}[ \u00a0]++)++(?=\S)")
_COUNTS_AFTER = re.compile(rf"\s*+([^\s,;|]++)(?:[ \u00a0]++{NUMBER})++\s*+$")
_NO_WORD = re.compile(rf"{NUMBER}|[-–—]++")
_HOOKS = re.compile(r"\s*+(?:([a-z]++)\s++)?([A-Z]{2,}+)[#$+*]?(?:\s++[a-z]++)?\s*+$")
# What comes before a run of words: "A:", "Two letters:" or "words = set(".
_LABEL = re.compile(r"\s*+(?:[\w-]++ ?){1,3}[:=](?:\s*+\w*+\()?")
# Collins's mark before a word in capitals, which would otherwise start a comment.
_MARK = r"#(?=[A-Z]{2}[^a-z\n]{0,1000}?(?:$|# |//))"
_MARK_IN_LINE = re.compile(rf"[A-Z][, \t]++{_MARK}", re.MULTILINE)
_MARKS = re.compile(rf"(?<!\S){_MARK}", re.MULTILINE)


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
    Form.HOOKS: "one word to a line, between its hooks",
    Form.SEVERAL: "several words to a line",
}
_SHAPES_READ = {
    Form.LINES: (Shape.WORD, Shape.DEFINED),
    Form.DEFINITIONS: (Shape.WORD, Shape.DEFINED, Shape.LISTED),
    Form.COUNTS: (Shape.WORD, Shape.DEFINED),
    Form.FIRST_WORD: tuple(Shape),
    Form.HOOKS: (Shape.WORD,),
}


def read_lines(text: str, sampled: Sequence[Line], form: Form, options: ReadOptions) -> Reading:
    titles = set[int]()
    if form is Form.SEVERAL:
        text = without_hash_marks(text)
        # Among runs of words, a heading such as "Three letters" would pass for more of them.
        titles = set() if options.form else _headings(text, sampled)
    candidates = [_candidate(*line, form) for line in sampled if line[0] not in titles]
    words = [each.word for each in candidates if each.word]
    if form in (Form.LINES, Form.SEVERAL):
        titles.update(section_headings(text, is_alphabetical(words)))
    title_end = last_title_line(candidates) if options.skip is None else 0
    case = shared_case(each.word for each in candidates if each.word and each.line > title_end)
    titles.update(_title_lines(sampled, title_end, form, case))
    return Reading(form, _DESCRIPTIONS[form], _entries(text, form, titles))


def without_hash_marks(text: str) -> str:
    """At the start of a line, # is a mark only if it is also one in mid-line."""
    return _MARKS.sub("", text) if _MARK_IN_LINE.search(text) else text


def split_run(line: str) -> tuple[str, list[str]]:
    """A line of several words: its label, if it has one, and its items."""
    line = _bare(line)
    if (label := _LABEL.match(line)) is None:
        return "", list(items(line))
    run = line[label.end() :]
    return label[0], list(items(run.removesuffix(")") if label[0].endswith("(") else run))


def has_hooks(sampled: Sequence[Line]) -> bool:
    """Whether nearly all lines are like ``bc AT et``, and some have hooks in front."""
    found = [hooks for _, line in sampled if (hooks := _HOOKS.match(line))]
    fronts = [hooks[1] for hooks in found if hooks[1]]
    are_in_order = all(list(front) == sorted(front) for front in fronts)
    return len(fronts) > 1 and are_in_order and len(found) >= 0.8 * len(sampled)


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
        words = [item for item in split_run(line)[1] if len(item) > 1]
        is_usual = [Case.of(word) is usual for word in words]
        if words and not (is_usual[0] if opens and not is_alphabetical(words) else any(is_usual)):
            headings.add(number)
        opens = is_blank(line)
    return headings if len(sampled) > 1 else set()


def _title_lines(sampled: Sequence[Line], end: int, form: Form, case: Case | None) -> Iterator[int]:
    """A line of several words that begins like the others is a phrase, wherever it stands."""
    for number, line in takewhile(lambda line: line[0] <= end, sampled):
        if form is Form.SEVERAL:
            yield number
            continue
        word, shape = _parser(form)(line)
        if shape in _SHAPES_READ[form] or Case.of(word) is not case:
            yield number


def _run(line: str) -> tuple[str, list[str]]:
    """Its label and its words, without counts or dashes. In ``cat: cats``, CAT is no label."""
    label, found = split_run(line)
    words = [item for item in found if item.isalpha() or not _NO_WORD.fullmatch(item)]
    head = label.removesuffix(":").strip()
    if len(head) > 1 and head.isalpha() and shared_case([head, *words]):
        return "", [head, *words]
    return label, words


def _candidate(number: int, line: str, form: Form) -> Candidate:
    if form is Form.SEVERAL:
        found = _run(line)[1]
        return Candidate(number, " ".join(filter(str.isalpha, found)), all(map(str.isalpha, found)))
    word, shape = _parser(form)(line)
    has_count = form is Form.COUNTS and without_counts(line) != line
    layout = (shape is Shape.WORD, has_count)
    return Candidate(number, word if shape in _SHAPES_READ[form] else None, layout)


def _parser(form: Form) -> Callable[[str], tuple[str, Shape]]:
    if form in (Form.COUNTS, Form.FIRST_WORD):
        return lambda line: parse_line(without_counts(line))
    return _parse_hooks if form is Form.HOOKS else parse_line


def _parse_hooks(line: str) -> tuple[str, Shape]:
    return (hooks[2], Shape.WORD) if (hooks := _HOOKS.match(line)) else (line, Shape.SPACED)


def _entries(text: str, form: Form, titles: set[int]) -> Iterator[ListEntry]:
    parse = _parser(form)
    defined = None  # the last entry's line, if its definition could run on to this one
    for number, line in lines(text):
        if not defined and len(line) < 100 and line.isalpha() and number not in titles:
            yield ListEntry(number, line)
        elif is_blank(line):
            defined = None
        elif is_comment(line):
            yield ListEntry(number, line, DropReason.COMMENT)
        elif number in titles:
            yield ListEntry(number, line, DropReason.TITLE)
        elif form is Form.SEVERAL:
            label, words = _run(line)
            yield from (ListEntry(number, word) for word in words)
            yield from beside(number, label, *_END_COMMENT.split(line, maxsplit=1)[1:])
        elif defined and _continues(defined, line, form):
            yield from beside(number, line)
        else:
            word, shape = parse(check_length(number, line))
            if shape not in _SHAPES_READ[form]:
                yield ListEntry(number, line, DropReason.PHRASE)
                continue
            yield ListEntry(number, word)
            before, _, after = line.partition(word) if word else ("", "", line)
            yield from beside(number, after, before)
            defined = line if shape is not Shape.WORD and line == without_counts(line) else None


def _continues(defined: str, line: str, form: Form) -> bool:
    """It is indented further, or is in lower case where the words are in capitals."""
    if form is Form.DEFINITIONS and line.isalpha():
        return line.islower() and parse_line(defined)[0].isupper()
    return _indent(line) > _indent(defined) + 1


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs())
