"""Where Tilework keeps its files. ``TILEWORK_HOME`` moves all of them."""

import os
from pathlib import Path

import platformdirs


def data_dir() -> Path:
    """Saved games, settings and word lists: what cannot be made again. It may not exist yet."""
    return _home() or platformdirs.user_data_path("tilework", appauthor=False)


def cache_dir() -> Path:
    """Word graphs and the like, which are rebuilt when missing. It may not exist yet."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("tilework", appauthor=False)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that no crash or reader can find it half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not from `tempfile`, whose files only their owner can read: a report may be shared.
    temporary = path.with_name(f".tilework-{os.urandom(8).hex()}")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _home() -> Path | None:
    home = os.environ.get("TILEWORK_HOME")
    return Path(home).expanduser() if home else None
