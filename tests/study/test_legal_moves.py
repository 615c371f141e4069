"""`legal_moves` against a naive search that asks only the rules."""

from dataclasses import replace
from itertools import combinations, permutations
from random import Random
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.random_play import play_out, random_table
from tests.study.small_lists import few_letters
from tests.tables import move, scrabble, scribble
from tilework import Accept, BadInput, Lexicon, Object, Table, legal_moves, load_lexicon, read_cgp
from tilework.games.scrabble import Challenge, Exchange, Pass, Placed, Play
from tilework.games.scribble import Discard, Shuffle, Take, Word
from tilework.words.tiles import tile_set

EMPTY = "15/" * 14 + "15"
WORDS = "AT TA ET TE AS ES SAT SET TAS TEA EAT ATE SEA EATS SEAT TEAS EAST TASTE STATE ESTATE"
TINY = replace(Lexicon.from_words(WORDS.split()), offensive=frozenset(["TEA", "AS"]))
TINY = TINY.with_house_words(["TAE"], ["SET"])


def scrabble_candidates(view):
    """Any tiles of the rack on any run of empty squares by a tile; a blank as each letter used."""
    rack, board = view.rack, view.board
    yield Pass()
    near = {
        (row + down, column + right)
        for row, column, _ in board.tiles()
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
    } or {(7, 7)}
    lines = [[(row, column) for column in range(15)] for row in range(15)]
    lines += [[square[::-1] for square in line] for line in lines]
    lines = [[square for square in line if not board[square]] for line in lines]
    for count in range(1, len(rack) + 1):
        yield from map(Exchange, combinations(rack, count))
        runs = {tuple(line[at : at + count]) for line in lines for at in range(len(line))}
        runs = [run for run in runs if len(run) == count and not near.isdisjoint(run)]
        orders = {
            "".join(order).replace("?", letter)
            for order in permutations(rack, count)
            for letter in "aest"
        }
        for run in runs:
            for order in orders:
                yield Play(tuple(Placed(*at, tile) for at, tile in zip(run, order, strict=True)))


def assert_same(listed, candidates, seat):
    assert len(listed) == len(set(listed))
    assert set(listed) == {action for action in candidates if seat.preview(action).legal}


@settings(max_examples=12)
@given(
    rack=st.lists(st.sampled_from("AAEESTT?"), min_size=1, max_size=3).filter(
        lambda rack: rack.count("?") < 2
    ),
    plays=st.sampled_from([(), ("8G SEAT",), ("8G SEAT", "J8 .AsTE"), ("1A EAT", "A1 .STATE")]),
    offensive=st.sampled_from(["avoid", "ban"]),
)
def test_scrabble_lists_just_what_the_rules_accept(rack, plays, offensive):
    table = scrabble(rack, "QZ", plays=plays, lexicon=TINY, options={"offensive": offensive})
    seat = table.seat(0)
    assert_same(legal_moves(seat.view), scrabble_candidates(seat.view), seat)
    assert legal_moves(table.seat(1).view) == legal_moves(table.view) == []


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, set()),
        ({"exchange_minimum": 1}, {1, 2}),
        ({"exchange_minimum": 1, "discards": "before"}, {1, 2, 3, 4, 5, 6, 7}),
    ],
)
def test_exchanges_follow_the_rules_when_the_bag_is_low(options, sizes):
    view = scrabble("AABCDEF", "GHIJKLM", plays=["8G CAT"], bag="NO", options=options).seat(0).view
    assert {len(one.tiles) for one in legal_moves(view) if isinstance(one, Exchange)} == sizes


@settings(max_examples=15)
@given(seed=st.integers(), turns=st.integers(0, 20), offensive=st.sampled_from(["avoid", "ban"]))
def test_scribble_lists_just_what_the_rules_accept(seed, turns, offensive):
    options = {"judge": "dictionary", "offensive": offensive, "mix": "A99,E99,S99,T99,*40"}
    table = Table.new("scribble", ["A", "B"], lexicon=TINY, options=options, seed=seed)
    random, tiles = Random(seed), ascii_uppercase + "*"
    for _ in range(turns):
        seat = table.seat(table.view.mover)
        seat.act(random.choice([one for one in legal_moves(seat.view) if one.kind != "word"]))
    seat = table.seat(table.view.mover)
    candidates = [*map(Take, tiles), *map(Discard, tiles), Shuffle(), *map(Word, [*TINY, "TAE"])]
    assert_same(legal_moves(seat.view), candidates, seat)
    assert legal_moves(table.seat(1 - seat.index).view) == legal_moves(table.view) == []


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_under_any_rules_each_seat_is_offered_the_kinds_of_action_in_its_view(game, seed):
    table, random, clock = random_table(game, seed)
    for _, _ in zip(range(40), play_out(table, random, clock), strict=False):
        for seat in map(table.seat, range(len(table.view.players))):
            moves = legal_moves(seat.view)
            may_lack = {"play", "word", "resign"}
            assert {one.kind for one in moves} - may_lack == set(seat.view.actions) - may_lack
            assert all(seat.preview(one).legal for one in random.sample(moves, min(len(moves), 9)))


def test_a_question_has_its_answers(monkeypatch):
    table = scrabble("CATS", "AX", "E", plays=["8G CAT"], options={"challenge": "5pt-word"})
    move(table, "9H AT")
    answers = legal_moves(table.seat(2).view)
    named = [Challenge((word,)) for word in ("AT", "AA", "TT")]
    assert answers[:5] == [Accept(), Challenge(), *named]
    assert len(answers) == 8
    assert legal_moves(table.seat(1).view)[-9:] == [Pass(), *answers]
    assert legal_moves(table.seat(0).view) == []
    table = scribble("CATEE", "DOGEE", monkeypatch=monkeypatch)
    move(table, "cat")
    assert [legal_moves(table.seat(seat).view) for seat in (0, 1)] == [[], [Accept(), Object()]]


def test_a_position_has_the_moves_of_the_player_on_turn_until_it_is_over():
    line = f"{EMPTY} ACEINST/ 0/0 5"
    position = read_cgp(line)
    moves = legal_moves(position)
    assert moves == legal_moves(line)
    assert len({position.play(one) for one in moves}) == len(moves)
    assert legal_moves(position.play("pass")) == []


def test_a_word_list_can_be_given_if_it_has_the_games_tiles():
    french = Lexicon.from_words(["ET"], tiles=tile_set("french"))
    view = scrabble("AET", "Q").seat(0).view
    assert sum(one.kind == "play" for one in legal_moves(view, lexicon=TINY)) == 40
    with pytest.raises(BadInput, match="not French"):
        legal_moves(view, lexicon=french)
    view = Table.new("scribble", ["A"], lexicon=load_lexicon()).seat(0).view
    with pytest.raises(BadInput, match="A to Z"):
        legal_moves(view, lexicon=few_letters("legal"))
