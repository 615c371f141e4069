"""The four boxes, and the other things that Scribble's screens share."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

from tilework.editions.console import Console, Steps
from tilework.editions.screen import Colour, TextScreen, shortened
from tilework.games.scribble.view import ScribbleView

COLUMNS, ROWS = 40, 25
NAME_WIDTH = 12
PAUSE_SECONDS = 5
# The last row is never used, so an 80 by 24 terminal loses nothing.
_FOOT_ROW = 23

NAME_ROW, ENTRY_ROW, REPLY_ROW, SCORE_ROW = 15, 16, 17, 18
TEXT_COLUMN = 3
_INPUT_ROWS, _INPUT_COLUMNS = range(15, 22), range(2, 19)
_INPUT_WIDTH = 16


def blank_screen() -> TextScreen:
    return TextScreen(COLUMNS, ROWS, Colour.WHITE, Colour.BLACK, brightness=0xFF)


def clear(screen: TextScreen) -> None:
    screen.clear(Colour.BLACK, Colour.BLACK)


def name_of(view: ScribbleView, seat: int) -> str:
    return shortened(view.name(seat), NAME_WIDTH)


def tell(console: Console, row: int, column: int, text: str, ink: Colour = Colour.WHITE) -> int:
    """Print it, and have a screen reader say it."""
    console.speech.append(text)
    return console.screen.write(row, column, text, ink)


def paragraph(console: Console, row: int, text: str, ink: Colour = Colour.WHITE) -> None:
    console.speech.append(text)
    for at, line in enumerate(textwrap.wrap(text, COLUMNS - 1), row):
        console.screen.write(at, 0, line, ink)


def footnote(screen: TextScreen, text: str) -> None:
    screen.erase(range(_FOOT_ROW, _FOOT_ROW + 1))
    screen.write(_FOOT_ROW, 1, text, Colour.CYAN)


def pause(console: Console) -> Steps[None]:
    footnote(console.screen, "Any key goes on." if console.reduced_motion else "")
    yield from console.pause(PAUSE_SECONDS)


def entry(console: Console, row: int, column: int, width: int) -> Steps[str]:
    """A typed line, in capitals as the BBC Micro's keyboard gave it."""
    screen = console.screen

    def echo(text: str) -> None:
        screen.erase(range(row, row + 1), range(column, column + width))
        end = screen.write(row, column, shortened(text.upper(), width))
        screen.cursor = row, end

    return (yield from console.line(width, echo)).upper()


def yes_or_no(console: Console, row: int, column: int, question: str) -> Steps[bool]:
    end = tell(console, row, column, f"{question} ", Colour.GREEN)
    console.speech.append("Y or N.")
    console.screen.cursor = row, end
    answer = yield from console.key("yn")
    console.screen.cursor = None
    console.screen.write(row, end, answer.upper(), Colour.GREEN)
    return answer == "y"


def show_table(screen: TextScreen, view: ScribbleView, seat: int) -> None:
    """All four boxes afresh, with this seat's hand and an empty input box."""
    clear(screen)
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


def show_note(console: Console, row: int, text: str, ink: Colour) -> int:
    """A sentence in the input box, from this row down. Gives the row after it."""
    lines = textwrap.wrap(text, _INPUT_WIDTH)
    if row + len(lines) > _INPUT_ROWS.stop:
        row = _INPUT_ROWS.start
    console.screen.erase(range(row, _INPUT_ROWS.stop), _INPUT_COLUMNS)
    if row + len(lines) > _INPUT_ROWS.stop:  # such as why the disk failed: it takes both boxes
        console.screen.erase(range(_INPUT_ROWS.start - 1, _FOOT_ROW))
        paragraph(console, row, text, ink)
        return _FOOT_ROW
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
