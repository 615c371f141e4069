"""The colours last chosen on the home screen."""

from contextlib import suppress
from pathlib import Path

from tilework.paths import data_dir, write_atomically

THEMES = ("dark", "light")


def remembered_theme() -> str:
    with suppress(OSError):
        if (name := _path().read_text("utf-8-sig", "replace").strip().lower()) in THEMES:
            return name
    return THEMES[0]


def remember_theme(name: str) -> None:
    with suppress(OSError):  # the colours still change, until the app is closed
        write_atomically(_path(), f"{name}\n".encode())


def _path() -> Path:
    return data_dir() / "theme.txt"
