"""What the editions owe to Tilework: saving, checks on input, and racks that stay hidden."""

import random
from string import ascii_lowercase

import pytest

from tests.editions.positions import opening
from tests.tables import scrabble, scribble
from tilework.editions import BACKSPACE, ENTER, TAP, Environment, NewGameSettings, start
from tilework.editions.spectrum.display import GameDisplay
from tilework.errors import BadInput, StorageError
from tilework.store import Store
from tilework.table import Table
from tilework.words import Lexicon
from tilework.words.tiles import tile_set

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


def test_a_game_left_at_a_question_comes_back_to_it(bare, store):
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
    bare.machine.press("enter")  # before a tick has shown that move
    bare.see("Nothing was played.")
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


def test_a_resumed_word_comes_off_the_rack_only_once(bare, store):
    scrabble("BELNRRR", "DOGIIII", rules="1985", store=store).seat(0).act("8G BER")
    bare.start("spectrum", Table.open(store))
    bare.see("second thoughts", "LNRR")
    bare.do("n", "That makes 10.", "LNRR")
    bare.do(" ", "Take 3 tiles", "LNRR", "86 A")


def test_the_display_never_holds_a_hidden_rack(bare, monkeypatch):
    displays, catch_up = set(), GameDisplay.catch_up
    monkeypatch.setattr(GameDisplay, "catch_up", lambda self: (displays.add(self), catch_up(self)))
    bare.start("spectrum", scrabble("ACTUUUU", "DJKVWXZ"))
    (display,) = displays
    assert display.racks == ["???????", "???????"]
    bare.press(" ")
    assert display.racks == ["ACTUUUU", "???????"]
    bare.do(" hhhcat\nn", "That makes 10.")
    assert display.racks == ["????", "???????"]
    bare.do("   ", "Take 1 more tile")
    assert display.racks == ["??????", "???????"]
    bare.do("  ", "Bob! Over to you.")
    assert display.racks == ["???????", "DJKVWXZ"]


def test_any_of_five_objectors_can_be_named_or_the_objection_dropped(bare, monkeypatch):
    table = scribble(*["CATSE"] * 6, rules="listing", monkeypatch=monkeypatch)
    bare.start("teletext", table)
    bare.do("cat\ny", "Who objects?", "1 Bob", "2 Cy", "3 Di", "4 Ed", "5 Flo")
    bare.do("06n", "go?CAT", "Any objection?")
    assert table.view.history == ()
    bare.do("y5", "Fined 10", "when Flo")
    assert not bare.shows("Who objects?")


def test_a_challenge_can_be_dropped_before_anyone_is_named(bare):
    table = scrabble("ACTUUUU", "DJKVWXZ", "EEEEEEE", options={"challenge": "double"})
    bare.start("spectrum", table)
    bare.do("  hhhtac\nn", "Does anyone challenge TAC?")
    bare.do("y", "1 for Bob, 2 for Cy")
    bare.do("3", "Does anyone challenge TAC?")
    bare.press("y2")
    assert table.view.history[-1].message.fields["challenger"] == "Cy"


def test_tiles_of_two_letters_do_not_fit_the_spectrum():
    settings = NewGameSettings(lexicon=Lexicon("palabras", tile_set("spanish"), {}))
    with pytest.raises(BadInput, match="do not fit"):
        start("spectrum", settings, None)


def test_new_players_keep_the_rules_and_get_a_saved_game(bare, store, stack):
    stack("CATES")
    bare.start("teletext", Table.new("scribble", ["ANN"], rules="listing", options={"target": 5}))
    bare.do("cat\n  ", "ANN WINS!")
    bare.do("\nyn 1\nbob\n", "BOB - your hand")
    setup = Table.open(store).setup
    assert (setup.preset, setup.options.target) == ("listing", 5)
