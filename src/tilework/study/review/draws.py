"""Sorts the draws from a nearly empty bag by how the game then ends, and counts them."""

from collections.abc import Sequence
from math import comb
from typing import Literal

from tilework.analysis.results import DrawResult, MoveOption
from tilework.games.scrabble import ScrabbleView

Prospect = Literal["win", "likely win", "tie", "open", "likely loss", "loss"]
LIKELY = 0.75
_ROUNDING = 1e-6


def prospect(draw: DrawResult) -> Prospect:
    """Even a proved draw is not certain if it depends on a tile that stays in the bag."""
    if draw.proved and draw.win > 1 - _ROUNDING:
        return "win"
    if draw.proved and draw.win < _ROUNDING:
        return "loss"
    if draw.proved and abs(draw.win - 0.5) < _ROUNDING and not draw.spread:
        return "tie"
    if draw.win >= LIKELY:
        return "likely win"
    return "open" if draw.win > 1 - LIKELY else "likely loss"


def draws_with(option: MoveOption, *prospects: Prospect) -> list[DrawResult]:
    return [draw for draw in option.draws if prospect(draw) in prospects]


def draws_tiles(option: MoveOption) -> bool:
    """If not, as after a pass, each of its draws is what the bag holds."""
    return bool(option.placed) or (option.move.startswith("-") and option.move != "-")


def ways(draw: DrawResult, view: ScrabbleView) -> int | None:
    """In how many ways it can be drawn. None if some unseen tiles are likelier than others."""
    count = draw.share * _all_ways(draw, view)
    return round(count) if count > 0.5 and abs(count - round(count)) < _ROUNDING else None


def how_many(draws: Sequence[DrawResult], view: ScrabbleView) -> str:
    """``7 of 8``, or ``88%`` if they cannot be counted."""
    counts = [ways(draw, view) for draw in draws]
    if None in counts:
        return f"{sum(draw.share for draw in draws):.0%}"
    return f"{sum(filter(None, counts))} of {_all_ways(draws[0], view)}"


def _all_ways(draw: DrawResult, view: ScrabbleView) -> int:
    return comb(len(view.unseen), len(view.tile_set.read(draw.tiles)))
