"""What `--theme` can name, and the colours last chosen on the home screen."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tilework.errors import BadInput
from tilework.paths import data_dir, write_atomically
from tilework.text import listed, quoted

if TYPE_CHECKING:
    from tilework.editions.registry import Edition

THEMES = ("dark", "light")
_FILE_NAME = "theme.txt"


def theme_names() -> list[str]:
    """The colour themes, then the editions, which are slow to import."""
    from tilework.editions import EDITIONS

    return [*THEMES, *EDITIONS]


def edition_for(theme: str | None, game: str | None = None) -> "Edition[Any] | None":
    """None for a colour theme. Raises `BadInput` for an unknown one, or another game's edition."""
    if theme is None or theme in THEMES:
        return None
    if theme not in theme_names():
        raise BadInput(f"There is no theme {quoted(theme)}; choose {listed(theme_names(), 'or')}.")
    from tilework.editions import find_edition

    return find_edition(theme, game)


def check_modern(theme: str | None) -> None:
    if edition_for(theme):
        raise BadInput(f"The 1980s editions only play games; choose {listed(THEMES, 'or')}.")


def remembered_theme() -> str:
    with suppress(OSError):
        name = (data_dir() / _FILE_NAME).read_text("utf-8-sig", "replace").strip().lower()
        if name in THEMES:
            return name
    return THEMES[0]


def remember_theme(name: str) -> None:
    with suppress(OSError):  # the colours still change, until the app is closed
        write_atomically(data_dir() / _FILE_NAME, f"{name}\n".encode())
