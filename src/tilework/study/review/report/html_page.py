"""Reviews as one web page that needs no other file, script or connection."""

from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from tilework.games.scrabble import Placed
from tilework.games.scrabble.board import COLUMNS
from tilework.study.review.report import heat_map, wording
from tilework.study.review.report.draw_table import draw_table
from tilework.study.review.results import TurnReview
from tilework.study.review.summary import ReviewResults


class BoardLayer(NamedTuple):
    """Tiles to lay over a turn's board when a move, or a step of a line, is chosen."""

    key: str
    style: str
    fresh: tuple[Placed, ...]
    settled: tuple[Placed, ...] = ()
    heat: heat_map.HeatMap | None = None


def review_page(*reviews: ReviewResults) -> str:
    keys = {layer.key for review in reviews for turn in review.turns for layer in _layers(turn)}
    return _environment().get_template("page.html").render(reviews=reviews, keys=sorted(keys))


def _layers(turn: TurnReview) -> list[BoardLayer]:
    layers = [
        BoardLayer(
            str(place),
            "played" if option.played else "other",
            turn.placed if option.played else option.placed,
            heat=heat_map.heat_map(turn, place),
        )
        for place, option in enumerate(turn.options)
    ]
    for place, _, moves in wording.lines(turn):
        for step, move in enumerate(moves):
            before = tuple(tile for earlier in moves[:step] for tile in earlier.placed)
            layers.append(BoardLayer(f"{place}-{step}", "other", move.placed, before))
    return layers


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tilework.study.review.report", "data"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        wording=wording, layers=_layers, COLUMNS=COLUMNS, heat=heat_map, draw_table=draw_table
    )
    return environment
