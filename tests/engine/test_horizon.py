"""The chance of winning where a rollout stops, and the error of a simulated chance."""

from dataclasses import replace

import pytest

from tests.engine.positions import board_with, position
from tilework.engine import COMPILED, EXCHANGE, model_error, simulate
from tilework.engine.simulation import chance_model
from tilework.errors import StorageError

WHERE = position(f"{board_with(7, 3, 'GRAZED')} EIIOTUW/ 20/38 0")
compiled = pytest.mark.skipif(not COMPILED, reason="simulation needs the compiled engine")


def seated(players, lead=0):
    others = players - 1
    return replace(
        WHERE,
        bag_size=len(WHERE.unseen) - 7 * others,
        rack_sizes=(7,) * others,
        scores=(300 + lead, *[300] * others),
    )


@compiled
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_chance_rises_with_the_lead_and_the_spread_keeps_step(engine, players):
    leads = [-3000, -200, -60, 0, 60, 200, 3000]
    moves = [engine.best(seated(players))]
    found = [
        simulate(engine, seated(players, lead), moves, rollouts=8, threads=1).estimates[0]
        for lead in leads
    ]
    chances = [one.win_chance for one in found]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[-1]) == pytest.approx((0, 1), abs=1e-6)
    gains = [one.spread - lead for one, lead in zip(found, leads, strict=True)]
    assert gains == pytest.approx([gains[0]] * len(leads))


@compiled
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("lead", [-150, 10, 150])
def test_the_engine_and_the_fit_compute_the_same_chance(engine, players, lead):
    np = pytest.importorskip("numpy")
    pytest.importorskip("scipy")
    from tools.win_chance.model import Outcomes, predict

    where = seated(players, lead)
    swap = next(move for move in engine.moves(where) if move.kind == EXCHANGE and move.leave)
    leave = engine.prepare(where).leave_points(swap)
    # GRAZED took no blank or S, one of four dear tiles and two of 42 vowels. Its 11 lanes are
    # the rows and columns that it is in or beside.
    facts = [1, 2 - 94 * 0.02, 4 - 94 * 0.04, 3 - 94 * 0.04, 40 - 94 * 0.42, 11, leave]
    others = [0] * (players - 1)
    seen = Outcomes(*(np.array([row]) for row in (facts, [*others, lead], [*others, leave], [])))
    rows = np.frombuffer(chance_model.shipped_model().weights[players])
    chances, _ = predict(rows.reshape(-1, 7 + 9 * players)[5 + where.bag_size], seen)
    (found,) = simulate(engine, where, [swap], rollouts=2, plies=0, threads=1).estimates
    assert found.win_chance == pytest.approx(chances[0, -1], abs=1e-4)


@compiled
@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_shipped_weights_foretell_fresh_games(engine, players):
    np = pytest.importorskip("numpy")
    pytest.importorskip("scipy")
    from tilework.engine.simulation.outcomes import sample_outcomes
    from tools.win_chance.model import by_stage, predict

    rows = np.frombuffer(chance_model.shipped_model().weights[players])
    rows = rows.reshape(-1, 7 + 9 * players)
    stages = by_stage(sample_outcomes(engine, players, range(10**9, 10**9 + 4000)), players)
    chances = np.vstack([predict(rows[stage], one)[0] for stage, one in stages.items()])
    wins = np.vstack([one.wins for one in stages.values()])
    for low, high in (0, 0.2), (0.2, 0.5), (0.5, 0.8), (0.8, 1):
        given = (low < chances) & (chances <= high)
        assert wins[given].mean() == pytest.approx(chances[given].mean(), abs=0.04)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("bag_size", [0, 1, 5, 30, 86, 200])
def test_the_model_error_is_greatest_for_an_even_chance_and_never_zero(players, bag_size):
    where = replace(seated(players), bag_size=bag_size)
    lost, poor, even, good, won = (model_error(where, one) for one in (0, 0.1, 0.5, 0.9, 1))
    assert 0 < lost < poor < even < 0.25
    assert (good, won) == pytest.approx((poor, lost))


def test_a_late_chance_is_less_sure_than_an_early_one():
    assert model_error(replace(WHERE, bag_size=3), 0.5) > 2 * model_error(WHERE, 0.5)


def test_values_run_straight_between_knots_and_level_beyond_them():
    knots = [[2, 10, 0], [6, 30, 8]]
    found = [chance_model.interpolate(knots, at) for at in (0, 2, 3, 6, 9)]
    assert found == [[10, 0], [10, 0], [15, 2], [30, 8], [30, 8]]


def test_a_damaged_file_is_named(monkeypatch, tmp_path):
    (tmp_path / "english.chances").write_text('{"2": {"weig')
    monkeypatch.setattr(chance_model, "SHIPPED_CHANCES", tmp_path / "english.chances")
    with pytest.raises(StorageError, match=r"english\.chances is missing or damaged"):
        chance_model.shipped_model.__wrapped__()
