"""A position goes forward as the rules do."""

import pickle
from dataclasses import replace

import pytest

from tilework import (
    Lexicon,
    Refused,
    Table,
    TileworkError,
    load_lexicon,
    rank_moves,
    read_cgp,
    write_cgp,
)
from tilework.games.public_state import without

EMPTY = "15/" * 14 + "15"
CAT = "15/" * 7 + "6CAT6" + "/15" * 7
START = f"{EMPTY} ACEINST/ 0/0 0"


def test_a_move_gives_a_new_position_and_leaves_the_draw_unknown():
    start = read_cgp(START)
    after = start.play("8G CAT")
    assert (write_cgp(start), write_cgp(after)) == (START, f"{CAT} /EINS 0/10 0")
    assert (after.bag_size, after.hidden_tiles) == (83, (7, 3))
    assert write_cgp(start.play("8g cat", draw="qu")) == f"{CAT} /EINQSU 0/10 0"


def test_an_unknown_rack_can_hold_any_unseen_tiles_but_no_more():
    after = read_cgp(START).play("8G CAT").play("H7 BAD")
    assert write_cgp(after.play("-EQ")).endswith(" /INS 6/10 1")
    for move in ("-QZXJ", "-??E?"):
        with pytest.raises(Refused):
            after.play(move)


@pytest.mark.parametrize(
    ("move", "draw", "cause"),
    [
        ("8G DOG", "", "no D"),
        ("8G CTA", "", "not in the word list"),
        ("1A CAT", "", "centre square"),
        ("8G CAT", "AAAA", "draws 3 tiles"),
        ("8G CAT", "ZZ", "short of Z"),
        ("challenge", "", "a play, an exchange or a pass"),
    ],
)
def test_an_illegal_move_is_refused(move, draw, cause):
    with pytest.raises(TileworkError, match=cause):
        read_cgp(START).play(move, draw)


def test_positions_are_values_that_hash_and_pickle_small():
    start = read_cgp(START)
    after = start.play("8G CAT").play("pass")
    assert len({after, start.play("8g cat").play("-"), read_cgp(write_cgp(after))}) == 1
    for position in (after, replace(start, lexicon=load_lexicon()).play("8G CAT").play("-")):
        data = pickle.dumps(position)
        assert (pickle.loads(data), len(data) < 3000) == (position, True)
        assert pickle.loads(data).play("H7 BAD") == position.play("H7 BAD")


def test_a_pickled_position_keeps_a_word_list_that_is_stored_nowhere():
    position = replace(read_cgp(START), lexicon=Lexicon.from_words(["CTA"]))
    assert pickle.loads(pickle.dumps(position)).play("8G CTA").scores == (0, 10)


def test_dealing_fills_the_racks_repeatably_so_that_a_search_can_go_on():
    after = read_cgp(START).play("8G CAT")
    dealt = after.dealt(1)
    assert (dealt, dealt.hidden_tiles) == (after.dealt(1), (0, 0))
    best = rank_moves(dealt, 1)[0]
    assert dealt.play(best).scores == (10, best.score)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_whole_game_ends_with_the_scores_that_a_table_gives(seats):
    options = {"clock": 0, "challenge": "void"}
    table = Table.new("scrabble", list("ABC"[:seats]), rules="tournament", options=options, seed=3)
    position = replace(
        table.view.position(), racks=tuple(table.seat(at).view.rack for at in range(seats))
    )
    turns = 0
    while not table.finished:
        seat = table.seat(table.view.mover)
        move = rank_moves(seat.view, 1)[0]
        seat.act(move.action)
        drawn = without(seat.view.rack, move.leave)
        position, turns = position.play(move, drawn), turns + 1
    assert position.finished
    assert position.scores == tuple(table.view.scores[(turns + at) % seats] for at in range(seats))
    with pytest.raises(Refused, match="over"):
        position.play("pass")


def test_six_scoreless_turns_end_the_game_and_count_the_racks():
    after = read_cgp(f"{CAT} AEIOUQV/AEIOUZX 10/0 5").play("pass")
    assert (after.finished, after.scores) == (True, (-23, -9))
