"""Reading what ``tilework anagram`` and ``tilework word`` print."""

import re
from collections.abc import Iterator, Sequence

from tilework.words.importing.entries import DropReason, ListEntry, Reading, beside
from tilework.words.importing.lines import Line, check_length, is_blank, is_comment, items, lines
from tilework.words.importing.options import AmbiguousList, Choice, Form
from tilework.words.importing.titles import TOP_LINES

_GROUP = re.compile(r"\s*+(\d{1,9}) words? of \d+ tiles\s*$")
_VERDICT = re.compile(
    r"\s*+(\S++) is (?:(valid|allowed as a house word)|banned as a house word|not in the .+ list)"
    r"\.\s*$"
)


def is_own_output(sampled: Sequence[Line]) -> bool:
    """The command itself may have been copied too, above its answer."""
    return any(_GROUP.match(line) or _VERDICT.match(line) for _, line in sampled[:TOP_LINES])


def read_own_output(text: str, check_counts: bool) -> Reading:
    return Reading(Form.TILEWORK, "Tilework's own output", _entries(text, check_counts))


def _entries(text: str, check_counts: bool) -> Iterator[ListEntry]:
    group, to_come, in_verdict = 0, 0, False

    def end_group() -> None:
        if to_come and check_counts:
            raise AmbiguousList(
                f"the count on line {group} does not match the words below it, "
                "as when a file is cut short or edited",
                [Choice("form", Form.TILEWORK, "take the words that are there")],
            )

    for number, line in lines(text):
        if is_blank(check_length(number, line)):
            continue
        if heading := _GROUP.match(line):
            end_group()
            group, to_come, in_verdict = number, int(heading[1]), False
        elif verdict := _VERDICT.match(line):
            end_group()
            group, to_come, in_verdict = 0, 0, True
            yield ListEntry(number, verdict[1], None if verdict[2] else DropReason.NOT_VALID)
        elif group and (to_come > 0 or line[0].isspace()):
            for item in items(line):
                to_come -= 1
                yield ListEntry(number, item.upper())  # a blank's letter is in lower case
        elif in_verdict and line[0].isspace():  # a definition, or hooks
            yield from beside(number, line)
        elif (group or in_verdict) and _is_added(line):
            yield from (ListEntry(number, item) for item in items(line))
        else:
            reason = DropReason.COMMENT if is_comment(line) else DropReason.ODD_LINE
            yield ListEntry(number, line, reason)
    end_group()


def _is_added(line: str) -> bool:
    """Whether it is words typed in afterwards: one alone, or several in capitals like ours."""
    words = list(items(line))
    return all(map(str.isalpha, words)) and (len(words) == 1 or line.isupper())
