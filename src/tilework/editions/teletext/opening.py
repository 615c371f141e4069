"""Before the deal: the title, how many are playing, and their names."""

from string import ascii_uppercase

from tilework.editions.console import ENTER, TAP, Steps
from tilework.editions.controller import NewGameSettings
from tilework.editions.screen import Colour
from tilework.editions.sounds import BOING
from tilework.editions.teletext.boxes import NAME_WIDTH
from tilework.editions.teletext.console import TeletextConsole
from tilework.errors import BadInput
from tilework.games.players import Player, parse_player
from tilework.games.scribble.options import PRESETS, ScribbleOptions

_SCATTERED_LETTERS = 200
_OTHER_PRESET = {"book": "listing", "listing": "book"}


def show_title(console: TeletextConsole) -> Steps[None]:
    screen, random = console.screen, console.random
    console.new_page()
    for _ in range(_SCATTERED_LETTERS):
        # In teletext a change of colour takes up a cell, so each letter blanks the one before.
        letter, ink = f" {random.choice(ascii_uppercase)}", Colour(random.randint(1, 7))
        screen.write(random.randint(1, 22), random.randint(1, 37), letter, ink)
    screen.write_tall(9, 2, "   A WORD GAME BY COMPUTER  ")
    screen.write_tall(13, 12, "  SCRIBBLE  ")
    screen.write(15, 12, " ---------- ")
    console.speech.append("Scribble, a word game by computer.")
    yield from console.pause()


def ask_count_and_preset(
    console: TeletextConsole, settings: NewGameSettings
) -> Steps[tuple[int, str]]:
    """If the settings name the players, their number is shown but not asked for."""
    screen, preset = console.screen, str(settings.rules)
    count = len(settings.players)
    while True:
        console.new_page()
        console.print(4, 0, "How many to play (1-6)")
        screen.frame(range(3, 6), range(23, 28), Colour.BLUE)
        options = PRESETS[preset].changed(settings.options)
        if count:
            screen.write(4, 25, str(count))
            console.paragraph(7, _describe_shuffles(options, count))
            screen.cursor = 11, console.print(11, 1, "RETURN goes on...")
        else:
            screen.cursor = 4, 25
        _show_rules(console, preset, options)
        while True:
            key = (yield from console.wait()) or ""
            if key.lower() == _OTHER_PRESET[preset][0]:
                preset = _OTHER_PRESET[preset]
                break
            if key in list("123456") and not settings.players:
                count = int(key)
                break
            if key in (ENTER, TAP) and count:
                return count, preset


def ask_names(console: TeletextConsole, count: int) -> Steps[list[Player]]:
    screen = console.screen
    console.new_page()
    players: list[Player] = []
    while len(players) < count:
        number, row = len(players) + 1, 3 * len(players) + 2
        screen.erase(range(20, 24))
        screen.write(21, 0, "For a computer player, give the name", Colour.CYAN)
        screen.write(22, 0, "BOT, or a level such as BOT:EASY.", Colour.CYAN)
        console.print(row - 1, 0, f"Player {number} -")
        console.print(row, 0, "and what is your name")
        screen.frame(range(row - 1, row + 2), range(23, 39), Colour.BLUE)
        screen.write(row, 25, "?")
        name = yield from console.input(row, 26, NAME_WIDTH)
        try:
            players.append(parse_player(name or f"PLAYER {number}"))
        except BadInput as error:
            screen.erase(range(20, 24))
            console.paragraph(20, str(error), Colour.RED)
            console.sounds.append(BOING)
            yield from console.pause()
    return players


def _describe_shuffles(options: ScribbleOptions, count: int) -> str:
    allowance = options.shuffle_allowance(count)
    often = {None: "at will", 0: "at no time", 1: "just once"}.get(allowance, f"{allowance} times")
    return f"{'You' if count == 1 else 'Each of you'} can have the pool shuffled {often}."


def _show_rules(console: TeletextConsole, preset: str, options: ScribbleOptions) -> None:
    other = _OTHER_PRESET[preset]
    console.paragraph(
        15,
        "Type a letter to take it from the pool, a word to score it, or just RETURN to shuffle. "
        f"The first to {options.target} wins.",
        Colour.CYAN,
    )
    joker = "nothing" if options.joker == "zero" else "its letter"
    console.paragraph(
        19,
        f"By the {preset}: each tile left over costs {options.penalty}, and a * scores {joker}.",
        Colour.YELLOW,
    )
    console.print(22, 0, f"Press {other[0].upper()} to play by the {other}.", Colour.GREEN)
    console.print(23, 0, "ESC leaves; every move is saved.", Colour.WHITE)
