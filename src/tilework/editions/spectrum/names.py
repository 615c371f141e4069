"""What the players are called on a screen with little room."""

from tilework.editions.screen import shortened
from tilework.games.view import View

COMPUTER = "T/S2068"
PANEL_WIDTH = 10


def names_of(view: View, width: int = PANEL_WIDTH) -> list[str]:
    """A name for each seat. Every computer is the T/S2068, with a number after the first."""
    names, computers = [], 0
    for player in view.players:
        computers += player.is_computer
        machine = COMPUTER if computers == 1 else f"{COMPUTER} {computers}"
        names.append(shortened(machine if player.is_computer else player.name, width))
    return names


def short_names(view: View) -> list[str]:
    """How messages address each seat: by first name, unless two would then be alike."""
    names = names_of(view)
    firsts = [name.split()[0] for name in names]
    return [
        first if firsts.count(first) == 1 else name
        for name, first in zip(names, firsts, strict=True)
    ]
