"""A person is not credited with what a computer played in their seat."""

import pytest

from tests.study.review.games import quick_review
from tests.tables import move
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
