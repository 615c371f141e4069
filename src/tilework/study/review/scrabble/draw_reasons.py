"""Compares two moves by what each wins with, when one or two tiles are in the bag."""

from tilework.analysis.results import DrawResult, MoveOption
from tilework.games.scrabble import ScrabbleView
from tilework.study.review.draws import Prospect, draws_tiles, draws_with, how_many
from tilework.study.review.scrabble.merits import name_of
from tilework.text import listed
from tilework.words import BLANK

MOST_DRAWS_NAMED = 3

_OUTCOMES: dict[str, tuple[Prospect, Prospect]] = {
    "win": ("win", "likely win"),
    "lose": ("loss", "likely loss"),
}


def draw_record(option: MoveOption, view: ScrabbleView) -> str:
    """Such as ``wins with 7 of 8 draws``. It says ``should`` of whatever is not certain."""
    groups = {
        _verb(option, "win"): draws_with(option, *_OUTCOMES["win"]),
        "ties": draws_with(option, "tie"),
        "has a chance": draws_with(option, "open"),
    }
    hopes = [(verb, draws) for verb, draws in groups.items() if draws]
    (verb, first), *rest = hopes or [(_verb(option, "lose"), list(option.draws))]
    noun = "draw" if draws_tiles(option) else "possible bag"
    if len(first) == len(option.draws):
        return f"{verb} with every {noun}"
    count = how_many(first, view)
    more = (f"{verb} with {how_many(draws, view)}" for verb, draws in rest)
    return listed([f"{verb} with {count}{' of' * count.endswith('%')} {noun}s", *more])


def shared_record(option: MoveOption, other: MoveOption, view: ScrabbleView) -> str:
    """What holds for both moves, or nothing if the draws tell them apart."""
    if not option.draws or not other.draws:
        return ""
    if (record := draw_record(option, view)) == draw_record(other, view):
        return f"each {record}"
    for result, prospects in _OUTCOMES.items():
        if all(len(draws_with(one, *prospects)) == len(one.draws) for one in (option, other)):
            return f"each should {result} whatever the bag holds"
    return ""


def draw_contrast(better: MoveOption, other: MoveOption, view: ScrabbleView) -> list[str]:
    """Two sentences, in lower case and without their full stops."""
    first = f"{name_of(better)} {draw_record(better, view)}{_deciding_draws(better, view)}"
    return [first, f"{name_of(other)} {draw_record(other, view)}"]


def _verb(option: MoveOption, result: str) -> str:
    is_likely = draws_with(option, _OUTCOMES[result][1])
    return f"should {result}" if is_likely else f"{result}s"


def _deciding_draws(option: MoveOption, view: ScrabbleView) -> str:
    """Names the few draws that lose, or the few that win."""
    wins = draws_with(option, *_OUTCOMES["win"])
    losses = draws_with(option, *_OUTCOMES["lose"])
    if not wins or not losses or len(wins) + len(losses) < len(option.draws):
        return ""
    if len(losses) <= min(len(wins), MOST_DRAWS_NAMED):
        how = "it draws" if draws_tiles(option) else "the bag holds"
        return f", and {_verb(option, 'lose')} only if {how} {_named(losses, view)}"
    return f": {_named(wins, view)}" if len(wins) <= MOST_DRAWS_NAMED else ""


def _named(draws: list[DrawResult], view: ScrabbleView) -> str:
    def name(tiles: str) -> str:
        if len(view.tile_set.read(tiles)) > 1:
            return tiles
        return "the blank" if tiles == BLANK else f"the {tiles}"

    return listed((name(draw.tiles) for draw in draws), "or")
