"""The rules, records, GCG files and the review all follow a game in the same way."""

from dataclasses import replace

import pytest

from tests.random_play import play_out, random_table
from tests.tables import move, scrabble
from tilework import read_record, write_gcg
from tilework.formats.record import stages
from tilework.games.actions import Accept, Object
from tilework.games.scrabble import Challenge
from tilework.games.scrabble.replay import Stall
from tilework.study.review.scrabble.turn_contexts import turn_contexts


def public_facts(view):
    return view.board, view.rack_sizes, view.bag_size, view.stall, view.last_play


def last_reviewed_view(record, view):
    return turn_contexts(record, view.players, view.options, pending=True)[-1].view


@pytest.mark.parametrize("seed", range(8))
def test_a_record_follows_the_rules_through_a_random_game(seed):
    table, random, clock = random_table("scrabble", seed)
    for step, _ in enumerate(play_out(table, random, clock)):
        view = table.view
        # A take-back question delays the draw, which a record cannot show.
        if step % 5 == 0 and not view.question and not view.finished:
            *_, (replay, scores) = stages(table.record())
            assert (replay.board, replay.stall) == (view.board, view.stall)
            assert replay.bag_size == view.bag_size
            assert replay.rack_sizes == tuple(view.rack_sizes[seat] for seat in view.order)
            assert scores == tuple(view.scores[seat] for seat in view.order)


def test_a_withdrawal_restores_the_board_the_bag_and_the_last_play_and_is_scoreless():
    table = scrabble("ACEINST", "DEGOORS", options={"challenge": "single"})
    move(table, "8G CAT", "pass", "pass")
    before = table.view
    assert before.stall == Stall(2, 2)
    move(table, "8G CATDG")
    assert table.view.standing_words == ("CAT",)
    assert table.view.stall == Stall() and table.view.stall_before_play == before.stall
    table.seat(0).act(Challenge())
    assert public_facts(table.view) == public_facts(replace(before, stall=Stall(3)))
    assert table.view.standing_words == ("CAT",)
    assert [turn.is_ruling for turn in table.view.history[-2:]] == [False, True]


def test_a_take_back_restores_everything():
    table = scrabble("ACEINST", "DEGOORS", options={"challenge": "takeback"})
    move(table, "pass")
    before = table.view
    move(table, "8G DOG")
    table.seat(0).act(Object())
    assert public_facts(table.view) == public_facts(before)


def test_a_lost_turn_is_not_a_pass_even_after_a_trip_through_gcg():
    table = scrabble("ACEINST", "DEGOORS", options={"challenge": "double"})
    move(table, "8G CAT")
    assert table.view.dispute_risk.text == "If the words are good, you lose a turn."
    table.seat(1).act(Challenge())
    assert table.view.stall == Stall(scoreless=1, passes=0)
    for record in (table.record(), read_record(write_gcg(table.record()))):
        assert [step.is_lost_turn for step in record.steps] == [False, True]
        assert public_facts(last_reviewed_view(record, table.view)) == public_facts(table.view)


def test_a_word_stands_once_it_is_accepted():
    table = scrabble("ACEINST", "DEGOORS", options={"challenge": "single"})
    move(table, "8G CAT")
    assert (table.view.standing_words, table.view.dispute_risk) == ((), None)
    table.seat(1).act(Accept())
    assert table.view.standing_words == ("CAT",)
