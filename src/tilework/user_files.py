"""Reading or writing a file that a user names, and turning its bytes into text."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from tilework.errors import BadInput, StorageError
from tilework.paths import write_atomically
from tilework.text import quoted

# More code pages would make the library guess wrongly at short texts, such as a player's name.
_CODE_PAGES = ["cp1252", "iso8859-1"]
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# A single control character, such as DOS's end-of-file mark, would make a short text look binary.
# Zero bytes stay, since they are what shows UTF-16.
_CONTROLS_TO_SPACES = bytes.maketrans(bytes([*range(1, 9), *range(14, 32)]), b" " * 26)

# What Windows-1252 shows for the bytes 0x80 to 0xBF, which follow the first of a UTF-8 letter.
_TRAILING_BYTES = bytes(range(0x80, 0xC0)).decode("cp1252", "ignore") + "\x80-\x9f"
# A whole letter (``Ã©``); half of one, or a Mac Roman one (``cafÃ``, ``cafŽ``); a byte-order mark.
_MOJIBAKE = re.compile(f"[Â-Å][{_TRAILING_BYTES}]|[a-z][ÂÃŠŽ]|ï»¿")


class DecodedText(NamedTuple):
    text: str
    was_unicode: bool


def expand_home(path: Path) -> Path:
    """Windows shells leave ``~`` as it is, and so do others within quotes."""
    # Path.expanduser would take a name such as ~draft.gcg for a user's.
    return path.expanduser() if path.parts[:1] == ("~",) else path


def read_up_to(path: Path, size: int) -> bytes:
    """Raises `BadInput` with only the cause, so that the caller can say which file it was."""
    path = expand_home(path)
    try:
        with path.open("rb") as file:
            return file.read(size)
    except ValueError as error:
        raise BadInput("no file can have that name") from error
    except OSError as error:
        # Path.is_dir would raise for a name that is too long.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        cause = "it is a folder" if is_folder else (error.strerror or str(error)).lower()
        raise BadInput(cause) from error


def write_file(path: Path, content: bytes) -> None:
    """Raises `StorageError`, and then any earlier file of that name is untouched."""
    path, name = expand_home(path), quoted(path.name or str(path))
    try:
        if not path.parent.is_dir():
            raise StorageError(f"Cannot write {name}: its folder does not exist.")
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(content)
        else:
            write_atomically(path.resolve(), content)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise StorageError(f"Cannot write {name}: {cause}.") from error


def decode_text(content: bytes) -> DecodedText:
    """Raises `BadInput` with only the cause and the remedy, as `read_up_to` does."""
    import chardet  # slow to import, and most commands read no file

    encoding = chardet.detect(
        content.translate(_CONTROLS_TO_SPACES),
        max_bytes=len(content) + 1,
        compat_names=False,
        prefer_superset=False,
        include_encodings=_UNICODE + _CODE_PAGES,
    )["encoding"]
    if encoding is None:
        raise BadInput(
            "it is binary data, or text too short to show its encoding; save it as UTF-8 text"
        )
    try:
        return DecodedText(content.decode(encoding), encoding in _UNICODE)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "ignore").count("\n") + 1
        raise BadInput(f"line {line} is cut short or damaged; save it as UTF-8 text") from error


def is_garbled(text: str) -> bool:
    """Whether its accents are mojibake, as when a file mixes encodings or is cut short."""
    return not text.isascii() and bool(_MOJIBAKE.search(text))
