"""From a record's bytes to its lines, within limits."""

import re

from tilework.errors import BadInput
from tilework.text import quoted
from tilework.user_files import decode_text

MAX_BYTES = 1_000_000
MAX_LINES = 10_000
MAX_LINE = 10_000

# Only a declaration of some other encoding is matched. UTF-8 and Latin-1 are recognised anyway,
# and editors convert between the two without changing the line that declares them.
_DECLARED_ENCODING = re.compile(
    rb"\s*#character-encoding[ \t]+"
    rb"(?!utf|(?:us-)?ascii|latin-?1\b|iso-?8859-1\b|(?:cp|windows-)1252)([!-~]+)",
    re.IGNORECASE,
)
_JSON = re.compile(r'\s*\{\s*"')
# Not `str.splitlines`, which also breaks at U+0085, an ordinary Latin-1 byte.
_LINE_END = re.compile("\r\n|\r|\n")


def at_line(number: int, problem: object) -> str:
    """A sentence about one line of a file."""
    return f"Line {number}: {problem}"


def record_lines(content: bytes | str) -> list[str]:
    if len(content) > MAX_BYTES:
        raise BadInput(f"It is larger than a record can be, {MAX_BYTES // 1_000_000} MB.")
    text = content if isinstance(content, str) else _decode(content)
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    if _JSON.match(text):
        raise BadInput(
            "It is JSON, but a game record must be GCG. To get that for a saved Scrabble game, "
            "press GCG in its review in the browser, or run: tilework export ID --output game.gcg"
        )
    lines = _LINE_END.split(text)
    if len(lines) > MAX_LINES:
        raise BadInput(f"It has more lines than a record can have, {MAX_LINES:,}.")
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            raise BadInput(at_line(number, "This is binary data, not a game record."))
        if len(line) > MAX_LINE:
            raise BadInput(at_line(number, f"It is over the limit of {MAX_LINE:,} characters."))
    return lines


def _decode(content: bytes) -> str:
    if declared := _DECLARED_ENCODING.match(content):
        name = declared[1].decode()
        try:
            return content.decode(name)
        except (UnicodeError, LookupError) as error:
            raise BadInput(at_line(1, f"The file cannot be read as {quoted(name)}.")) from error
    try:
        return decode_text(content).text
    except BadInput as error:
        cause = str(error)
        raise BadInput(f"{cause[0].upper()}{cause[1:]}.") from error
