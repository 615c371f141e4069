"""Scribble from its title to its winner, and on to a rematch."""

from dataclasses import replace

from tilework.editions.console import Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import Colour, shortened
from tilework.editions.teletext import boxes, opening, turns
from tilework.editions.teletext.console import TeletextConsole
from tilework.errors import BadInput
from tilework.games.scribble.options import ScribbleOptions
from tilework.games.scribble.view import ScribbleView
from tilework.games.setup import Setup
from tilework.table import Scoreboard

_WINNER_ROW, _WINNER_COLUMN, _WINNER_WIDTH = 19, 23, 16
_GAMES_SHOWN = 4
_TOP_VALUE = 99


def check_fit(setup: Setup[ScribbleOptions]) -> None:
    if max(setup.options.letter_values.values()) > _TOP_VALUE:
        raise BadInput(f"The teletext theme has room only for letter values up to {_TOP_VALUE}.")


def run(console: TeletextConsole, controller: EditionController[ScribbleView]) -> Steps[None]:
    while True:
        while not controller.has_game:
            yield from console.attempt(_new_game(console, controller))
        yield from turns.play(console, controller)
        view = controller.session.status.view
        yield from _announce_winner(console, view)
        _show_scoreboard(console, controller.session.table.scoreboard())
        if not (yield from console.confirm(15, 1, "Another game (Y/N)?")):
            controller.end_match()
            return
        if (yield from console.confirm(17, 1, "The same players?")):
            is_solo = len(view.players) == 1
            same_order = is_solo or (yield from console.confirm(19, 1, "The same order?"))
            yield from console.attempt(controller.rematch(same_order))
        else:
            controller.forget_players()


def _new_game(console: TeletextConsole, controller: EditionController) -> Steps[None]:
    settings = controller.settings
    yield from opening.show_title(console)
    count, preset = yield from opening.ask_count_and_preset(console, settings)
    players = settings.players or (yield from opening.ask_names(console, count))
    yield from controller.deal(replace(settings, players=players, rules=preset))


def _announce_winner(console: TeletextConsole, view: ScribbleView) -> Steps[None]:
    assert view.ending is not None
    screen, winners = console.screen, view.ending.winners
    boxes.show_all(console, view, view.turn)
    if view.ending.reason != "target":
        boxes.show_note(console, boxes.NAME_ROW, view.ending.text, Colour.WHITE)
    names = [boxes.name_of(view, seat) for seat in winners] or ["NOBODY"]
    cheer = "WINS!" if len(names) == 1 else "WIN!"
    if len(names) == 1 and len(line := f"{names[0]} {cheer}") <= _WINNER_WIDTH:
        lines = [line]
    else:
        lines = [*names, cheer]
    for row, line in enumerate(lines, min(_WINNER_ROW, 22 - len(lines))):
        screen.write(row, _WINNER_COLUMN, line, flash=True)
    console.speech.append(view.ending.verdict(view.players))
    yield from console.proceed()


def _show_scoreboard(console: TeletextConsole, board: Scoreboard) -> None:
    """A column for each of the latest games, and the totals of them all."""
    screen = console.screen
    console.new_page()
    screen.frame(range(1, 13), range(40), Colour.GREEN)
    games = list(enumerate(board.rows, 1))[-_GAMES_SHOWN:]
    screen.write(3, 2, "Game", Colour.RED)
    screen.write(3, 14, "".join(f"{number:5}" for number, _ in games), Colour.RED)
    screen.write(3, 34, f"{'All':>5}", Colour.RED)
    for seat, name in enumerate(board.players):
        screen.write(5 + seat, 2, shortened(name, boxes.NAME_WIDTH))
        screen.write(5 + seat, 14, "".join(f"{row[seat]:5}" for _, row in games))
        screen.write(5 + seat, 34, f"{board.totals[seat]:5}", Colour.CYAN)
        console.speech.append(f"{name} has {board.totals[seat]} in all.")
