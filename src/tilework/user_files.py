"""Reading a file that a user gives us, and turning its bytes into text."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from tilework.errors import BadInput

# More code pages would make the library guess wrongly at short texts, such as a player's name.
_CODE_PAGES = ["cp1252", "latin_1"]
# With ASCII among the candidates, the library takes valid UTF-8 as soon as it reads well.
# Without, it can prefer Windows-1252 for a list of capitals with accents.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]

# What Windows-1252 shows for the bytes 0x80 to 0xBF, which follow the first of a UTF-8 letter.
_TRAILING_BYTES = bytes(range(0x80, 0xC0)).decode("cp1252", "ignore") + "\x80-\x9f"
# A whole letter (``Ã©``); half of one, or a Mac Roman one (``cafÃ``, ``cafŽ``); a byte-order mark.
_MOJIBAKE = re.compile(f"[Â-Å][{_TRAILING_BYTES}]|[a-z][ÂÃŠŽ]|ï»¿")


class DecodedText(NamedTuple):
    text: str
    was_unicode: bool


def read_up_to(path: Path, size: int) -> bytes:
    """Raises `BadInput` with only the cause, so that the caller can say which file it was."""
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


def decode_text(content: bytes) -> DecodedText | None:
    """The text in whichever encoding fits best, or None if none fits."""
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    best = from_bytes(
        content, cp_isolation=_UNICODE + _CODE_PAGES, threshold=1.0, preemptive_behaviour=False
    ).best()
    return None if best is None else DecodedText(str(best), best.encoding in _UNICODE)


def is_garbled(text: str) -> bool:
    """Whether its accents are mojibake, as when a file mixes encodings or is cut short."""
    return not text.isascii() and bool(_MOJIBAKE.search(text))
