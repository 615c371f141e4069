"""Everything that John Leary's Scrabble did, by the same keys in both fronts."""

from tests.editions.positions import ending_table, opening
from tilework.table import Table

BEEP = [523]
RED, BLUE, CYAN, YELLOW = "#d70000", "#0000d7", "#00d7d7", "#d7d700"
WHITE, BLACK = "#d7d7d7", "#000000"
CENTRE = 11, 11


def test_from_the_title_to_a_first_word(front, stack):
    front.start("spectrum")
    assert not front.shows("SCRABBLE"), "the pattern is swept out first"
    assert front.colours(9, 16) <= {WHITE, RED, BLUE} and front.colours(4, 16) == {WHITE}
    front.wait(2)
    front.see("SCRABBLE")
    assert front.colours(4, 16) & {RED, BLUE}
    front.wait(8.3)
    front.see("The screen is our board")
    front.hear_nothing()

    front.do("x\n", "Give me a name")
    front.hear(BEEP)
    front.do("\n", "I need at least one name!")
    front.do(" Annabelle\n", "That name is too long!")
    front.do(" Ann\nBob\n\n", "Ann Bob", "Shall I play too?")
    front.do("n", "Shall we draw tiles")

    stack("MM ?A  TA?CEEO BBDDFFG")
    front.do("Y", "Ann! Any key draws your tile.")
    front.do("  ", "Ann drew M. Bob drew M.", "A tie!")
    front.do("   ", "Ann drew *. Bob drew A.", "Bob goes 1st. Ann goes 2nd.")
    front.do("\n", "HERE COMES GAME 1", "A * is a blank")

    front.do("\n", "Bob! Take 7 tiles", "ABCDEFGHIJKLMNO", "100 A")
    front.do(" ", "Take 6 more tiles", "99 A")
    front.hear(BEEP)
    front.do(" " * 13, "*ACEEOT", "BBDDFFG", "86 A", "Bob! Over to you.")
    squares = {(4, 4): {BLUE, WHITE}, (5, 5): {RED, WHITE}, (4, 7): {RED}, (5, 9): {BLUE}}
    assert all(colours <= front.colours(*at) for at, colours in squares.items())
    assert front.colours(7, 21) == {CYAN, BLACK}
    front.see_flashing(6, 21)

    front.see("2 double letter 2 double word 3 triple letter 3 triple word")
    front.wait(5.3)
    front.see("*ABCDEFGHIJKLMNOPQRSTUVWXYZ 0 1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10")

    front.do(" HHHcat\n", "second thoughts?", "CAT")
    front.see_flashing(*CENTRE)
    front.do("Y", "Bob! Over to you.")
    assert not front.shows("CAT") and RED in front.colours(*CENTRE)

    front.do(" hhh*oo\n", "Your rack has only 1 O")
    front.do("  hhhca*\n", "Which letter is the * to be?")
    front.do("7\n", "A blank stands for one letter!")
    front.do(" P\nn", "CAp CAp That makes 8.")
    front.do(" ", "Score 8", "Take 3 tiles")
    front.do("   ", "Ann! Over to you.", "83 A")
    assert front.store.games()[0].scores == (0, 8)


def test_refusals_scoring_and_exchanges(front, stack):
    start = opening("AEINRST/DEOORTW")
    table = Table.new("scrabble", ["Ann", "Bob"], rules="1985", position=start, store=front.store)
    front.start("spectrum", table)
    front.do(" hp", "The rows run from A to O!")
    front.do(" h1", "The columns run from A to O!")
    front.do(" ha\n", "Ann! The first word needs at least two letters.")
    front.wait(1.5)
    front.see("Over to you.")
    front.do(" hhhzoo\n", "Your rack has no Z.")
    front.do("  haaant\n", "must cover the centre square, HH.")

    stack("AAEEIIU")
    front.do("  hhhretains\n ", "RETAIINS RETAIINS")
    front.see("That makes 66, with the bonus.")
    front.do(" " * 8, "Score 66", "AAEEIIU", "Bob! Over to you.")
    front.do(" vmnword\n", "The word runs off the board.")
    front.do("  haaword\n", "The word must join the tiles on the board.")

    # Down from the row above, stepping over the E of RETAINS.
    stack("LM")
    front.do("  vgidw\n ", "DDEWW That makes 13.")
    front.do("   ", "Score 13", "ELMOORT", "Ann! Over to you.")

    stack("BCDFGHJ")
    front.do("P", "Which tiles go back", "7 means all")
    front.do("7\n" + " " * 7, "BCDFGHJ", "Bob! Over to you.")
    # Two cross words: AT and IO, each read down.
    stack("QZ")
    front.do(" hikto\n ", "TO AT IO That makes 6.")
    stack("KX")
    front.do("   pbc\n  ", "DFGHJKX", "Bob! Over to you.")


