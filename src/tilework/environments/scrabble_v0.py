"""Scrabble for PettingZoo. See docs/environments.md."""

from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pettingzoo import AECEnv

from tilework.board_spec import RACK_SIZE, SIZE
from tilework.environments.encoding import (
    END,
    Encoding,
    Steps,
    arguments,
    feature_space,
    seats_from,
    tile_counts,
)
from tilework.environments.table_env import Observation, TableEnv, wrapped
from tilework.games.actions import Action
from tilework.games.scrabble import Board, Challenge, Exchange, Placed, Play, ScrabbleView
from tilework.games.scrabble.board import is_square, rack_tiles
from tilework.games.scrabble.checks import check_challenge
from tilework.games.scrabble.notation import parse_coordinate, write_coordinate
from tilework.study.positions import STUDY_OPTIONS

__all__ = ["env", "raw_env"]

_SCORE_SCALE = 1000
_MOST_WORDS = RACK_SIZE + 1  # that one play can form
# The board's planes that follow one for each letter.
_POINTS, _BLANK, _LETTER_FACTOR, _WORD_FACTOR, _LAST_PLAY, _LAID, _NEXT = _PLANES = range(-7, 0)


class ScrabbleEncoding(Encoding[ScrabbleView]):
    def __init__(self, view: ScrabbleView) -> None:
        tiles, seats, spec = view.tile_set, len(view.players), view.board.spec
        squares = list(product(range(SIZE), range(SIZE)))
        self.step_names = (
            *(f"at {write_coordinate(*at, across)}" for across in (True, False) for at in squares),
            *(f"tile {tile}" for tile in (*tiles.faces, *map(str.lower, tiles.letters))),
            *(END, "exchange", "pass", "accept", "object", "challenge"),
            *(f"word {number}" for number in range(_MOST_WORDS)),
        )
        self.features = feature_space(
            board=(SIZE, SIZE, len(tiles.letters) + len(_PLANES)),
            rack=(len(tiles.faces),),
            chosen=(len(tiles.faces),),
            unseen=(len(tiles.faces),),
            open_racks=(seats - 1, len(tiles.faces)),
            players=(seats, 4),
            bag=(1,),
            scoreless=(2,),
            doing=(5,),
            challenged=(_MOST_WORDS,),
        )
        self._empty = np.zeros((SIZE, SIZE, len(tiles.letters) + len(_PLANES)), np.float32)
        for square in squares:
            self._empty[square][_LETTER_FACTOR] = (spec.letter_factor(*square) - 1) / 2
            self._empty[square][_WORD_FACTOR] = (spec.word_factor(*square) - 1) / 2

    def steps(self, move: Action, view: ScrabbleView) -> Steps:
        match move:
            case Play(tiles):
                first, *_ = laid = sorted(tiles)
                start = write_coordinate(first.row, first.column, first.row == laid[-1].row)
                return f"at {start}", *[f"tile {placed.tile}" for placed in laid], END
            case Exchange(tiles):
                return move.kind, *[f"tile {tile}" for tile in view.tile_set.sorted(tiles)], END
            case Challenge():
                words = dict.fromkeys(view.question.words if view.question else ())
                named = check_challenge(view, move)
                chosen = [f"word {at}" for at, word in enumerate(words) if word in named]
                return move.kind, *(chosen if len(chosen) < len(words) else ()), END
        return (move.kind,)

    def observe(self, view: ScrabbleView, taken: Steps) -> Mapping[str, ArrayLike]:
        faces, seats, options = view.tile_set.faces, seats_from(view), view.options
        tiles, path = arguments(taken, "tile"), _path(view.board, taken)
        laid = [Placed(*square, tile) for square, tile in zip(path, tiles, strict=False)]
        chosen = tile_counts(rack_tiles(laid) or tiles, faces)
        shown = view.open_racks or ((),) * len(seats)
        start = next(iter(arguments(taken, "at")), None)
        across = start is not None and parse_coordinate(start)[2]
        return {
            "board": self._board(view, laid, path[len(laid) :][:1]),
            "rack": (tile_counts(view.rack, faces) - chosen) / RACK_SIZE,
            "chosen": chosen / RACK_SIZE,
            "unseen": tile_counts(view.unseen, faces) / np.maximum(view.tile_set.counts, 1),
            "open_racks": [tile_counts(shown[seat], faces) / RACK_SIZE for seat in seats[1:]],
            "players": [
                (
                    view.scores[seat] / _SCORE_SCALE,
                    view.rack_sizes[seat] / RACK_SIZE,
                    seat == view.mover,
                    seat in view.turns_to_lose,
                )
                for seat in seats
            ],
            "bag": [view.bag_size / len(view.tile_set.full_bag)],
            "scoreless": np.divide(
                (view.stall.scoreless, view.stall.passes), options.scoreless_rounds * len(seats)
            ),
            "doing": [
                across,
                start is not None and not across,
                "exchange" in taken,
                "challenge" in taken,
                "accept" in view.actions,
            ],
            "challenged": [f"word {number}" in taken for number in range(_MOST_WORDS)],
        }

    def _board(
        self, view: ScrabbleView, laid: list[Placed], following: list[tuple[int, int]]
    ) -> NDArray[np.float32]:
        planes, tile_set = self._empty.copy(), view.tile_set
        most_points = max(tile_set.values)
        for row, column, tile in (*view.board.tiles(), *laid):
            planes[row, column, tile_set.codes[tile.upper()] - 1] = 1
            planes[row, column, _POINTS] = tile_set.points[tile] / most_points
            planes[row, column, _BLANK] = tile.islower()
        for plane, squares in ((_LAST_PLAY, view.last_play), (_LAID, laid), (_NEXT, following)):
            for square in squares:
                planes[square[0], square[1], plane] = 1
        return planes


def _path(board: Board, taken: Steps) -> list[tuple[int, int]]:
    """The empty squares that the play being made would fill, in order."""
    for start in arguments(taken, "at"):
        row, column, across = parse_coordinate(start)
        line = ((row, column + at) if across else (row + at, column) for at in range(SIZE))
        return [square for square in line if is_square(*square) and not board[square]]
    return []


class raw_env(TableEnv[ScrabbleView]):  # noqa: N801 - PettingZoo's name
    """Without PettingZoo's wrappers."""

    _game = "scrabble"
    _default_rules = "tournament", STUDY_OPTIONS

    def _make_encoding(self, view: ScrabbleView) -> ScrabbleEncoding:
        return ScrabbleEncoding(view)


def env(**settings: Any) -> AECEnv[str, Observation, int]:
    """The settings are those of `raw_env`."""
    return wrapped(raw_env(**settings))
