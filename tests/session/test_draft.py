import json
from functools import partial
from pathlib import Path

import pytest

from tilework.games.scrabble import Board, Placed
from tilework.games.scrabble.board import square_name
from tilework.games.scrabble.notation import parse_coordinate
from tilework.session import DraftPlay
from tilework.words import tile_set

SHARED = json.loads((Path(__file__).parents[1] / "cases" / "typing.json").read_text("utf-8"))


def square(name):
    return parse_coordinate(name)[:2]


def draft_of(rack, board=None, cursor="H8", across=True, language="english"):
    tiles = [Placed(*square(name), tile) for name, tile in (board or {}).items()]
    draft = DraftPlay(tile_set(language), Board().with_tiles(tiles))
    draft.update(draft.board, rack)
    draft.cursor, draft.across = square(cursor), across
    return draft


def laid(draft, keys="", is_legal=None):
    commands = {" ": draft.turn, "\b": draft.lift_last, "\x1b": draft.recall}
    for key in keys:
        commands.get(key, partial(draft.type, key, is_legal))()
    return {square_name(*at): tile for at, tile in draft.tiles.items()}


@pytest.mark.parametrize("case", SHARED["cases"], ids=lambda case: case["name"])
def test_the_cases_shared_with_the_page(case):
    draft = draft_of(case["rack"], case["board"], case["cursor"], case["across"], case["tile_set"])
    assert draft.tile_set.letters == tuple(SHARED["letters"][case["tile_set"]].split())
    tiles = laid(draft, case["keys"], lambda play: len(play.tiles) == case.get("legal_length"))
    assert tiles == case["laid"]


def test_tiles_stay_down_when_the_rack_is_shuffled_but_not_when_their_square_is_taken():
    draft = draft_of("CATS")
    laid(draft, "ca")
    draft.update(draft.board, "STAC")
    assert laid(draft, "t") == {"H8": "C", "I8": "A", "J8": "T"}
    draft.update(draft.board.with_tiles([Placed(7, 8, "X")]), "STAC")
    assert laid(draft) == {}
