"""Before the first move: the title, instructions, names, the draw for order and the notes."""

from dataclasses import replace

from rich.cells import cell_len

from tilework.editions.console import Steps
from tilework.editions.screen import Colour, Picture
from tilework.editions.sounds import BEEP
from tilework.editions.spectrum.board import starred
from tilework.editions.spectrum.console import COLUMNS, SpectrumConsole
from tilework.editions.spectrum.names import COMPUTER, short_names
from tilework.games.players import DEFAULT_LEVEL, LEVELS, Player, computer, person
from tilework.games.view import View
from tilework.text import clean

_TITLE_SECONDS = 8.3
_TIE_SECONDS = 2.5
_SWEEP_SECONDS, _FRAME_SECONDS = 2, 0.06
_PATTERN_ROWS = 22
_MOST_PLAYERS = 4
_LONGEST_NAME = 7
_PLACINGS = ("1st", "2nd", "3rd", "4th")

_INSTRUCTIONS = """\
The screen is our board, and the keyboard lays the tiles. I will prompt you at every step.

I can take on one, two or three of you, or just keep the score for as many as four.

Most answers are a single key. When you see quotes at the foot, finish with ENTER.

Until then, BACKSPACE rubs out a slip. ESC leaves at any time; the game is always saved."""

_NOTES = """\
Racks and scores are kept on the right, and I speak to you from under the board.

The top strip gives the bonus squares and the letter values.

A * is a blank tile. It can be any letter, and is shown on the board in lower case."""


def pattern(console: SpectrumConsole, caption: str) -> Steps[bool]:
    """Sweep out the moiré, then caption it. Gives whether a key cut that short."""
    screen = console.screen
    console.page(Colour.WHITE, Colour.WHITE)
    ink = console.random.choice((Colour.BLUE, Colour.RED))
    skipped, began = False, console.clock()
    while (
        not (console.reduced_motion or skipped)
        and (spent := console.clock() - began) < _SWEEP_SECONDS
    ):
        screen.picture = Picture(ink, _PATTERN_ROWS, spent / _SWEEP_SECONDS)
        skipped = (yield from console.wait(_FRAME_SECONDS)) is not None
    screen.picture = Picture(ink, _PATTERN_ROWS, 1)
    screen.write(10, (COLUMNS - len(caption)) // 2, caption, ink, tiles=True)
    console.speech.append(caption)
    return skipped


def welcome(console: SpectrumConsole) -> Steps[None]:
    if not (yield from pattern(console, "SCRABBLE")):
        yield from console.pause(_TITLE_SECONDS)
    console.page(Colour.CYAN, Colour.CYAN)
    console.print(6, 0, _INSTRUCTIONS)
    yield from console.proceed()


def ask_players(console: SpectrumConsole) -> Steps[list[Player]]:
    console.page(Colour.CYAN, Colour.CYAN)
    players: list[Player] = []
    while len(players) < _MOST_PLAYERS:
        prompt = f"PEOPLE! Give me a name of up to {_LONGEST_NAME} letters"
        prompt += ", or just ENTER if that is all." if players else "."
        name = clean((yield from console.input(prompt)))
        if cell_len(name) > _LONGEST_NAME:
            yield from console.remark("That name is too long!")
        elif name:
            console.print(len(players), 0, name)
            players.append(person(name))
        elif players:
            break
        else:
            yield from console.remark("I need at least one name!")
    has_room = len(players) < _MOST_PLAYERS
    if len(players) == 1 or (has_room and (yield from console.confirm("Shall I play too?"))):
        console.print(len(players), 0, COMPUTER)
        players.append(as_the_machine(computer((yield from _ask_level(console)))))
    return players


def as_the_machine(player: Player) -> Player:
    return replace(player, name=COMPUTER) if player.is_computer else player


def _ask_level(console: SpectrumConsole) -> Steps[str]:
    levels = {str(number): level for number, level in enumerate(LEVELS, 1)}
    console.print(9, 10, "\n".join(f"{key} {level}" for key, level in levels.items()))
    key = yield from console.ask(
        f"How well shall I play? Type 1 to {len(levels)}, or any other key for {DEFAULT_LEVEL}."
    )
    return levels.get(key, DEFAULT_LEVEL)


def offer_draw(console: SpectrumConsole) -> Steps[bool]:
    console.page(Colour.CYAN, Colour.CYAN)
    return (yield from console.confirm("Shall we draw tiles for the order of play?"))


def show_order(console: SpectrumConsole, view: View) -> Steps[None]:
    """Act out the draw that the table has made, if any, and give the placings."""
    names = short_names(view)
    console.page(Colour.CYAN, Colour.CYAN)
    for number, drawn in enumerate(view.order_draw, 1):
        for row, (seat, tile) in enumerate(drawn, 5):
            if seat in view.people:
                console.say("Any key draws your tile.", names[seat])
                yield from console.any_key()
            else:
                yield from console.remark("Now I draw mine.")
            console.print(row, 5, f"{names[seat]} drew {starred([tile])}.")
        console.hush()
        if number < len(view.order_draw):
            console.print(10, 5, "A tie! We draw afresh.")
            console.sounds.append(BEEP)
            yield from console.pause(_TIE_SECONDS)
            console.page(Colour.CYAN, Colour.CYAN)
    for place, seat in enumerate(view.order):
        console.print(10 + place, 5, f"{names[seat]} goes {_PLACINGS[place]}.")
    yield from console.proceed()


def introduce(console: SpectrumConsole, number: int) -> Steps[None]:
    console.page(Colour.CYAN, Colour.CYAN)
    console.print(8, 7, f"HERE COMES GAME {number}")
    console.print(10, 0, _NOTES)
    yield from console.proceed()
