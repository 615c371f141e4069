"""Playing on from a turn."""

from collections import Counter

import pytest

from tests.study.review.games import play, resigned
from tests.tables import move, scrabble
from tilework.errors import Refused, TileworkError
from tilework.formats.record_file import read_record
from tilework.study.review import Reviewer, from_record, from_table
from tilework.table import Table


def branch(game, number, store):
    reviewer = Reviewer(from_table(game))
    turn = reviewer.turn(number)
    return turn, reviewer.play_on(number, "club", store, seed=1)


def test_scrabble_goes_on_from_the_same_rack_under_the_same_rules_without_the_clock(store):
    original = resigned(store=store, options={"clock": 5, "exchange_minimum": 3})
    before = store.export(original.id)
    turn, table = branch(original, 4, store)
    view = Table.open(store, table.id).seat(0).view
    assert [(one.name, one.level) for one in view.players] == [("You", None), ("Club bot", "club")]
    assert (view.mover, view.rack, view.board) == (0, turn.view.rack, turn.view.board)
    assert view.scores == turn.view.scores[::-1]
    assert (view.options.exchange_minimum, view.options.clock) == (3, 0)
    assert store.export(original.id) == before


def test_short_racks_keep_their_sizes_when_the_bag_is_empty(store):
    original = scrabble("AS", "EQ", "IOU", plays=["8G CAT"], bag="")
    move(original, "pass")
    _, table = branch(original, 1, store)
    assert table.view.rack_sizes == (2, 2, 3)
    assert Counter(table.seat(0).view.unseen) == Counter("EQIOU")


def test_scribble_goes_on_from_the_same_hands_and_can_be_finished(store):
    options = {"judge": "dictionary", "target": 30}
    original = resigned("scribble", ["Ann", "Bob"], store=store, draw=True, options=options)
    turn, table = branch(original, 2, store)
    view = table.view
    assert (view.mover, view.hands, view.pool) == (turn.view.turn, turn.view.hands, turn.view.pool)
    assert view.people == (view.mover,)
    assert play(table).view.ending.reason == "target"


def test_a_rack_that_is_not_on_record_is_never_made_up(store):
    reviewer = Reviewer(from_record(read_record(">a: ABERZ 8F ZEBRA +32 32\n>b: - +0 0\n")))
    assert not reviewer.turn(1).has_whole_rack
    with pytest.raises(Refused, match="not on record"):
        reviewer.play_on(1, "club", store)
    assert store.games() == []


@pytest.mark.parametrize(("game", "tried"), [("scrabble", "pass"), ("scribble", "shuffle")])
def test_a_move_that_was_tried_is_made_and_a_refused_one_saves_nothing(store, game, tried):
    original = Table.new(game, ["Ann", "Bob"], seed=1)
    original.seat(0).act(original.seat(0).hint().action)
    reviewer = Reviewer(from_table(original))
    with pytest.raises(TileworkError):
        reviewer.play_on(1, "club", store, move="8H QQQQ")
    assert not store.games(10)
    view = Table.open(store, reviewer.play_on(1, "club", store, move=tried).id).view
    assert [(turn.seat, turn.kind) for turn in view.history] == [(0, tried)]
