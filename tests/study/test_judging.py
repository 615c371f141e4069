import pytest

import tilework
from tests.analysis.test_judge import ONE_LEFT
from tilework.analysis.scrabble import COMPILED
from tilework.errors import BadInput, Refused

pytestmark = pytest.mark.skipif(not COMPILED, reason="searches need the compiled engine")

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 ADEGINS/ 0/10 0"


def test_a_seed_repeats_and_each_named_move_is_listed_once():
    named = ["8G CATS", "8g (CAT)S", "-G"]
    first, second = (tilework.judge_moves(CAT, named, rollouts=400, seed=2) for _ in range(2))
    assert first == second
    assert sorted(one.move for one in first[5:]) == ["-G", "8G (CAT)S"]
    assert tilework.judge_moves(CAT, "-G", rollouts=400)[-1].move == "-G"


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("position", [CAT, CAT.replace("ADEGINS", "ADGOORW"), ONE_LEFT])
def test_a_move_has_one_equity_everywhere(position, gentle):
    listed = {one.move: one.equity for one in tilework.rank_moves(position)}
    named = list(listed)[:12:3]
    for option in tilework.judge_moves(position, named, gentle=gentle, rollouts=100):
        assert option.equity == pytest.approx(listed[option.move], abs=0.051)


def test_a_simulated_chance_shows_more_than_its_sampling_error():
    move = tilework.simulate(ONE_LEFT, 1, rollouts=4000)[0]
    assert move.margin > 4 * move.win_error
    assert f"± {100 * move.margin:.1f}" in repr(move)


@pytest.mark.parametrize(
    ("arguments", "error", "complaint"),
    [
        ({"include": ["8G CATG"]}, Refused, "CATG"),
        ({"seconds": -1}, BadInput, "limited to -1"),
        ({"seconds": float("inf")}, BadInput, "limited to inf"),
        ({"seconds": 1, "rollouts": 5}, BadInput, "not both"),
    ],
)
def test_what_cannot_be_judged_is_refused(arguments, error, complaint):
    with pytest.raises(error, match=complaint):
        tilework.judge_moves(CAT, **arguments)
