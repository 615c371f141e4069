"""A person is not credited with what a computer played, nor blamed for following a hint."""

import pytest

from tests.study.review.games import quick_review
from tests.tables import accept, move, scrabble
from tilework import bots
from tilework.games.scrabble import Play
from tilework.study.review.marked_turns import hinted_turns
from tilework.table import Table


@pytest.mark.parametrize(("game", "idle"), [("scrabble", "pass"), ("scribble", "")])
@pytest.mark.parametrize("is_taken_back", [True, False])
def test_a_summary_leaves_out_the_turns_of_a_lent_seat(game, idle, is_taken_back):
    table = Table.new(game, "Ann,Bob,Cy", seed=1)
    seat = table.view.mover
    name = table.view.name(seat)
    move(table, idle, idle, idle)
    table.hand_over(seat, "easy")
    table.play_computers()
    if is_taken_back:
        table.take_back(seat)
    review = quick_review(table)
    summary = review.summaries[0]
    assert review.lent_turns == {4}
    assert (summary.name, summary.is_computer, summary.best_turn) == (name, False, None)
    assert sum(summary.grades.values()) == 1
    assert f"{name}'s summary leaves out 1 turn that a computer played." in review.notes


def test_a_followed_hint_is_never_a_miss_even_after_saving(store):
    """The hint keeps to everyday words, and the review finds a bingo that is not one."""

    def review_after(asks_for_hint):
        action = scrabble("ACEINST", "").seat(0).hint().action
        table = scrabble("ACEINST", "", store=store)
        if asks_for_hint:
            table.seat(0).hint()
        move(table, Play(action.tiles[::-1]))
        return quick_review(Table.open(store, table.id))

    assert review_after(asks_for_hint=False).turns[0].grade == "large"
    review = review_after(asks_for_hint=True)
    assert review.turns[0].grade == "ungraded"
    assert "followed a hint" in review.turns[0].reason
    assert not review.summaries[0].missed_bingos


def test_a_hint_that_is_not_followed_excuses_nothing():
    table = scrabble("ACEINST", "")
    table.seat(0).hint()
    move(table, "8H AT")
    assert quick_review(table).turns[0].grade == "large"


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_hinted_turns_are_numbered_as_the_review_numbers_them(game):
    table, expected = Table.new(game, "Ann,Bob", seed=4), set()
    for number in range(1, 13):
        seat = table.seat(table.view.mover)
        if number % 3:
            seat.act(seat.hint().action)
            expected.add(number)
        else:
            seat.act(bots.hint(seat.view, table.lexicon).action)
        if table.view.question:
            accept(table)
    assert hinted_turns(table.entries) == expected
    assert len(quick_review(table).turns) == 12
