"""Leary's way of showing a score: each letter is printed as many times as it counts."""

from collections.abc import Iterator, Sequence
from math import prod

from tilework.games.scrabble.board import Board

Square = tuple[int, int]


def counted_letters(board: Board, new: Sequence[Square], room: int) -> str:
    """CAT on the centre is ``CAT CAT``; where that would not fit the room, ``CATx2``."""
    words = [_count(board, new, run) for run in _runs(board, new)]
    in_full = " ".join(letters for letters, repeats in words for _ in range(repeats))
    if len(in_full) <= room:
        return in_full
    brief = " ".join(letters + (f"x{repeats}" if repeats > 1 else "") for letters, repeats in words)
    return brief if len(brief) <= room else f"{brief[: room - 3]}..."


def _runs(board: Board, new: Sequence[Square]) -> list[tuple[Square, ...]]:
    """Each word that a new tile is part of, the main word first."""
    runs = {tuple(_run(board, square, step)) for square in new for step in ((0, 1), (1, 0))}
    words = (run for run in runs if len(run) > 1)
    return sorted(words, key=lambda run: (not set(new) <= set(run), run))


def _run(board: Board, square: Square, step: Square) -> Iterator[Square]:
    (row, column), (down, across) = square, step
    while board[row - down, column - across]:
        row, column = row - down, column - across
    while board[row, column]:
        yield row, column
        row, column = row + down, column + across


def _count(board: Board, new: Sequence[Square], run: Sequence[Square]) -> tuple[str, int]:
    """A word with each letter repeated by its premium, and how many times the word counts."""
    spec = board.spec
    letters = (board[at] * (spec.letter_factor(*at) if at in new else 1) for at in run)
    return "".join(letters), prod(spec.word_factor(*at) for at in run if at in new)
