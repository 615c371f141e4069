"""Saving an analysis board's position as a picture, for the fronts that may write files."""

from pathlib import Path

from tilework.errors import BadInput
from tilework.study.analysis_board.board import BoardStatus
from tilework.text import quoted
from tilework.user_files import expand_home, write_file


def save_picture(status: BoardStatus, path: Path) -> str:
    """Returns the sentence that says so."""
    if path.suffix.lower() != ".svg":
        raise BadInput("Give a file name that ends in .svg, as in: /picture board.svg")
    write_file(expand_home(path), status.picture.encode())
    return f"Saved {quoted(path.name)}."
