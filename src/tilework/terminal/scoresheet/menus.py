"""The scoresheet's menus for a challenge and for the ending. Each choice is a typed line."""

from collections.abc import Callable
from functools import partial

from tilework.scoresheet import Tally, edits
from tilework.terminal.screens.dialogs import Menu, MenuItem
from tilework.text import listed

LineAction = Callable[[str], object]


def challenge_menu(tally: Tally, run: LineAction, offer: LineAction) -> Menu:
    """Raises `Refused` if there is no play to challenge."""
    sheet = tally.sheet
    edits.open_play(sheet)
    step = tally.rows_of(len(sheet.turns))[0].step
    items: list[MenuItem] = [
        ("Ask the word list", "It judges every word at once", partial(run, "challenge")),
        ("Ask about some words", "Type the ones challenged", partial(offer, "challenge ")),
        ("The play came off", "As decided at the table", partial(run, "off")),
        ("It earned a bonus", "Type the points", partial(offer, "bonus ")),
        ("A turn was lost", "By the next player", partial(run, "lost")),
    ]
    return Menu("Challenge", items, f"{sheet.players[step.seat]} played {step.move}.")


def ending_menu(tally: Tally, run: LineAction, offer: LineAction) -> Menu:
    sheet = tally.sheet
    items: list[MenuItem] = []
    if sheet.is_over:
        items.append(("Remove the ending", "To go on playing", partial(run, "/remove end")))
    if racks := tally.deduced_racks:
        left = sheet.tile_set.write(tile for rack in racks for tile in rack)
        items.append(("Count the tiles left", f"They must be {left}", partial(run, "end")))
    else:
        items.append(("Count the tiles left", "Type each player's", partial(offer, "end ")))
    items += [
        ("Stop here", "The scores stand as they are", partial(run, "stop")),
        ("Fine for time", "Type a name and the points", partial(offer, "fine ")),
    ]
    return Menu("The ending", items, "An ending can be undone, like any other entry.")


def guidance(tally: Tally, line: str) -> str:
    """How to finish a line that a menu began."""
    names = tally.sheet.players
    return {
        "end": f"Type the tiles left to {listed(names)}, with / between. "
        "Leave a gap for whoever went out.",
        "fine": f"Type a name and the points, as in: fine {names[0]} 10",
    }.get(line.lower().partition(" ")[0], "")
