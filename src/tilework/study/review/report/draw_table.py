"""The result of each draw from a nearly empty bag, in words."""

from dataclasses import dataclass

from tilework.analysis.results import DrawResult, MoveOption
from tilework.games.scrabble import ScrabbleView
from tilework.study.review import draws
from tilework.study.review.results import TurnReview
from tilework.study.review.scrabble.merits import name_of
from tilework.words import BLANK

_DOUBT = 0.05  # with any more, a draw is given its chance of winning
_TITLES: dict[draws.Prospect, str] = {
    "win": "Wins",
    "likely win": "Should win",
    "tie": "Ties",
    "open": "Could go either way",
    "likely loss": "Should lose",
    "loss": "Loses",
}


@dataclass(frozen=True)
class DrawGroup:
    """The draws that end alike, such as ``Wins, 7 of 8``, each written as ``E×2 +12``."""

    title: str
    draws: tuple[str, ...]


@dataclass(frozen=True)
class DrawTable:
    title: str
    groups: tuple[DrawGroup, ...]


def draw_table(turn: TurnReview, place: int) -> DrawTable | None:
    return option_draws(turn.options[place], turn.view)


def option_draws(option: MoveOption, view: ScrabbleView) -> DrawTable | None:
    """None unless its draws were searched."""
    if not option.draws:
        return None
    groups = tuple(
        DrawGroup(
            f"{title}, {draws.how_many(found, view)}",
            tuple(_written(draw, view) for draw in sorted(found, key=lambda one: -one.spread)),
        )
        for prospect, title in _TITLES.items()
        if (found := draws.draws_with(option, prospect))
    )
    what = "each draw" if draws.draws_tiles(option) else "each possible bag"
    return DrawTable(f"After {name_of(option)}, {what} and its final spread", groups)


def _written(draw: DrawResult, view: ScrabbleView) -> str:
    tiles = "blank" if draw.tiles == BLANK else draw.tiles
    ways = draws.ways(draw, view) or 1
    is_in_doubt = _DOUBT < draw.win < 1 - _DOUBT and draws.prospect(draw) != "tie"
    chance = f" (wins {draw.win:.0%})" if is_in_doubt else ""
    return f"{tiles}{f'×{ways}' * (ways > 1)} {draw.spread:+z.0f}{chance}"
