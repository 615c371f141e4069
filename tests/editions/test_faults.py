"""What the two listings got wrong stays right. These need no front."""

import pytest

from tests.editions.positions import ending_table, opening
from tests.tables import board_of
from tilework.editions import Environment, NewGameSettings, start
from tilework.editions.spectrum.turns import counted_letters
from tilework.games.scrabble import Board
from tilework.table import Table

NAMES = ["Ann", "Bob", "Cy", "Di"]


def leary(bare, racks):
    table = Table.new("scrabble", NAMES[:2], rules="1985", position=opening(racks))
    bare.start("spectrum", table)
    return table


def test_scribble_survives_any_number_of_slips(bare, stack):
    stack("C*TES DOGXV")
    bare.start("teletext", Table.new("scribble", ["ANN", "BOB"], rules="listing"))
    for _ in range(12):
        bare.do("dog\n", "cannot make DOG")
        bare.press(" ")
    bare.do("cat,s\n", "go?CAT,S")
    bare.do(" c*t\n", "go?C*T")
    assert bare.machine.table.view.history == ()
    bare.do(" cat\nN", "Scores 8")


def test_a_shorter_score_leaves_no_old_digits(bare, stack):
    stack("CATES DOGXV")
    bare.start("teletext", Table.new("scribble", ["ANN", "BOB"], rules="listing"))
    bare.do("cat\ny", "ANN -10")
    bare.do(" cat\nn", "Scores 8")
    assert bare.machine.screen.lines()[10].split()[-2:] == ["ANN", "-2"]


def test_the_shuffle_allowance_is_counted(bare):
    bare.start("teletext", Table.new("scribble", ["ANN"]))
    bare.do("\n " * 6, "Shuffles left: 0")
    bare.do("\n", "You have no shuffles left.")


def test_the_first_deal_differs_each_time():
    def first_deal():
        machine = start(
            "teletext", NewGameSettings(["ANN"]), None, Environment(launch=lambda job: job())
        )
        for key in (" ", "enter"):
            machine.press(key)
        return machine.table.view.hands, machine.table.view.pool

    assert first_deal() != first_deal()


@pytest.mark.parametrize(
    ("racks", "announced"),
    [
        ("S/QZ", (130, 80)),
        ("S/QZ/AEK/AEIOUST", (144, 80, 93, 93)),
        ("QZ/S", (80, 130)),
        ("AEIOUST/S", (93, 117)),
        ("QZ/AEK/S", (80, 93, 137)),
        ("QZ/AEK/X/S", (80, 93, 92, 145)),
    ],
)
def test_the_final_adjustment_is_the_one_announced(bare, racks, announced):
    held = racks.split("/")
    scores = "/".join("104" if rack == "S" else "100" for rack in held)
    bare.start("spectrum", ending_table(None, NAMES[: len(held)], racks, scores))
    # A lone S entered as running down is still counted once: 6, and not 7.
    bare.do("p" * held.index("S") + " vhks\nn", "That makes 6.")
    bare.press(" " * (2 + len(held)))
    bare.see(*(f"Score {score}" for score in announced))
    assert bare.machine.table.view.scores == announced


def test_the_rack_is_checked_straight_after_a_pass(bare):
    leary(bare, "AAAAAAA/EEEEEEE")
    bare.do("p\n hhhzq\n", "Your rack has no Z.")


def test_no_new_tiles_is_no_play(bare):
    bare.start("spectrum", ending_table(None, NAMES[:2], "S/Q", "0/0"))
    bare.do(" hhh\n", "A play needs at least one new tile.")


def test_stepping_over_tiles_cannot_leave_the_board(bare):
    bare.start("spectrum", ending_table(None, NAMES[:2], "S/Q", "0/0"))
    bare.do(" haas\n", "The word runs off the board.")


def test_an_exchange_from_a_small_bag_refills_the_rack(bare):
    table = ending_table(None, NAMES[:2], "AEIOUST/Q", "0/0", bag="XZ")
    bare.start("spectrum", table)
    bare.do("p7\n" + " " * 7, "Bob! Over to you.")
    assert (table.view.rack_sizes, table.view.bag_size) == ((7, 1), 2)


def test_a_word_taken_back_does_not_clear_the_passes(bare):
    leary(bare, "AAAAAAA/ACTEEEE")
    bare.do("p\n hhhcat\nyp", "This pass would end the game.")


def test_the_same_order_is_the_drawn_one_for_more_than_ten_games(bare, stack):
    stack("AZ")
    table = Table.new("scrabble", ["Sam", "Sam"], rules="1985", draw=True, store=bare.store)
    bare.start("spectrum", table)
    for game in range(1, 13):
        bare.do("p\npy   \n\n", f"Totals after Game {game}")
        board = bare.machine.table.scoreboard()
        bare.see("Sam 2", "Total {} {}".format(*board.totals))
        assert bare.machine.table.view.order == (1, 0)
        rows = [line.split()[0] for line in bare.machine.screen.lines()[7:17] if line[:4].strip()]
        assert rows[: min(game, 10)] == [str(n) for n in range(1, game + 1)][-10:]
        bare.press("\nyyy\n" + " " * 14)


def test_a_long_count_fits_the_message_rows():
    board = Board((*"OXYPHENBUTAZONE", *[""] * 210))
    new = [(0, column) for column in (0, 1, 3, 6, 7, 11, 14)]
    assert counted_letters(board, new, 96) == "OXYPPHENBUTAZZONEx27"


def test_a_premium_under_an_old_tile_is_not_counted_again():
    assert counted_letters(board_of("8H CATS"), [(7, 10)], 96) == "CATS"
