"""Scribble's playing screen: a box each for the hand, the pool, the input and the scores."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

from tilework.editions.screen import Colour, TextScreen, shortened
from tilework.editions.teletext.console import FOOT_ROW, TeletextConsole
from tilework.games.scribble.view import ScribbleView

NAME_WIDTH = 12
NAME_ROW, ENTRY_ROW, REPLY_ROW, SCORE_ROW = 15, 16, 17, 18
TEXT_COLUMN = 3
INPUT_ROWS, _INPUT_COLUMNS = range(15, 22), range(2, 19)
_INPUT_WIDTH = 16


def name_of(view: ScribbleView, seat: int) -> str:
    return shortened(view.name(seat), NAME_WIDTH)


def show_all(console: TeletextConsole, view: ScribbleView, seat: int) -> None:
    """All four boxes afresh, with this seat's hand and an empty input box."""
    screen = console.screen
    console.new_page()
    screen.frame(range(14, 23), range(1, 20), Colour.BLUE)
    show_hand(screen, view, seat)
    show_pool(screen, view)
    show_scores(screen, view)


def show_hand(screen: TextScreen, view: ScribbleView, seat: int) -> None:
    screen.frame(range(6), range(1, 40), Colour.RED)
    screen.write(1, TEXT_COLUMN, f"{name_of(view, seat)} - your hand now holds")
    end = _show_letters(screen, 3, TEXT_COLUMN, view, view.hands[seat])
    screen.write(4, end + 1, f"({view.hand_total(seat)})", Colour.CYAN)


def show_pool(screen: TextScreen, view: ScribbleView) -> None:
    screen.frame(range(7, 13), range(1, 20), Colour.YELLOW)
    screen.write(8, 5, "In the Pool", Colour.MAGENTA)
    _show_letters(screen, 10, 4, view, view.pool)


def show_scores(screen: TextScreen, view: ScribbleView) -> None:
    screen.frame(range(7, 23), range(21, 40), Colour.GREEN)
    screen.write(8, 23, "Player Points", Colour.RED)
    is_crowded = any(cell_len(name_of(view, seat)) == NAME_WIDTH for seat in view.order)
    for row, seat in enumerate(view.order, 10):
        score = str(view.scores[seat])
        screen.write(row, 23, name_of(view, seat))
        screen.write(row, min(35 + is_crowded, 39 - len(score)), score)


def clear_input(screen: TextScreen, from_row: int) -> None:
    screen.erase(range(from_row, INPUT_ROWS.stop), _INPUT_COLUMNS)


def show_note(console: TeletextConsole, row: int, text: str, ink: Colour) -> int:
    """A sentence in the input box, from this row down. Returns the row after it."""
    lines = textwrap.wrap(text, _INPUT_WIDTH)
    if row + len(lines) > INPUT_ROWS.stop:
        row = INPUT_ROWS.start
    clear_input(console.screen, row)
    if row + len(lines) > INPUT_ROWS.stop:  # a long error, such as a disk's, needs the full width
        console.screen.erase(range(INPUT_ROWS.start - 1, FOOT_ROW))
        console.paragraph(row, text, ink)
        return FOOT_ROW
    console.speech.append(text)
    for at, line in enumerate(lines, row):
        console.screen.write(at, TEXT_COLUMN, line, ink)
    return row + len(lines)


def _show_letters(
    screen: TextScreen, row: int, column: int, view: ScribbleView, letters: Sequence[str]
) -> int:
    for letter in letters:
        value = view.options.letter_values[letter]
        screen.write(row, column, letter)
        # Green sets a two-digit value off from its neighbours.
        ink = Colour.GREEN if value > 9 else Colour.CYAN
        screen.write(row + 1, column, str(value), ink)
        column += 2
    return column
