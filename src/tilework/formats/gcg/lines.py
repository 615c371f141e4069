"""From a record's bytes to its lines."""

import re

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.words.importing.content import declared_encoding

MAX_BYTES = 1_000_000
MAX_LINES = 10_000
MAX_LINE = 10_000

_PRAGMA = re.compile(rb"\s*#character-encoding[ \t]+([!-~]+)", re.IGNORECASE)
# Windows writes Latin-1 with extras, and leaves a pragma saying UTF-8 as it is when it does.
_READ_AS_LATIN = re.compile("$|utf|latin-?1$|iso-?8859-1$", re.IGNORECASE)
_LINE_END = re.compile("\r\n|\r|\n")


def at_line(number: int, problem: object) -> str:
    """A sentence about one line of a file."""
    return f"Line {number}: {problem}"


def decoded_lines(content: bytes | str) -> list[str]:
    """`str.splitlines` would also break at U+0085, which is an ordinary Latin-1 byte."""
    if len(content) > MAX_BYTES:
        raise BadInput(f"It is larger than a record can be, {MAX_BYTES // 1_000_000} MB.")
    text = content if isinstance(content, str) else _decoded(content)
    lines = _LINE_END.split(text.removeprefix("\ufeff").removesuffix("\x1a"))
    if len(lines) > MAX_LINES:
        raise BadInput(f"It has more lines than a record can have, {MAX_LINES:,}.")
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            raise BadInput(at_line(number, "This is binary data, not a game record."))
        if len(line) > MAX_LINE:
            raise BadInput(at_line(number, f"It is over the limit of {MAX_LINE:,} characters."))
    return lines


def _decoded(content: bytes) -> str:
    """The bytes outrank the pragma: text in another encoding is hardly ever Unicode by chance."""
    encoding = declared_encoding(content)
    try:
        return content.decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        before = content[: error.start].decode(encoding or "UTF-8")
        if encoding or (error.end == len(content) and not before.isascii()):
            problem = f"The {encoding or 'UTF-8'} text is cut short or damaged."
            raise BadInput(at_line(len(_LINE_END.split(before)), problem)) from error
    pragma = _PRAGMA.match(content)
    name = pragma[1].decode() if pragma else ""
    try:
        return content.decode("cp1252" if _READ_AS_LATIN.match(name) else name)
    except (UnicodeError, LookupError) as error:
        if _READ_AS_LATIN.match(name):
            return content.decode("latin-1")
        raise BadInput(at_line(1, f"The file cannot be read as {quoted(name)}.")) from error