def test_going_out_the_scoreboard_and_the_three_questions(front, stack):
    front.start("spectrum", ending_table(front.store, ["Ann", "Bob"], "QZ/S", "100/290"))
    front.do("p hhks\n ", "CATS That makes 6.")
    front.do(" ", "Bob has no tiles left! The rest lose what they hold", "Score 100", "Score 296")
    front.do(" ", "Score 80")
    front.hear(BEEP)
    front.do("  \n", "Score 316", "A GREAT GAME, Bob! The game is yours, with 316.")
    front.do("\n", "Totals after Game 1", "1 80 316", "Total 80 316")
    assert front.colours(22, 10) == {YELLOW}
    front.do("\n", "Another game?")
    front.do("Y", "With the same people?")
    front.do("y", "In the same order?")
    front.do("n", "Shall we draw tiles")
    stack("AZ  AAAEEEI IIOOOUU")
    front.do("y", "Any key draws")
    front.do("  ", "Bob goes 1st.")
    front.do("\n", "HERE COMES GAME 2")

    front.do("\n" + " " * 14 + "p\np", "This pass would end the game. Are you sure?")
    front.do("y", "Nobody scored for a whole round. The tiles you hold come off your scores.")
    front.do("   \n", "Score -7", "All square, so there is no winner!")
    front.do("\n", "1 80 316 2 -7 -7", "Total 73 309")
    front.do("\nn ", "COME BACK SOON")
    front.press("\n")
    front.see_it_leave()


def test_joint_winners_and_a_fresh_start_for_four(front, stack):
    table = ending_table(front.store, ["Ann Lee", "Bob", "Cy"], "E/I/Q", "150/150/150")
    front.start("spectrum", table)
    front.do("pppy    \n", "Well played, Ann and Bob! You share the game, with 149.")
    front.do("\n\nyn ", "The screen is our board")
    front.do("\nAnn\nBob\nCy\nDi\n", "Shall we draw tiles")
    stack("A?ZM")
    front.do("y", "Any key draws")
    front.do("    ", "Cy goes 1st. Di goes 2nd. Ann goes 3rd. Bob goes 4th.")
    front.do("\n", "HERE COMES GAME 1")


def test_the_computer_plays_and_asks_for_objections_under_reduced_motion(front, stack):
    front.start("spectrum", reduced_motion=True)
    front.wait(60)
    front.see("SCRABBLE", "Any key goes on.")
    front.do(" \nAnn\n\n", "Ann T/S2068", "How well shall I play?")
    stack("BBDDFFG AEINRST")
    front.do("5n", "T/S2068 goes 2nd.")
    front.do("\n\n" + " " * 7 + "p\n", "Does anyone object to")
    assert front.shows("x letter", "*ABCDEFGHIJKLMNOPQRSTUVWXYZ"), "both strips, held still"
    first = Table.open(front.store).view.question.words[0]
    front.see(f"object to {first}?")
    front.do("y", "Very well, I take it back.")
    front.do(" ", "Does anyone object to")
    assert not front.shows(f"object to {first}?")
    front.do("n", "with the bonus")
    front.do(" ", "Ann! Over to you.")
    assert front.store.games()[0].scores[1] > 60
