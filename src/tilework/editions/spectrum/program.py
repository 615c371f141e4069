"""Leary's Scrabble from its title page to its last."""

from dataclasses import replace

from tilework.editions.console import Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import Colour
from tilework.editions.spectrum import ending, opening, turns
from tilework.editions.spectrum.console import COLUMNS, COMPUTER_NAME, SpectrumConsole
from tilework.editions.spectrum.display import GameDisplay
from tilework.errors import BadInput
from tilework.games.players import seat_players
from tilework.games.scrabble.options import ScrabbleOptions
from tilework.games.scrabble.view import ScrabbleView
from tilework.games.setup import Setup


def check_fit(setup: Setup[ScrabbleOptions]) -> None:
    """Each tile takes one cell, and the help strip lists them all on one row."""
    tiles = setup.lexicon.tiles
    if len(tiles.faces) > COLUMNS or any(len(face) > 1 for face in tiles.faces):
        raise BadInput(f"The {tiles.name} tiles do not fit the spectrum theme's screen.")


def run(console: SpectrumConsole, controller: EditionController[ScrabbleView]) -> Steps[None]:
    is_new = False
    while True:
        while not controller.has_game:
            is_new = yield from console.attempt(_new_game(console, controller))
        session = controller.session
        if is_new:
            yield from opening.introduce(console, len(session.table.scoreboard().rows) + 1)
        display = GameDisplay(console, session)
        if is_new and not session.status.needs_cover:
            yield from display.deal()
        yield from turns.play(display, controller)
        yield from ending.show_result(display)
        yield from ending.show_scoreboard(console, session.table)
        console.screen.border = Colour.CYAN
        if not (yield from console.confirm("Another game?")):
            break
        if (yield from console.confirm("With the same people?")):
            is_new = yield from console.attempt(_rematch(console, controller))
        else:
            controller.forget_players()
    yield from opening.show_pattern(console, "COME BACK SOON")
    yield from console.proceed()


def _new_game(console: SpectrumConsole, controller: EditionController) -> Steps[None]:
    settings = controller.settings
    yield from opening.welcome(console)
    seated = seat_players(settings.players or (yield from opening.ask_players(console)))
    players = [replace(one, name=COMPUTER_NAME) if one.is_computer else one for one in seated]
    draw = settings.draw if settings.players else (yield from opening.offer_draw(console))
    yield from controller.deal(replace(settings, players=players, draw=draw))
    if draw or not settings.players:
        yield from opening.show_order(console, controller.session.status.view)


def _rematch(console: SpectrumConsole, controller: EditionController) -> Steps[None]:
    same_order = yield from console.confirm("In the same order?")
    draw = not same_order and (yield from opening.offer_draw(console))
    yield from controller.rematch(same_order=not draw)
    if not same_order:
        yield from opening.show_order(console, controller.session.status.view)
