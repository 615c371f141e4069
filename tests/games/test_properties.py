"""Seeded whole games under random rules, with undo, disputes and resignations."""

from dataclasses import replace
from random import Random

import pytest

from tests.random_play import check, check_replay, play_out, random_table
from tilework import bots
from tilework.games.catalogue import GAMES
from tilework.games.log import Log
from tilework.games.players import computer
from tilework.store import Store
from tilework.table import Table


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES)
def test_tiles_and_points_are_conserved_and_the_game_ends(game, seed):
    table, random, clock = random_table(game, seed)
    for _ in play_out(table, random, clock):
        check(table)
    assert table.finished
    check_replay(table)


@pytest.mark.parametrize("seed", range(100, 104))
@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_replays_to_the_same_views(game, seed):
    with Store() as store:
        table, random, clock = random_table(game, seed, store)
        seats = [None, *range(len(table.view.players))]
        for step, _ in enumerate(play_out(table, random, clock)):
            if step.bit_count() == 1 or table.finished:
                log = store.load(table.id).log
                for seat in seats:
                    assert GAMES[game].view(log.state, seat) == table.seat(seat).view
        assert Table.open(store, table.id).entries == table.entries


def with_hidden_tiles_moved(state, seat, random):
    others = [other for other in range(len(state.racks)) if other != seat]
    hidden = [*state.bag, *(tile for other in others for tile in state.racks[other])]
    random.shuffle(hidden)
    racks = list(state.racks)
    for other in others:
        racks[other] = state.tile_set.sorted(hidden.pop() for _ in racks[other])
    return replace(state, racks=tuple(racks), bag=state.tile_set.sorted(hidden), drawn=())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_moving_the_hidden_tiles_changes_no_view_and_no_choice(players):
    rules, random = GAMES["scrabble"], Random(players)
    table = Table.new("scrabble", ["bot:easy"] * players, rules="tournament", seed=players)
    differences = 0
    while not table.finished:
        state, seat = Log(rules, table.setup, table.entries).state, table.view.mover
        moved = with_hidden_tiles_moved(state, seat, random)
        differences += moved.racks != state.racks
        assert rules.view(with_hidden_tiles_moved(state, None, random), None) == table.view
        views = rules.view(state, seat), rules.view(moved, seat)
        assert vars(views[0]) == vars(views[1])
        for level in ("beginner", "casual", "expert"):
            bot = bots.make_bot("scrabble", computer(level), table.lexicon)
            first, second = (bot.choose(view, bots.Budget(Random(7))) for view in views)
            assert first == second
        table.play_computer()
    assert differences > 10


def test_an_exchange_tells_the_others_only_how_many():
    table = Table.new("scrabble", ["Ann", "Bob"], seed=4)
    twin = Table.new("scrabble", ["Ann", "Bob"], seed=4)
    tiles = table.seat(0).view.rack
    assert tiles[0] != tiles[-1]
    table.seat(0).act(f"-{tiles[0]}")
    twin.seat(0).act(f"-{tiles[-1]}")
    assert table.seat(1).snapshot() == twin.seat(1).snapshot()
    assert table.view.history[-1].text == "Ann exchanged 1 tile."


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_game(game):
    first, second, other = (Table.new(game, ["bot:easy"] * 2, seed=seed) for seed in (5, 5, 6))
    for table in (first, second, other):
        table.play_computers()
    assert first.entries == second.entries != other.entries
