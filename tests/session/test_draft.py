import json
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
    for key in keys:
        draft.type(key, is_legal)
    return {square_name(*at): tile for at, tile in draft.tiles.items()}


@pytest.mark.parametrize("case", SHARED["cases"], ids=lambda case: case["name"])
def test_the_cases_shared_with_the_page(case):
    draft = draft_of(case["rack"], case["board"], case["cursor"], case["across"], case["tile_set"])
    assert draft.tile_set.letters == tuple(SHARED["letters"][case["tile_set"]].split())
    assert laid(draft, case["keys"]) == case["laid"]


def test_a_word_all_in_capitals_is_caps_lock_and_not_blanks():
    assert laid(draft_of("??CAT"), "CAT") == {"H8": "C", "I8": "A", "J8": "T"}


def test_the_board_letter_is_skipped_when_only_that_reading_is_legal():
    draft = draft_of("BEF", {"I8": "E"})
    beef = laid(draft, "bef", lambda play: len(play.tiles) == 3)
    assert beef == {"H8": "B", "J8": "E", "K8": "F"}


def test_tiles_stay_down_when_the_rack_is_shuffled_but_not_when_their_square_is_taken():
    draft = draft_of("CATS")
    laid(draft, "ca")
    draft.update(draft.board, "STAC")
    assert laid(draft, "t") == {"H8": "C", "I8": "A", "J8": "T"}
    draft.update(draft.board.with_tiles([Placed(7, 8, "X")]), "STAC")
    assert laid(draft) == {}
