"""Plays a game of Scrabble, and notes what no view shows: the tiles that each seat really kept."""

from collections.abc import Iterator
from typing import Any

from tilework.analysis.scrabble.conversion import Racks
from tilework.bots import Bot, Budget
from tilework.games.public_state import with_item, without
from tilework.games.scrabble import Exchange, Play, ScrabbleView
from tilework.games.scrabble.board import rack_tiles
from tilework.table import Table


def turns_with_leaves(
    table: Table[Any], bot: Bot[Any], budget: Budget
) -> Iterator[tuple[ScrabbleView, Racks]]:
    """The view before each turn, with each seat's leave from its latest. The bot plays them all."""
    leaves: Racks = ((),) * len(table.view.players)
    while not table.view.finished:
        seat = table.seat(table.view.turn)
        view = seat.view
        yield view, leaves
        action = bot.choose(view, budget)
        used = action.tiles if isinstance(action, Exchange) else ()
        if isinstance(action, Play):
            used = rack_tiles(action.tiles)
        leaves = with_item(leaves, view.turn, without(view.rack, used))
        seat.act(action)
