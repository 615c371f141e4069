"""What the editions owe to Tilework: saving, checks on input, and racks that stay hidden."""

import random
from string import ascii_lowercase

import pytest

from tests.editions.positions import opening
from tilework.editions import BACKSPACE, ENTER, TAP, Environment, NewGameSettings, start
from tilework.errors import BadInput, StorageError
from tilework.store import Store
from tilework.table import Table

AT_ONCE = Environment(reduced_motion=True, launch=lambda job: job())
PHRASES = [[ENTER]] * 8 + [["p", ENTER], ["p", "7", ENTER], [*" hhh"], [*" vgh"]] * 2
ODD_KEYS = [*"yn*-7 é字\u0301\x1b\u202e", "f5", "", TAP, BACKSPACE]


@pytest.mark.parametrize(
    ("theme", "settings", "complaint"),
    [
        ("amstrad", NewGameSettings(), 'There is no edition "amstrad"'),
        ("spectrum", NewGameSettings(rules="tournament"), "has no clocks"),
        ("spectrum", NewGameSettings(position=opening("A/B")), "name its players"),
        ("teletext", NewGameSettings(rules="1985"), "1985"),
        ("teletext", NewGameSettings(options={"values": "Q100"}), "values up to 99"),
        ("teletext", NewGameSettings(list("ABCDEFG")), "6"),
    ],
)
def test_a_game_it_cannot_show_is_refused_before_the_title(store, theme, settings, complaint):
    with pytest.raises(BadInput, match=complaint):
        start(theme, settings, store)
    assert store.games() == []


def test_each_edition_shows_only_its_own_game():
    with pytest.raises(BadInput, match="Scribble's is teletext"):
        start("spectrum", Table.new("scribble", ["Ann"]), None)


def test_a_game_left_with_a_word_in_the_air_comes_back_to_the_question(bare, store):
    position = opening("ACTEEEE/DOGIIII")
    table = Table.new("scrabble", ["Ann", "Bob"], rules="1985", position=position, store=store)
    bare.start("spectrum", table)
    bare.do(" hhhcat\n", "second thoughts")
    bare.start("spectrum", Table.open(store))
    bare.see("second thoughts", "CAT")
    bare.do("n", "That makes 10.")
    bare.do("    ", "Score 10", "Bob! Over to you.")


def test_a_move_that_cannot_be_saved_is_explained_and_can_be_made_again(bare, store, monkeypatch):
    bare.start("teletext", Table.new("scribble", ["ANN"], store=store))

    def full_disk(*_arguments):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", full_disk)
        bare.do("\n", "The disk is full.")
    bare.do(" \n ", "Shuffles left: 5")


def test_a_move_made_elsewhere_is_not_played_over(bare, store):
    bare.start("teletext", Table.new("scribble", ["ANN", "BOB"], store=store))
    Table.open(store).seat(0).act("")
    bare.do("\n", "Nothing was played.")
    bare.do(" ", "BOB - your hand")
    assert store.games()[0].turns == 1


def test_a_paste_goes_only_into_a_line_and_never_ends_it(bare):
    bare.start("spectrum")
    bare.machine.paste("x\n\n")
    assert not bare.shows("SCRABBLE")
    bare.press(" \n")
    bare.machine.paste("Zoë\x1b\nBob\n")
    bare.see('"ZoëL"', "Give me a name of up to 7 letters.")


@pytest.mark.parametrize(
    ("theme", "settings"),
    [
        ("teletext", NewGameSettings(["bot:easy", "bot:beginner"], options={"target": 40})),
        ("spectrum", NewGameSettings(["bot:easy", "bot:casual"])),
    ],
)
def test_computers_alone_play_to_the_end(theme, settings):
    machine = start(theme, settings, None, AT_ONCE)
    for _ in range(2000):
        if machine.table and machine.table.finished:
            break
        machine.press(ENTER)
    assert machine.table.finished and max(machine.table.view.scores) >= 40


@pytest.mark.parametrize(
    ("theme", "rules"),
    [("teletext", "book"), ("teletext", "listing"), ("spectrum", "1985"), ("spectrum", "home")],
)
def test_no_keys_break_it(theme, rules):
    chance = random.Random(rules)
    settings = NewGameSettings(["字字字字字字字字字字", "[b]Bob\u0301"], rules, seed=1)
    machine = start(theme, settings, None, AT_ONCE)
    most_turns = 0
    for _ in range(600):
        if machine.finished:
            machine = start(theme, settings, None, AT_ONCE)
        for key in chance.choice([*PHRASES, *([key] for key in (*ascii_lowercase, *ODD_KEYS))]):
            machine.press(key)
        assert all("".join(cell.text for cell in row).isprintable() for row in machine.screen.cells)
        most_turns = max(most_turns, machine.table.view.turns if machine.table else 0)
    assert most_turns > 0
