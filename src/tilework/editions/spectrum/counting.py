"""Leary's way of showing a score: each letter is printed as many times as it counts."""

from collections.abc import Sequence
from math import prod

from tilework.games.scrabble.board import Board, squares_of
from tilework.games.scrabble.scoring import run_through
from tilework.session.draft import Square


def counted_letters(board: Board, new: Sequence[Square], room: int) -> str:
    """CAT on the centre is ``CAT CAT``; where that would not fit the room, ``CATx2``."""
    lines = (run_through(board, {}, *square, across) for square in new for across in (True, False))
    runs = {squares_of(line) for line in lines if len(line) > 1}
    main_first = sorted(runs, key=lambda run: (not set(new) <= set(run), run))
    words = [_count(board, new, run) for run in main_first]
    in_full = " ".join(letters for letters, repeats in words for _ in range(repeats))
    if len(in_full) <= room:
        return in_full
    brief = " ".join(letters + (f"x{repeats}" if repeats > 1 else "") for letters, repeats in words)
    return brief if len(brief) <= room else f"{brief[: room - 3]}..."


def _count(board: Board, new: Sequence[Square], run: Sequence[Square]) -> tuple[str, int]:
    """A word with each letter repeated by its premium, and how many times the word counts."""
    spec = board.spec
    letters = (board[at] * (spec.letter_factor(*at) if at in new else 1) for at in run)
    return "".join(letters), prod(spec.word_factor(*at) for at in run if at in new)
