"""Scribble from its title to its winner, and on to a rematch."""

from tilework.editions.console import Console, Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import Colour, shortened
from tilework.editions.sounds import BOING
from tilework.editions.teletext import display, opening, turns
from tilework.games.scribble.view import ScribbleView
from tilework.table import Scoreboard

_WINNER_ROW, _WINNER_COLUMN, _WINNER_WIDTH = 19, 23, 16
_GAMES_SHOWN = 4


def run(console: Console, controller: EditionController) -> Steps[None]:
    while True:
        while controller.current is None:
            yield from _open(console, controller)
        yield from turns.play(console, controller)
        yield from _announce_winner(console, controller.table.view)
        _show_match(console, controller.table.scoreboard())
        if not (yield from display.yes_or_no(console, 15, 1, "Another game (Y/N)?")):
            return
        if not (yield from display.yes_or_no(console, 17, 1, "The same players?")):
            controller.start_afresh()
            continue
        is_solo = len(controller.table.view.players) == 1
        same_order = is_solo or (yield from display.yes_or_no(console, 19, 1, "The same order?"))
        yield from _report(console, (yield from controller.rematch(console, same_order)))


def _open(console: Console, controller: EditionController) -> Steps[None]:
    yield from opening.title(console)
    count, preset = yield from opening.choose_size(console, controller.settings)
    players = controller.settings.players or (yield from opening.ask_names(console, count))
    problem = yield from controller.deal(console, players, preset, controller.settings.draw)
    yield from _report(console, problem)


def _report(console: Console, problem: str | None) -> Steps[None]:
    if problem:
        display.clear(console.screen)
        display.paragraph(console, 4, problem, Colour.RED)
        console.sounds.append(BOING)
        display.footnote(console.screen, "RETURN goes on...")
        yield from console.enter()


def _announce_winner(console: Console, view: ScribbleView) -> Steps[None]:
    assert view.ending is not None
    screen, winners = console.screen, view.ending.winners
    display.show_table(screen, view, view.turn)
    if view.ending.reason != "target":
        display.show_note(console, display.NAME_ROW, view.ending.text, Colour.WHITE)
    names = [display.name_of(view, seat) for seat in winners] or ["NOBODY"]
    cheer = "WINS!" if len(names) == 1 else "WIN!"
    if len(names) == 1 and len(line := f"{names[0]} {cheer}") <= _WINNER_WIDTH:
        lines = [line]
    else:
        lines = [*names, cheer]
    for row, line in enumerate(lines, min(_WINNER_ROW, 22 - len(lines))):
        screen.write(row, _WINNER_COLUMN, line, flash=True)
    console.speech.append(view.ending.verdict(view.players))
    display.footnote(screen, "RETURN goes on...")
    yield from console.enter()


def _show_match(console: Console, board: Scoreboard) -> None:
    """A column for each of the latest games, and the totals of them all."""
    screen = console.screen
    display.clear(screen)
    screen.frame(range(1, 13), range(40), Colour.GREEN)
    games = list(enumerate(board.rows, 1))[-_GAMES_SHOWN:]
    screen.write(3, 2, "Game", Colour.RED)
    screen.write(3, 14, "".join(f"{number:5}" for number, _ in games), Colour.RED)
    screen.write(3, 34, f"{'All':>5}", Colour.RED)
    for seat, name in enumerate(board.players):
        screen.write(5 + seat, 2, shortened(name, display.NAME_WIDTH))
        screen.write(5 + seat, 14, "".join(f"{row[seat]:5}" for _, row in games))
        screen.write(5 + seat, 34, f"{board.totals[seat]:5}", Colour.CYAN)
        console.speech.append(f"{name} has {board.totals[seat]} in all.")
