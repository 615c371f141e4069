import threading
from dataclasses import replace
from random import Random

import pytest

from tests.tables import move, scrabble
from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import COMPILED, analyser
from tilework.bots import Budget
from tilework.bots.scrabble import Champion, Expert
from tilework.games.actions import Resign
from tilework.games.scrabble import Pass, Play
from tilework.games.scrabble.scoring import lay_out
from tilework.study.positions import rank_moves
from tilework.table import Table
from tilework.words import Lexicon, load_lexicon

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, the champion is the expert")


def choice(table, lexicon=None, seconds=0.02, **budget):
    view = table.seat(table.view.turn).view
    return Champion(lexicon or table.lexicon).choose(view, Budget(Random(1), seconds, **budget))


def words_made(table, action):
    if not isinstance(action, Play):
        return set()
    return set(lay_out(table.view.board, action.tiles, table.view.tile_set).words)


def played_until(bag_size, seed, players=2, **details):
    table = Table.new("scrabble", ["Ann", "Bob", "Cy"][:players], seed=seed, **details)
    while table.view.bag_size > bag_size:
        seat = table.seat(table.view.turn)
        seat.act(Expert(table.lexicon).choose(seat.view, Budget()))
    return table


@pytest.mark.parametrize("rules", ["home", "tournament", "1985"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_finishes_a_game_under_every_preset(rules, seats):
    table = Table.new("scrabble", ["bot:champion"] * seats, rules=rules, seed=seats)
    table.limit_search(0.005, 1)
    table.play_computers()
    assert table.finished
    words = [word for turn in table.view.history for word in turn.words]
    assert words
    assert all(word in table.lexicon for word in words)


def test_it_makes_the_solved_move_where_the_expert_does_not():
    tables = (played_until(0, seed) for seed in range(20))
    views = ((table, table.seat(table.view.turn).view) for table in tables)

    def gain(view, action=None):
        solver = analyser.Analyser(view, load_lexicon())
        found = solver.solve(Effort(work=3_000_000, threads=1), action and solver.move_of(action))
        return found.spread_gain if found.proved else None

    table, view, best = next(
        (table, view, best)
        for table, view in views
        if (best := gain(view)) is not None
        and gain(view, Expert(table.lexicon).choose(view, Budget())) not in (None, best)
    )
    assert gain(view, choice(table, seconds=60)) == best


@pytest.mark.parametrize("bag_size", [60, 5, 0])
def test_it_avoids_offensive_words_at_every_stage(bag_size):
    table = played_until(bag_size, seed=2)
    assert bool(table.view.bag_size) == bool(bag_size)
    favourites = [one.action for one in rank_moves(table.seat(table.view.turn).view, 30)]
    words = frozenset().union(*(words_made(table, one) for one in [*favourites, choice(table)]))
    assert words
    assert words.isdisjoint(
        words_made(table, choice(table, replace(table.lexicon, offensive=words)))
    )


def test_it_plays_house_words():
    lexicon = Lexicon.from_words(["CAT", "CATS"]).with_house_words(["CATZ"], ["CATS"])
    table = scrabble("SZ", "VV", plays=["8H CAT"], bag="", lexicon=lexicon)
    assert words_made(table, choice(table)) == {"CATZ"}


@pytest.mark.parametrize(("passes", "expected"), [(1, Play), (3, Pass)])
def test_it_knows_when_a_pass_ends_a_home_game(passes, expected):
    # Bob's only play lets Ann out with her Z, though for less than she makes if he passes.
    lexicon = Lexicon.from_words(["CAT", "CATS", "CATZ", "SZ"])
    table = scrabble("Z", "SE", plays=["8H CAT"], bag="", lexicon=lexicon)
    move(table, *["pass"] * passes)
    assert isinstance(choice(table, seconds=60), expected)


@pytest.mark.parametrize("racks", ["hidden", "open"])
@pytest.mark.parametrize("bag_size", [5, 0])
def test_it_plays_on_after_a_third_player_leaves(bag_size, racks):
    table = played_until(bag_size, seed=1, players=3, options={"racks": racks})
    table.seat(table.view.after(table.view.turn)[0]).act(Resign())
    turns = len(table.view.history)
    table.seat(table.view.turn).act(choice(table))
    assert len(table.view.history) > turns


@pytest.mark.parametrize("bag_size", [60, 5, 0])
def test_once_stopped_it_answers_without_using_its_time(bag_size):
    table, stop = played_until(bag_size, seed=2), threading.Event()
    stop.set()
    assert words_made(table, choice(table, seconds=86_400, stop=stop))


def test_uncompiled_it_plays_as_the_expert(monkeypatch):
    monkeypatch.setattr(analyser, "COMPILED", False)
    table = played_until(5, seed=2)
    view = table.seat(table.view.turn).view
    assert choice(table, seconds=86_400) == Expert(load_lexicon()).choose(view, Budget())
