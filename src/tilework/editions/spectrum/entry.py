"""A person's move: a pass or exchange, or a direction, row, column and the new tiles."""

from collections.abc import Sequence
from itertools import count

from tilework.editions.console import Steps
from tilework.editions.spectrum.console import STAR, SpectrumConsole
from tilework.editions.spectrum.display import GameDisplay
from tilework.errors import Refused
from tilework.games.scrabble.actions import Exchange, Pass, Play
from tilework.games.scrabble.board import COLUMNS as LABELS
from tilework.games.scrabble.board import Board, Placed
from tilework.messages import ErrorCode
from tilework.words import BLANK, TileSet, fold

_WHOLE_RACK = "7"
SECOND_THOUGHTS = (
    "Misplaced, misspelt or second thoughts? Y takes it back; any other key lets it stand."
)


def ask_for_move(display: GameDisplay) -> Steps[Play | Exchange | Pass | None]:
    """None if they change their mind. Raises `BadInput` or `Refused` for an impossible move."""
    console, session, seat = display.console, display.session, display.view.turn
    name = display.names[seat]
    if not session.status.is_my_turn:
        prompt = "When the others have looked away, any key shows your rack."
        yield from console.say_and_wait(prompt, name)
        session.uncover()
        display.catch_up()
    console.speech.append(f"Rack: {' '.join(display.racks[seat])}.")
    prompt = "Over to you. P passes; any other key lays a word."
    if (yield from console.ask(prompt, name, typed_ahead=True)) == "p":
        return (yield from _ask_for_exchange(display))
    return (yield from _ask_for_play(display))


def _ask_for_exchange(display: GameDisplay) -> Steps[Exchange | Pass | None]:
    console, session, view = display.console, display.session, display.view
    action: Exchange | Pass = Pass()
    if session.status.allows("exchange") and not session.preview(action).warning:
        typed = yield from console.input(
            f"Which tiles go back in the bag? {_WHOLE_RACK} means all of them; "
            "just ENTER means none."
        )
        if typed:
            action = Exchange(view.rack if typed == _WHOLE_RACK else _parse(typed, view.tile_set))
    warning = session.preview(action).warning
    if warning and not (yield from console.confirm(f"{warning} Are you sure?")):
        return None
    return action


def _ask_for_play(display: GameDisplay) -> Steps[Play | None]:
    console, view = display.console, display.view
    prompt = "Which way does it run? H for across, V for down."
    across = (yield from console.ask(prompt, typed_ahead=True)) == "h"
    row = yield from _ask_for_coordinate(console, "row", "down the side")
    column = yield from _ask_for_coordinate(console, "column", "along the top")
    typed = yield from console.input(f"Type just the new tiles, with {STAR} for a blank.")
    tiles = _place(view.board, row, column, across, _parse(typed, view.tile_set))
    # A play that cannot be scored is refused now, before anyone has named its blanks.
    preview = display.session.preview(Play(tuple(tiles)))
    if (refusal := preview.refusal) and preview.score is None:
        if refusal.code is ErrorCode.START_NOT_COVERED:  # Leary's rows are lettered too
            refusal = refusal.with_fields(square="".join(LABELS[n] for n in view.board.spec.start))
        raise Refused(refusal.text)
    for index, placed in enumerate(tiles):
        if placed.tile == BLANK:
            tiles[index] = placed._replace(tile=(yield from _ask_for_blank(console, view.tile_set)))
    # Without a take-back rule, a play can be withdrawn only before it is sent.
    if view.options.challenge != "takeback":
        display.show_board(view.board.with_tiles(tiles), [placed[:2] for placed in tiles])
        if (yield from console.ask(SECOND_THOUGHTS)) == "y":
            return None
    return Play(tuple(tiles))


def _ask_for_coordinate(console: SpectrumConsole, line: str, where: str) -> Steps[int]:
    prompt = f"In which {line} is your first new tile? Use the letters {where}."
    while (key := (yield from console.ask(prompt, typed_ahead=True)).upper()) not in list(LABELS):
        yield from console.say_and_pause(f"The {line}s run from A to O!")
    return LABELS.index(key)


def _ask_for_blank(console: SpectrumConsole, tile_set: TileSet) -> Steps[str]:
    while True:
        typed = yield from console.input(f"Which letter is the {STAR} to be?")
        if (letter := fold(typed, tile_set).upper()) in tile_set.letters:
            return letter.lower()
        yield from console.say_and_pause("A blank stands for one letter!")


def _parse(typed: str, tile_set: TileSet) -> tuple[str, ...]:
    return tile_set.split(fold(typed, tile_set).upper().replace(" ", "").replace(STAR, BLANK))


def _place(board: Board, row: int, column: int, across: bool, tiles: Sequence[str]) -> list[Placed]:
    """Tiles already on the board are stepped over."""
    squares = ((row, column + n) if across else (row + n, column) for n in count())
    free = (square for square in squares if not board[square])
    return [Placed(*next(free), tile) for tile in tiles]
