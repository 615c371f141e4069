"""What Continue offers, and what is saved about where a game is played."""

import shutil
from pathlib import Path

import pytest

from tilework.errors import BadInput
from tilework.games.actions import Resign
from tilework.store import Store
from tilework.table import Table


def finish(table):
    table.seat(1).act(Resign())
    return table


def offered(store):
    return [game.id for game in store.to_continue()]


def test_a_match_is_offered_between_games_until_it_is_ended(store):
    first = finish(Table.new("scribble", "Ann,Bob", store=store))
    assert offered(store) == [first.id]
    second = finish(first.rematch())
    assert offered(store) == [second.id]
    store.end_match(second.id)
    assert offered(store) == []
    with pytest.raises(BadInput, match="no unfinished game"):
        store.summary()


def test_an_unfinished_game_comes_before_a_lone_result_but_not_before_a_later_match(store):
    unfinished = Table.new("scribble", "Cy,Di", store=store)
    first = finish(Table.new("scribble", "Ann,Bob", store=store))
    assert offered(store) == [unfinished.id, first.id]
    second = first.rematch()
    assert offered(store) == [second.id]
    finish(second)
    assert offered(store) == [second.id, unfinished.id]
    assert store.summary().id == second.id
    assert Table.open(store).id == unfinished.id


def test_computers_alone_are_not_offered_a_rematch(store):
    table = Table.new("scribble", "bot:club", options={"target": 20}, seed=1, store=store)
    table.play_computers()
    assert table.finished and offered(store) == []


def test_games_saved_in_format_1_are_in_no_edition_until_given_one(home):
    shutil.copytree(Path(__file__).parents[1] / "saves" / "format-1", home, dirs_exist_ok=True)
    before = (home / "games.sqlite3").read_bytes()
    with Store() as store:
        assert {game.edition for game in store.games()} == {None}
        store.set_edition(store.summary().id, "teletext")
    with Store() as store:
        assert store.summary().edition == "teletext"
    assert len((home / "games.sqlite3.format-1.backup").read_bytes()) == len(before)
