import statistics
from dataclasses import replace
from threading import Event

import pytest

from tests.engine.positions import board_with, codes, position
from tests.engine.test_replies import rack_of
from tilework.engine import COMPILED, LastTurn, sample_replies, simulate
from tilework.engine.simulation import deals
from tilework.errors import BadInput

pytestmark = pytest.mark.skipif(not COMPILED, reason="inference needs the compiled engine")


def after_opening(word, score, **changes):
    played = LastTurn(0, tuple(range(7 * 15 + 7, 7 * 15 + 7 + len(word))), score)
    cgp = f"{board_with(7, 7, word)} AAEILRU/ 0/{score} 0"
    return position(cgp, **{"last_turns": (played,)} | changes)


def racks_dealt(engine, where, count=300):
    return list(map(rack_of, sample_replies(engine, where, engine.moves(where)[-1], count)))


def share_with(tile, racks):
    return statistics.mean(codes(tile) in rack for rack in racks)


def leaves_inferred(engine, where, opponent, count=200):
    rows, period = deals.plan_deals(engine, where, count)
    seats, size = len(where.rack_sizes), len(rows) // period
    for start in range(0, len(rows), size):
        row = rows[start : start + size]
        assert sorted(row[seats:]) == sorted(where.unseen)
        yield row[seats + sum(row[:opponent]) :][: row[opponent]]


def test_a_tile_that_would_have_made_a_better_play_was_not_kept(engine):
    where = after_opening("JOKE", 30)  # with a Y, JOKEY
    kept = list(leaves_inferred(engine, where, 0, 2000))
    assert {len(leave) for leave in kept} == {3}
    # It remains possible, since the player may have missed the word.
    assert 0 < share_with("Y", kept) < 0.25 * 2 * 3 / len(where.unseen)


@pytest.mark.parametrize(
    "where",
    [
        after_opening("UH", 10),
        position(f"{board_with(7, 7, 'CAT')} AAEILRU/ 10/0 1", last_turns=(LastTurn(0, (), 0, 3),)),
    ],
)
def test_a_player_who_gives_up_points_has_kept_good_tiles(engine, where):
    def reply(where):
        return statistics.mean(m.equity for m in sample_replies(engine, where, passing, 600))

    passing = engine.moves(where)[-1]
    assert reply(where) > reply(where.with_random_racks()) + 1.5


@pytest.mark.parametrize(
    "where",
    [after_opening("QUIZ", 0), after_opening("QUIZ", 44, last_turns=())],
    ids=["no rack explains the play", "nobody saw it"],
)
def test_with_no_turn_to_go_by_good_tiles_are_likelier_and_any_is_possible(engine, where):
    kept = list(leaves_inferred(engine, where, 0, 2000))
    assert {len(leave) for leave in kept} == {3}
    assert set(b"".join(kept)) == set(where.unseen)
    by_chance = 2 * 3 / len(where.unseen)  # there are two of each
    assert 1.5 * by_chance < share_with("?", kept) < 2.5 * by_chance
    assert 0.4 * by_chance < share_with("W", kept) < 0.9 * by_chance


def test_an_opponent_who_has_kept_nothing_is_dealt_a_random_rack(engine):
    yet_to_move = after_opening("QUIZ", 0, last_turns=())
    for where in yet_to_move, after_opening("QUIXOTE", 120):
        assert deals.plan_deals(engine, where, 100).period == 0


def test_known_tiles_are_part_of_the_leave(engine):
    where = after_opening("QUIT", 26, known=(codes("VW"),))
    assert {len(leave) for leave in leaves_inferred(engine, where, 0)} == {3}
    racks = racks_dealt(engine, where, 40)
    assert share_with("V", racks) == share_with("W", racks) == 1


def test_each_opponent_is_judged_on_the_board_that_they_saw(engine):
    where = after_opening("QUITS", 0)
    where = replace(
        where,
        bag_size=where.bag_size - 14,
        rack_sizes=(7, 7, 7),
        scores=(0, 26, 0, 14),
        last_turns=(LastTurn(2, (116,), 14), LastTurn(0, (112, 113, 114, 115), 26)),
    )
    sizes = [{len(leave) for leave in leaves_inferred(engine, where, n)} for n in range(3)]
    assert sizes == [{3}, {0}, {6}]
    alone = simulate(engine, where, 3, rollouts=300, threads=1)
    assert simulate(engine, where, 3, rollouts=300, threads=3) == alone


def test_it_is_paid_for_once_and_what_is_kept_changes_no_answer(engine, monkeypatch):
    where = after_opening("VEX", 26)
    first = simulate(engine, where, 3, rollouts=600)
    simulate(engine, where, 3, rollouts=1200)
    monkeypatch.delattr(deals, "LeaveSampler")
    assert simulate(engine, where, 3, rollouts=600) == first
    assert len(racks_dealt(engine, where, 60)) == 60


def test_it_stops_with_the_simulation(engine, monkeypatch):
    stop = Event()
    stop.set()
    monkeypatch.delattr(deals, "_inferred_row")
    assert simulate(engine, after_opening("JOY", 26), 3, seconds=100, stop=stop).rollouts == 6


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ([LastTurn(1, (112,), 5)], "different opponent"),
        ([LastTurn(0, (112,), 5), LastTurn(0, (113,), 5)], "different opponent"),
        ([LastTurn(0, (0,), 5)], "on the board"),
        ([LastTurn(0, (112, 112), 5)], "on the board"),
        ([LastTurn(0)], "1 to 7 tiles"),
        ([LastTurn(0, exchanged=8)], "1 to 7 tiles"),
        ([LastTurn(0, (112,), 5, 2)], "1 to 7 tiles"),
        ([LastTurn(0, (112,), 2**40)], "cannot score"),
    ],
)
def test_a_last_turn_that_cannot_be_is_refused(engine, turns, cause):
    with pytest.raises(BadInput, match=cause):
        simulate(engine, after_opening("CAT", 10, last_turns=tuple(turns)))
