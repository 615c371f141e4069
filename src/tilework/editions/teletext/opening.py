"""Before the deal: the title, how many are playing, and their names."""

from string import ascii_uppercase

from tilework.editions.console import ENTER, TAP, Console, Steps
from tilework.editions.controller import NewGameSettings
from tilework.editions.screen import Colour
from tilework.editions.sounds import BOING
from tilework.editions.teletext import display
from tilework.editions.teletext.display import NAME_WIDTH, paragraph, tell
from tilework.errors import BadInput
from tilework.games.players import Player, parse_player
from tilework.games.scribble.options import PRESETS, ScribbleOptions

_SCATTERED_LETTERS = 200
_OTHER_PRESET = {"book": "listing", "listing": "book"}


def title(console: Console) -> Steps[None]:
    screen, random = console.screen, console.random
    display.clear(screen)
    for _ in range(_SCATTERED_LETTERS):
        # In teletext a change of colour fills a cell of its own, so each letter clears the last.
        letter, ink = f" {random.choice(ascii_uppercase)}", Colour(random.randint(1, 7))
        screen.write(random.randint(1, 22), random.randint(1, 37), letter, ink)
    screen.write_tall(9, 2, "   A WORD GAME BY COMPUTER  ")
    screen.write_tall(13, 12, "  SCRIBBLE  ")
    screen.write(15, 12, " ---------- ")
    console.speech.append("Scribble, a word game by computer.")
    yield from display.pause(console)


def choose_size(console: Console, settings: NewGameSettings) -> Steps[tuple[int, str]]:
    """The number of players and the preset. If the settings names the players, it is not asked."""
    screen, preset = console.screen, str(settings.rules)
    count = len(settings.players)
    while True:
        display.clear(screen)
        tell(console, 4, 0, "How many to play (1-6)")
        screen.frame(range(3, 6), range(23, 28), Colour.BLUE)
        options = PRESETS[preset].changed(settings.options)
        if count:
            screen.write(4, 25, str(count))
            paragraph(console, 7, _allowance(options, count))
            screen.cursor = 11, tell(console, 11, 1, "RETURN goes on...")
        else:
            screen.cursor = 4, 25
        _explain(console, preset, options)
        while True:
            key = (yield from console.wait(None)) or ""
            if key.lower() == _OTHER_PRESET[preset][0]:
                preset = _OTHER_PRESET[preset]
                break
            if key in list("123456") and not settings.players:
                count = int(key)
                break
            if key in (ENTER, TAP) and count:
                return count, preset


def ask_names(console: Console, count: int) -> Steps[list[Player]]:
    screen = console.screen
    display.clear(screen)
    players: list[Player] = []
    while len(players) < count:
        number, row = len(players) + 1, 3 * len(players) + 2
        screen.erase(range(20, 24))
        screen.write(21, 0, "For a computer player, give the name", Colour.CYAN)
        screen.write(22, 0, "BOT, or a level such as BOT:EASY.", Colour.CYAN)
        tell(console, row - 1, 0, f"Player {number} -")
        tell(console, row, 0, "and what is your name")
        screen.frame(range(row - 1, row + 2), range(23, 39), Colour.BLUE)
        screen.write(row, 25, "?")
        name = yield from display.entry(console, row, 26, NAME_WIDTH)
        try:
            players.append(parse_player(name or f"PLAYER {number}"))
        except BadInput as error:
            screen.erase(range(20, 24))
            paragraph(console, 20, str(error), Colour.RED)
            console.sounds.append(BOING)
            yield from display.pause(console)
    return players


def _allowance(options: ScribbleOptions, count: int) -> str:
    allowance = options.shuffle_allowance(count)
    often = {None: "at will", 0: "at no time", 1: "just once"}.get(allowance, f"{allowance} times")
    return f"{'You' if count == 1 else 'Each of you'} can have the pool shuffled {often}."


def _explain(console: Console, preset: str, options: ScribbleOptions) -> None:
    other = _OTHER_PRESET[preset]
    paragraph(
        console,
        15,
        "Type a letter to take it from the pool, a word to score it, or just RETURN to shuffle. "
        f"The first to {options.target} wins.",
        Colour.CYAN,
    )
    joker = "nothing" if options.joker == "zero" else "its letter"
    paragraph(
        console,
        19,
        f"By the {preset}: each tile left over costs {options.penalty}, and a * scores {joker}.",
        Colour.YELLOW,
    )
    tell(console, 22, 0, f"Press {other[0].upper()} to play by the {other}.", Colour.GREEN)
    tell(console, 23, 0, "ESC leaves; every move is saved.", Colour.WHITE)
