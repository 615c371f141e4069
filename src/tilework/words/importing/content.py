"""From a word list's file to its text, however it was compressed and encoded."""

import codecs
import gzip
import io
import os
import re
import zlib
from pathlib import Path

from tilework.errors import BadInput
from tilework.words.tiles import TileSet

# The largest real list, Polish, has 4.3 million lines in 60 MB.
MAX_BYTES = 200_000_000
MAX_LINES = 10_000_000

_GZIP = b"\x1f\x8b"
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",  # before UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, spreadsheet or Word document; unpack it or save it as text",
    b"\xd0\xcf\x11\xe0": "an Office document; save it as text or CSV",
    b"%PDF-": "a PDF document; save it as text",
    b"{\\rtf": "rich text; save it as plain text",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"BZh91AY": "a bzip2 archive; unpack it first",
    b"SQLite format 3": "a database; export its words as text",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")


def read_file(path: Path) -> bytes:
    return _within_limit(first_bytes(path, MAX_BYTES + 1))


def first_bytes(path: Path, count: int) -> bytes:
    """Raises `BadInput` with a bare cause, for the caller to say which file it was."""
    try:
        with path.open("rb") as file:
            return file.read(count)
    except ValueError as error:
        raise BadInput("no file can have that name") from error
    except OSError as error:
        # Unlike pathlib's, this test does not raise for a name that is too long.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        cause = "it is a folder" if is_folder else (error.strerror or str(error)).lower()
        raise BadInput(cause) from error


def unzipped(content: bytes) -> bytes:
    if not content.startswith(_GZIP):
        return content
    try:
        return _within_limit(gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1))
    except EOFError as error:
        raise BadInput("the gzip file is cut short") from error
    except (OSError, zlib.error) as error:
        raise BadInput("the gzip file is damaged") from error


def declared_encoding(content: bytes) -> str | None:
    """The encoding that a byte-order mark states, or that UTF-16's zero bytes give away."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    for encoding, start in (("UTF-16-LE", 0), ("UTF-16-BE", 1)):
        low, high = content[start:400:2], content[1 - start : 400 : 2]
        if 0 not in low and high.count(0) > 0.7 * len(high):
            return encoding
    return None


def decoded(content: bytes, tiles: TileSet) -> str:
    """The text, with a line feed ending every line but perhaps the last."""
    for signature, description in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise BadInput(f"it is {description}")
    encoding = declared_encoding(content)
    if encoding is None and (zero := content.find(0)) >= 0:
        raise _binary(content[:zero].decode("latin-1"))
    try:
        text = content.decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        text = _not_unicode(content, encoding, error, tiles)
    text = _with_line_feeds(_INVISIBLE.sub("", text)).removesuffix("\x1a")  # DOS's end of file
    if control := _CONTROL.search(text):
        raise _binary(text[: control.start()])
    if text.count("\n") > MAX_LINES:
        raise BadInput(f"it has more than the limit of {MAX_LINES:,} lines")
    return text


def _not_unicode(
    content: bytes, encoding: str | None, error: UnicodeDecodeError, tiles: TileSet
) -> str:
    """Latin-1, unless this is damaged Unicode, which Latin-1 would turn into wrong words."""
    line = _line_after(content[: error.start].decode(encoding or "UTF-8"))
    at_end = error.end == len(content)
    if encoding or _UTF8_LETTER.search(content) or (at_end and content[error.start] == 0xC3):
        if at_end:
            raise BadInput(f"line {line} is cut short in the middle of a letter")
        raise BadInput(f"line {line} is not {encoding or 'UTF-8'}, as the rest of the file is")
    if max("".join(tiles.faces)) > "\xff":
        raise BadInput(f"line {line} is not UTF-8, which {tiles.name} lists must be saved as")
    try:
        return content.decode("cp1252")  # Latin-1 as Windows writes it, with œ and curly quotes
    except UnicodeDecodeError:
        return content.decode("latin-1")


def _within_limit(content: bytes) -> bytes:
    if len(content) > MAX_BYTES:
        raise BadInput(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return content


def _binary(text_before: str) -> BadInput:
    return BadInput(f"line {_line_after(text_before)} holds binary data, not text")


def _line_after(text: str) -> int:
    return _with_line_feeds(text).count("\n") + 1


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
