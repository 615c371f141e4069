"""Each deal from every seat, and the error bar that goes with that."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.commands import tilework
from tilework import BadInput, legal_moves, rank_moves, selfplay
from tilework.engine import COMPILED
from tilework.games.scrabble import Exchange
from tilework.study.selfplay_result import summarise
from tilework.table.dealer import PileDealer
from tilework.words import ENGLISH

SHORT = {"scrabble": {"scoreless_rounds": 1}, "scribble": {"idle_rounds": 1}}


@pytest.mark.parametrize(("game", "seats"), [("scrabble", 2), ("scrabble", 3), ("scribble", 4)])
def test_every_player_gets_every_seat_of_each_deal(game, seats):
    dealt = [[] for _ in range(seats)]

    def bot(player):
        def idle(view):
            dealt[player].append((view.seat, view.rack if game == "scrabble" else view.hand))
            return "pass" if game == "scrabble" else legal_moves(view)[0]

        return idle

    players = list(map(bot, range(seats)))
    result = selfplay(game, players, 2 * seats, paired=True, seed=1, options=SHORT[game])
    first, second = set(dealt[0][:seats]), set(dealt[0][seats:])
    assert (result.games, result.deals, first & second) == (2 * seats, 2, set())
    assert {seat for seat, _ in first} == set(range(seats))
    assert all((set(own[:seats]), set(own[seats:])) == (first, second) for own in dealt)


def test_a_seat_draws_the_same_tiles_whatever_the_other_plays():
    racks = []

    def exchanging(view):
        if view.turns in (2, 3):
            racks.append(view.rack)
        return Exchange(view.rack) if view.turns < 2 else "pass"

    def playing(pick):
        def bot(view):
            plays = [move for move in rank_moves(view, 50) if move.score]
            return pick(plays, key=lambda play: len(play.leave)).action if view.turns < 2 else "-"

        return bot

    for pick in (min, max):
        selfplay("scrabble", [exchanging, playing(pick)], 2, paired=True, seed=4)
    assert racks[:2] == racks[2:]
    assert racks[0] != racks[1]


def test_piles_hold_the_whole_bag_and_a_tile_put_back_is_as_likely_as_any():
    dealer, bag = PileDealer(1, 3), list(ENGLISH.full_bag)
    while bag:
        bag.remove(dealer.picker_for(len(bag) % 2, ())(bag))
    again = Counter()
    for seed in range(2000):
        pick = PileDealer(seed, 2).picker_for(0, ())
        again[pick("ABCD") == pick("ABCD")] += 1
    assert again[True] / 2000 == pytest.approx(1 / 4, abs=0.03)


def test_the_paired_error_is_that_of_each_deals_mean():
    # The first seat wins both games of one deal, and the first player both of the other.
    outcomes = [((30, 10), (0,)), ((30, 10), (0,)), ((50, 0), (0,)), ((0, 30), (1,))]
    paired, unpaired = summarise(outcomes, 1, 1, paired=True), summarise(outcomes, 1, 1, False)
    assert (paired.wins, paired.mean_scores) == ((3, 1), (30, 10))
    assert (paired.paired_win_rate_errors, paired.paired_score_errors) == ((0.25, 0.25), (10, 10))
    assert unpaired == replace(
        paired, deals=4, paired_win_rate_errors=None, paired_score_errors=None
    )


@pytest.mark.skipif(not COMPILED, reason="the engine plays these games by itself")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_experts_in_the_engine_cancel_exactly(seats):
    result = selfplay("scrabble", ["expert"] * seats, 5 * seats, paired=True, seed=1, threads=2)
    assert result.wins == pytest.approx((5,) * seats)
    assert max(result.paired_win_rate_errors) < 1e-9 < min(result.win_rate_errors)
    assert min(result.paired_score_errors) > 0


@pytest.mark.parametrize(
    ("games", "advice"), [(100, "try 99 or 102, not 100"), (2, "try 3, not 2")]
)
def test_a_count_that_would_leave_a_deal_unfinished_is_refused(games, advice):
    with pytest.raises(BadInput, match=advice):
        selfplay("scribble", ["easy"] * 3, games, paired=True)


def test_the_command_reports_the_paired_error_bar():
    arguments = "selfplay", "scribble", "--players", "easy,casual", "--games", 6, "--paired"
    arguments += "--seed", 2, "--threads", 1, "--set", "target=30"
    (result,), text = tilework(*arguments, "--json").json, tilework(*arguments).out.splitlines()
    assert (result["games"], result["deals"]) == (6, 3)
    assert text[0].startswith("6 games from 3 deals in")
    assert text[1].count("Paired ±") == 2
    errors = 100 * result["paired_win_rate_errors"][0], result["paired_score_errors"][0]
    assert text[2].split()[3::2] == [f"{error:.1f}" for error in errors]
