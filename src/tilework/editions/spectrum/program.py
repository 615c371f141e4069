"""Leary's Scrabble from its title to its farewell."""

from tilework.editions.console import Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import Colour
from tilework.editions.spectrum import ending, opening, turns
from tilework.editions.spectrum.console import SpectrumConsole
from tilework.editions.spectrum.scene import Scene
from tilework.games.players import Player, computer, seat_players


def run(console: SpectrumConsole, controller: EditionController) -> Steps[None]:
    is_new = False
    while True:
        while controller.current is None:
            is_new = yield from _open(console, controller)
        if is_new:
            yield from opening.introduce(console, len(controller.table.scoreboard().rows) + 1)
        scene = Scene(console, controller.table, dealt=not is_new)
        if is_new:
            yield from turns.deal(scene)
        yield from turns.play(scene, controller)
        yield from ending.reckon(scene)
        yield from ending.show_scoreboard(console, controller.table)
        console.screen.border = Colour.CYAN
        if not (yield from console.confirm("Another game?")):
            break
        if (yield from console.confirm("With the same people?")):
            is_new = yield from _rematch(console, controller)
        else:
            controller.start_afresh()
    yield from opening.pattern(console, "COME BACK SOON")
    yield from console.proceed()


def _open(console: SpectrumConsole, controller: EditionController) -> Steps[bool]:
    """Gives whether a game was dealt."""
    settings = controller.settings
    yield from opening.welcome(console)
    players: list[Player]
    if settings.players:
        named = [*settings.players, computer()] if len(settings.players) == 1 else settings.players
        players, draw = list(map(opening.as_the_machine, seat_players(named))), settings.draw
    else:
        players = yield from opening.ask_players(console)
        draw = yield from opening.offer_draw(console)
    if problem := (yield from controller.deal(console, players, str(settings.rules), draw)):
        yield from _report(console, problem)
    elif draw or not settings.players:
        yield from opening.show_order(console, controller.table.view)
    return problem is None


def _rematch(console: SpectrumConsole, controller: EditionController) -> Steps[bool]:
    """Gives whether a game was dealt."""
    same_order = yield from console.confirm("In the same order?")
    draw = not same_order and (yield from opening.offer_draw(console))
    if problem := (yield from controller.rematch(console, same_order=not draw)):
        yield from _report(console, problem)
    elif not same_order:
        yield from opening.show_order(console, controller.table.view)
    return problem is None


def _report(console: SpectrumConsole, problem: str) -> Steps[None]:
    console.page(Colour.CYAN, Colour.CYAN)
    console.print(6, 0, problem)
    yield from console.proceed()
