"""From a word list's file to its text: size limits, gzip, and refusing what is not text."""

import gzip
import io
import re
import zlib

from tilework.errors import BadInput
from tilework.user_files import decode_text
from tilework.words.tiles import TileSet

# The largest real list, Polish, has 4.3 million lines in 60 MB.
MAX_BYTES = 200_000_000
MAX_LINES = 10_000_000

_GZIP = b"\x1f\x8b"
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
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")


def decompress(content: bytes) -> bytes:
    """Unpack it if it is gzipped, and check its size."""
    if not content.startswith(_GZIP):
        return _within_limit(content)
    try:
        return _within_limit(gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1))
    except EOFError as error:
        raise BadInput("the gzip file is cut short") from error
    except (OSError, zlib.error) as error:
        raise BadInput("the gzip file is damaged") from error


def list_text(content: bytes, tiles: TileSet) -> str:
    """The text, with every line ending turned into a line feed."""
    for signature, description in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise BadInput(f"it is {description}")
    decoded = decode_text(content)
    # A Polish code page read as Latin-1 would give wrong words that look right: RĘKA as REKA.
    if not decoded.was_unicode and max("".join(tiles.faces)) > "\xff":
        raise BadInput(f"it is not UTF-8, which {tiles.name} lists must be saved as")
    text = _INVISIBLE.sub("", decoded.text).replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix("\x1a")  # DOS's end-of-file mark
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadInput(f"line {line} holds binary data, not text")
    if text.count("\n") > MAX_LINES:
        raise BadInput(f"it has more than the limit of {MAX_LINES:,} lines")
    return text


def _within_limit(content: bytes) -> bytes:
    if len(content) > MAX_BYTES:
        raise BadInput(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return content
