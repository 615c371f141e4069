import pytest

from tests.engine.positions import (
    EMPTY,
    assert_plays_add_up,
    board_with,
    codes,
    own_rows,
    plays,
    position,
)
from tilework.engine import COMPILED, EXCHANGE, PASS, PLAY, Engine, EnginePosition
from tilework.errors import BadInput
from tilework.words import Lexicon, TileSet

GRAZED = board_with(7, 3, "GRAZED")


def small_engine(*words):
    return Engine.of(Lexicon.from_words(words))


def test_the_number_and_scores_of_the_plays_are_pinned(engine):
    rows = own_rows()
    assert len(rows) == 115
    for row in rows if COMPILED else rows[::20]:
        assert_plays_add_up(engine, row)


def test_a_play_names_its_whole_word():
    (play,) = plays(small_engine("GRAZED", "UNGRAZED").moves(position(f"{GRAZED} ?QU/ 0/0 0")))
    assert play[:7] == (PLAY, 7, 1, True, codes("Un") + bytes(6), 18, codes("Q"))


def test_a_play_down_keeps_rows_and_columns_apart():
    (play,) = plays(small_engine("OZS").moves(position(f"{GRAZED} OS/ 0/0 0")))
    assert play[:6] == (PLAY, 6, 6, False, codes("O?S"), 14)


def test_moves_come_best_first_and_the_pass_last(engine):
    moves = engine.moves(position(f"{GRAZED} ?AEQSTT/ 0/0 0"))
    equities = [move.equity for move in moves]
    assert equities == sorted(equities, reverse=True)
    assert len(set(moves)) == len(moves)
    assert moves[-1].kind == PASS
    assert moves[-1].leave == codes("?AEQSTT")


def test_top_and_slices_agree_with_the_whole_list(engine):
    where = position(f"{GRAZED} CELNOOT/ 0/0 0")
    whole = list(engine.moves(where))
    assert list(engine.moves(where, top=5)) == whole[:5] == engine.moves(where)[:5]
    assert engine.moves(where)[100] == whole[100]
    assert engine.best(where) == whole[0]
    assert not engine.moves(where, top=0)


def test_with_no_weight_on_leaves_equity_is_score(engine):
    moves = engine.moves(position(f"{GRAZED} CELNOOT/ 0/0 0"), leave_weight=0)
    assert all(move.equity == move.score for move in moves)


@pytest.mark.parametrize(
    ("changes", "count"),
    [
        ({}, 3 * 4 * 2 * 2 - 1),
        ({"bag_size": 6}, 0),
        ({"bag_size": 1, "may_exchange": True}, 4),
        ({"may_exchange": False}, 0),
    ],
)
def test_each_exchange_is_listed_once(changes, count):
    moves = small_engine("CAT").moves(position(f"{EMPTY} ?QUUVVV/ 0/0 0", **changes))
    exchanges = [move for move in moves if move.kind == EXCHANGE]
    assert len({move.tiles for move in exchanges}) == len(exchanges) == count
    assert all(bytes(sorted(move.tiles + move.leave)) == codes("?QUUVVV") for move in exchanges)


def test_going_out_gains_twice_the_other_rack():
    board = position(f"{GRAZED} OS/ 0/0 0").board
    out, stay = plays(
        small_engine("OZS", "OZ").moves(EnginePosition(board, codes("OS"), codes("Q"), 0))
    )
    assert out.equity == out.score + 20
    assert stay.equity < stay.score


@pytest.mark.parametrize(("scores", "passes"), [("100/0", True), ("0/100", False)])
def test_the_pass_is_first_only_when_it_wins_a_stalled_game(engine, scores, passes):
    best = engine.best(position(f"{GRAZED} UUVVWWQ/ {scores} 5"))
    assert best.kind == (PASS if passes else PLAY)


def test_words_on_the_board_need_not_be_in_the_list():
    moves = plays(small_engine("AX", "QI").moves(position(f"{board_with(7, 6, 'XQJ')} AI/ 0/0 0")))
    assert {move.tiles for move in moves} == {codes("A?"), codes("?I")}


def test_an_empty_rack_can_only_pass(engine):
    assert [move.kind for move in engine.moves(position(f"{GRAZED} / 0/0 0"))] == [PASS]


def test_an_alphabet_of_63_letters():
    faces = ("?", *(chr(0x4E00 + code) for code in range(63)))
    tiles = TileSet("Wide", faces, (2,) * 64, tuple(range(64)), ())
    engine = Engine.of(Lexicon.from_words([faces[63] + faces[32] + faces[1]], tiles=tiles))
    moves = plays(engine.moves(EnginePosition(bytes(225), bytes([0, 32, 63]), bytes([1] * 9), 2)))
    assert [(move.tiles, move.score) for move in moves] == [(bytes([63, 32, 129]), 190)] * 3


@pytest.mark.parametrize(
    "wrong",
    [
        EnginePosition(bytes(224), b"", b"", 0),
        EnginePosition(bytes([27]) * 225, b"", b"", 0),
        EnginePosition(bytes([128]) * 225, b"", b"", 0),
        EnginePosition(bytes(225), bytes(8), b"", 0),
        EnginePosition(bytes(225), bytes([129]), b"", 0),
        EnginePosition(bytes(225), b"", bytes([99]), 0),
        EnginePosition(bytes(225), b"", b"", 0, rack_sizes=()),
        EnginePosition(bytes(225), b"", b"", 0, rack_sizes=(8,)),
        EnginePosition(bytes(225), b"", b"", -1),
    ],
)
def test_an_impossible_position_is_refused(wrong):
    with pytest.raises(BadInput):
        small_engine("CAT").moves(wrong)
