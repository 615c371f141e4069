"""A position goes forward as the rules do."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.tables import scrabble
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
from tilework.study.positions import STUDY_OPTIONS, view_of
from tilework.words import ENGLISH
from tilework.words.tiles import tile_set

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


def test_replacing_a_field_keeps_the_count_of_hidden_tiles_unless_the_racks_change():
    after = read_cgp(START).play("8G CAT").play("pass")
    for same in (after, replace(after, scores=(0, 0)), pickle.loads(pickle.dumps(after))):
        assert (same.bag_size, same.hidden_tiles) == (83, (3, 7))
        assert same.rack_sizes(ENGLISH) == (7, 7)
        assert same.play("H7 BAD").hidden_tiles == (7, 3)
    guessed = replace(after, racks=(tuple("EINS"), tuple("QZ")))
    assert (guessed.bag_size, guessed.hidden_tiles) == (86, (0, 5))


def test_an_exchange_can_draw_neither_its_own_discards_nor_a_tile_in_sight():
    start = read_cgp(f"{EMPTY} ACEINSZ/Q 0/0 0")
    for draw in "ZQ":
        with pytest.raises(Refused, match=f"short of {draw}"):
            start.play("-Z", draw)
    assert start.play("-Z", "E").play("-Q", "Z").racks == (tuple("ACEEINS"), ("Z",))


def test_moves_are_ranked_from_the_known_part_of_a_rack_with_a_warning():
    after = read_cgp(START).play("8G CAT").play("pass")
    with pytest.warns(UserWarning, match="only EINS in sight, of 7 tiles"):
        moves = rank_moves(after)
    assert all(after.play(move).scores == (0, 10 + move.score) for move in moves)
    assert {len(move.leave) for move in moves} == {0, 1, 2, 3, 4}
    with pytest.raises(TileworkError, match="rack of the player on turn"):
        rank_moves(after.play("pass"))


def test_a_table_deals_the_hidden_part_of_the_movers_rack():
    after = read_cgp(START).play("8G CAT").play("pass")
    view = Table.new("scrabble", ["A", "B"], position=after).seat(0).view
    assert (view.rack_sizes, view.bag_size, set("EINS") <= set(view.rack)) == ((7, 7), 83, True)


def test_a_position_is_studied_from_the_view_that_a_table_would_give():
    position, names = read_cgp(f"{CAT} ADEGINS/QU/ 0/10/5 1"), ["Player 1", "Player 2", "Player 3"]
    details = {"rules": "tournament", "options": STUDY_OPTIONS, "position": position}
    assert view_of(position, load_lexicon()) == Table.new("scrabble", names, **details).seat(0).view


def test_a_views_position_knows_how_many_tiles_each_player_has_left():
    view = scrabble("ST", "E", "AIO", plays=["8G CAT"], bag="").seat(0).view
    position = view.position()
    assert (position.hidden_tiles, position.bag_size) == ((0, 1, 3), 0)
    assert list(map(len, position.dealt(1).play("8G CATS").racks)) == [1, 3, 1]


def test_dealing_a_game_that_ended_with_racks_unknown_counts_them_once():
    ended = read_cgp(f"{CAT} AEIOUQV/ 10/0 5").play("pass")
    dealt = ended.dealt(1)
    assert (ended.scores, dealt.scores) == ((0, 10), (-ENGLISH.value(dealt.racks[0]), -9))
    assert dealt.dealt(2) == dealt


def test_other_tiles_go_forward_with_their_digraphs():
    words = Lexicon.from_words(["CARRO", "CHAL"], tiles=tile_set("spanish"))
    start = replace(read_cgp(f"{EMPTY} AC[RR]OL/ 0/0 0 ld spanish;"), lexicon=words)
    after = pickle.loads(pickle.dumps(start.play("8g carro", draw="[CH]")))
    assert (after.racks, after.scores) == (((), ("CH", "L")), (0, 26))
    assert rank_moves(after.play("pass"), 1)[0].move == "H7 CH(A)L"


def test_a_position_pickled_in_another_process_is_equal_and_hashes_alike():
    script = (
        "import pickle, sys, tilework;"
        "after = tilework.read_cgp(sys.argv[1]).play('8G CAT').play('pass');"
        "hash(after); sys.stdout.buffer.write(pickle.dumps(after))"
    )
    sent = subprocess.run([sys.executable, "-c", script, START], capture_output=True, check=True)
    theirs, ours = pickle.loads(sent.stdout), read_cgp(START).play("8G CAT").play("pass")
    assert theirs in {ours}
    assert theirs.play("H7 BAD").dealt(1) == ours.play("H7 BAD").dealt(1)


def test_what_is_not_a_move_is_named():
    with pytest.raises(TileworkError, match="not NoneType"):
        read_cgp(START).play(None)
