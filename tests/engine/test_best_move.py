"""The best-move search must find the very move that the plain generator ranks first."""

import random
from dataclasses import replace

import pytest

from tests.engine.positions import own_rows, position
from tilework.engine import BLANK_FLAG, COMPILED, PLAY, Engine, EnginePosition
from tilework.words import Lexicon, TileSet

pytestmark = pytest.mark.skipif(not COMPILED, reason="interpreted, best() is the plain generator")


def test_on_positions_from_real_games(engine):
    for row in own_rows():
        where = position(row["cgp"])
        assert engine.best(where) == engine.moves(where)[0], row["cgp"]


def test_with_random_racks_of_every_size(engine):
    chance = random.Random(1)
    tiles = [code for code, count in enumerate(engine.tiles.counts) for _ in range(count)] + [0] * 8
    for row in own_rows() * 9:
        rack = bytes(chance.sample(tiles, chance.choice([0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7])))
        where = replace(
            position(row["cgp"]),
            rack=rack,
            bag_size=chance.choice([0, 3, 50]),
            may_exchange=chance.random() < 0.5,
        )
        assert engine.best(where) == engine.moves(where)[0], where


@pytest.mark.parametrize("letters", [2, 3, 63])
def test_with_long_words_crowded_boards_and_many_blanks(letters):
    """Few letters make nearly everything fit, so ties and fifteen-letter words abound."""
    chance = random.Random(letters)
    faces = ("?", *(chr(0x4E00 + code) for code in range(letters)))
    values = (0, *(chance.randint(1, 10) for _ in range(letters)))
    tiles = TileSet("Made up", faces, (3,) * len(faces), values, faces[1:2])
    used = range(1, letters + 1)[-4:]
    words = [chance.choices(used, k=chance.randint(2, 15)) for _ in range(3000)]
    spelled = ["".join(faces[code] for code in word) for word in words]
    engine = Engine.of(Lexicon.from_words(spelled, tiles=tiles))
    longest = 0
    for _ in range(6):
        board = bytes(225)
        for _ in range(30):
            rack = bytes(chance.choices([0, *used, *used], k=chance.randint(3, 7)))
            where = EnginePosition(board, rack, bytes(used), chance.choice([0, 4]))
            best = engine.best(where)
            assert best == engine.moves(where)[0], where
            if best.kind == PLAY:
                longest = max(longest, len(best.tiles))
            board = where.board_after(best)
        assert any(cell & BLANK_FLAG for cell in board)
    assert longest > 10
