"""Everything that Scribble did on the BBC Micro, by the same keys in both fronts."""

from tests.editions.fronts import squeezed
from tilework.table import Table

BELL = [523]
WARBLE = [191, 527] * 20
BOING = [521, 133, 135, 137, 139, 141, 143, 145, 148, 150, 152, 154, 156, 158, 161, 163]
RED, GREEN, YELLOW, BLUE = "#ff0000", "#00ff00", "#ffff00", "#0000ff"
MAGENTA, CYAN, WHITE, BLACK = "#ff00ff", "#00ffff", "#ffffff", "#000000"


def test_from_the_title_through_every_kind_of_turn(front, stack):
    front.start("teletext")
    stack("CATES DOGXV FI*FUEA")
    front.see("A WORD GAME BY COMPUTER", "SCRIBBLE")
    assert sum(map(str.isupper, squeezed(front.text()))) > 100
    scattered = {colour for column in range(2, 20) for colour in front.colours(4, column)}
    assert len(scattered - {BLACK, WHITE}) >= 2

    front.do("x", "How many to play (1-6)")
    front.press("07\n")
    assert not front.shows("RETURN goes on")
    front.do("1", "You can have the pool shuffled 6 times.")
    for count, often in zip(
        "34562", ("3 times", "2 times", "2 times", "just once", "4 times"), strict=True
    ):
        front.do(count, f"Each of you can have the pool shuffled {often}.")
    front.do("\nanm\bn\nbob", "Player 1", "?ANN", "Player 2", "?BOB")
    front.hear_nothing()

    front.do("\n", "ANN - your hand", "C A T E S 3 1 2 1 2 (9)", "F I * F U E A", "4 1 0 4 2 1 1")
    front.hear(BELL)
    frames = {(0, 5): RED, (7, 5): YELLOW, (14, 5): BLUE, (7, 25): GREEN, (4, 3): CYAN}
    assert {at: front.colours(*at) - {BLACK} for at in frames} == {
        at: {colour} for at, colour in frames.items()
    }

    stack("B")
    front.do("*\n", "C A T E S * 3 1 2 1 2 0 (9)", "F I B F U E A")
    front.hear_nothing()
    front.do("z", "BOB - your hand", "Shuffles left: 4", "go?Z")
    front.press("\b")
    front.hear(BELL)

    stack("LMNOPRS")
    front.do("\n", "L M N O P R S")
    front.wait(4.9)
    assert front.shows("BOB - your hand")
    front.wait(0.2)
    front.see("ANN - your hand")

    front.do("tsc\n", "go?TSC", "Any objection?")
    front.do("xy", "Fined 10", "ANN -10")
    front.do(" ", "ANN - your hand", "C A T E S *")

    # 9 for letters and 16 for length, less 3 for the joker left. An objection to a real word fails.
    front.do("caste\n", "Any objection?")
    front.do("y", "Scores 22", "it stands", "ANN 12")
    front.hear(WARBLE)
    assert MAGENTA in front.colours(18, 3)
    front.do(" ", "ANN - your hand now holds * 0 (0)")
    front.do(" go\nn", "Scores -5", "BOB -5")
    front.hear(WARBLE)
    assert front.store.games()[0].scores == (12, -5)


def test_the_four_refusals_and_the_way_out_of_a_full_hand(front, stack):
    stack("BCDDF GJKLLVX GGGGGGG")
    table = Table.new("scribble", ["ANN"], options={"shuffles": 0}, store=front.store)
    for letter in "GJKLLVX":
        table.seat(0).act(letter)
    front.start("teletext", table)
    front.see("B C D D F G J K L L V X", "-X would discard")
    refusals = {
        "q\n": "There is no Q in the pool.",
        "g\n": "Your hand is full",
        "dog\n": "Your hand cannot make DOG",
        "\n": "You have no shuffles left.",
    }
    for keys, reason in refusals.items():
        front.do(keys, reason)
        front.hear(BOING)
        assert RED in front.colours(17, 3)
        front.press(" ")
        front.hear(BELL)
        assert not front.shows(reason)
    front.do("-x\n", "B C D D F G J K L L V 5 3")


def test_by_the_listing_to_a_flashing_winner_and_a_rematch(front, stack):
    front.start("teletext")
    stack("*UI*E")
    front.see("SCRIBBLE")
    front.wait(5)
    front.see("How many")
    front.do("l1", "shuffled at will", "By the listing")
    front.do("\n\n", "PLAYER 1 - your hand")
    front.do("quiz\n", "Scores 29")
    table = Table.open(front.store)
    assert table.setup.preset == "listing"

    stack("QUIZZ AAAAA AAAAAAA")
    values = {"values": "Q99,Z42"}  # 99+2+1+42+42 and 16 for length, less nothing
    table = Table.new(
        "scribble", ["ANN", "BOB"], rules="listing", options=values, store=front.store
    )
    front.start("teletext", table)
    front.do("quizz\nn", "Scores 202")
    front.do("  ", "ANN WINS!")
    front.see_flashing(19, 23)
    front.do("\n", "ANN 202 202", "Another game")
    front.do("yyy", "ANN - your hand", "ANN 0")
    assert [game.finished for game in front.store.games()] == [False, True, False]
    front.press_named("escape")
    front.see_it_leave()


def test_a_computer_plays_and_reduced_motion_waits_for_a_key(front, stack):
    front.start("teletext", reduced_motion=True)
    stack("CATES DOGXV FI*FUEA")
    front.wait(60)
    front.see("SCRIBBLE", "Any key goes on.")
    front.do(" 2\nann\nbot:wizard\n", 'There is no level "WIZARD"')
    front.do(" bot:beginner\n", "ANN - your hand", "Beginner bot")
    front.do("tsc\n", "Fined 10")
    front.do(" f\n ", "Beginner bot - your hand", "Any key goes on.")
    assert front.store.games()[0].turns == 2
