import statistics
from dataclasses import replace

import pytest

from tests.engine.positions import board_with, codes, position
from tilework.engine import COMPILED, EnginePosition, sample_replies
from tilework.errors import BadInput

pytestmark = pytest.mark.skipif(not COMPILED, reason="rollouts need the compiled engine")

LEVEL = position(f"{board_with(7, 3, 'GRAZED')} AAEILRU/ 20/38 0")


def rack_of(move):
    played = [0 if tile >= 128 else tile for tile in move.tiles if tile or move.kind]
    return bytes(sorted([*played, *move.leave]))


def test_replies_are_legal_and_every_move_gets_the_same_deals(engine):
    moves = engine.moves(LEVEL)
    after_best, after_pass = (sample_replies(engine, LEVEL, moves[n], 20, 3) for n in (0, -1))
    racks = list(map(rack_of, after_best))
    assert racks == list(map(rack_of, after_pass))
    assert len(set(racks)) == 20
    for rack, reply in zip(racks, after_best, strict=True):
        theirs = replace(LEVEL, board=LEVEL.board_after(moves[0]), rack=rack)
        by_score_and_leave = engine.moves(theirs, 1, leave_weight=0.999)
        assert reply[:-1] == by_score_and_leave[0][:-1]


def test_known_tiles_are_dealt(engine):
    where = replace(LEVEL, known=(codes("??"),))
    replies = sample_replies(engine, where, engine.best(where), 30)
    assert all(rack_of(reply).startswith(codes("??")) for reply in replies)
    assert statistics.mean(reply.score for reply in replies) > 50


def test_a_move_that_ends_the_game_has_no_reply(engine):
    where = EnginePosition(LEVEL.board, codes("AP"), codes("Q"), 0, (1,))
    assert sample_replies(engine, where, engine.best(where), 5) == []


def test_a_negative_count_is_refused(engine):
    with pytest.raises(BadInput, match="-1 replies"):
        sample_replies(engine, LEVEL, engine.best(LEVEL), -1)
