"""Laying tiles by arrows and typing, as a line, and with the mouse."""

import pytest
from textual import events

from tests.terminal.user import CAT, scrabble
from tilework.words import Lexicon, tile_set

pytestmark = pytest.mark.anyio


async def test_the_score_or_the_refusal_shows_as_tiles_are_typed():
    async with scrabble("ACDEOTX") as user:
        await user.press("left", "c", "a", "t")
        await user.sees("CAT for 10 points")
        assert user.rack == "· · D E O · X"

        await user.press("x", "enter")
        await user.sees("CATX is not in the word list.", "Press / to look CATX up")
        assert (user.moves, user.rack) == ([], "· · D E O · ·")

        await user.press("backspace", "z")
        await user.sees("CAT for 10 points", "Your rack has no Z")
        await user.press("enter")
        await user.sees("Ann played 8G CAT for 10.", "CAT: (noun)")


async def test_every_way_of_writing_a_move():
    ways = {
        "8g cat": "CAT for 10 points",
        "8G CAT": "CAT for 10 points",
        "h7 cat": "CAT for 10 points",
        "8g cAT": "CAT for 4 points",
        "Cat": "CAT for 4 points",
        "CAT": "CAT for 10 points",
        "cab": "CAB for 8 points",
        "1a cat": "centre",
        "8z cat": "is not a square",
        "exchange ox": "Enter exchanges 2 tiles.",
        "-?x": "Enter exchanges 2 tiles.",
    }
    async with scrabble("?ACEOTX") as user:
        for typed, answer in ways.items():
            await user.type(typed)
            await user.sees(answer)
            await user.press("escape")
            await user.sees("Ann to play")
        user.app.post_message(events.Paste("h7 cat\n"))
        await user.sees("› h7 cat")
        await user.press("enter")
        assert user.moves == ["H7 CAT"]


@pytest.mark.parametrize("typed", ["bd", "bad"])
async def test_letters_on_the_board_may_be_typed_or_skipped(typed):
    async with scrabble("ABDEIOU", CAT) as user:
        await user.type(f"h7\n{typed}\n")
        await user.until(lambda: user.moves == ["H7 B(A)D"])


async def test_clicking_squares_and_tiles():
    async with scrabble("?ACDOUX") as user:
        await user.click(user.square("H7"))
        await user.click(user.square("H7"))
        await user.sees("↓")
        for face in "CAX":
            await user.click(user.tile(face))
        await user.click(user.square("H9"))
        await user.click(user.tile("?"))
        await user.sees("The blank is…")
        await user.press("t")
        await user.click("Enter Play")
        assert user.moves == ["H7 CAt"]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (170, 52)])
async def test_dragging_tiles(size):
    async with scrabble("ABDEIOS", CAT, size=size) as user:
        await user.drag(user.tile("S"), user.tile("A"))
        await user.until(lambda: user.rack == "S A B D E I O")
        await user.drag(user.tile("B"), user.square("A1"))
        await user.drag(user.square("A1"), user.tile("O"))
        await user.drag(user.tile("S"), user.square("H8"))
        await user.drag(user.tile("S"), user.square("K9"))
        await user.drag(user.square("K9"), user.square("J8"))
        await user.sees("CATS for 6 points")
        assert user.rack == "· A B D E I O"


async def test_the_cursor_follows_a_drag():
    async with scrabble("ABDEIOS") as user:
        user.mouse(events.MouseDown, user.tile("S"))
        await user.pilot.pause()
        user.mouse(events.MouseMove, user.square("C5"))
        await user.until(lambda: user.find("→") == user.square("C5"))


async def test_shuffling_and_sorting_the_rack():
    async with scrabble("ABCDEFG") as user:
        await user.press("tab")
        assert user.rack != "A B C D E F G"
        assert sorted(user.rack.split()) == list("ABCDEFG")
        await user.press("=")
        assert user.rack == "A B C D E F G"


async def test_exchanging_and_passing():
    async with scrabble("AEIQUVW") as user:
        await user.type("44q")
        await user.click(user.tile("V"))
        await user.sees("› -QV")
        await user.type("\n2\n")
        await user.sees("Pass this turn")
        await user.press("n")
        assert user.moves == ["exchanges 2"]
        await user.type("22")
        await user.until(lambda: user.moves == ["exchanges 2", "passes"])


async def test_an_exchange_that_is_not_allowed_says_why():
    async with scrabble("AEIQUVW", options={"racks": "open", "exchange_minimum": 90}) as user:
        await user.press("-")
        await user.sees("90 tiles")


async def test_a_hint_comes_in_steps_and_sets_the_move_out():
    async with scrabble("AEINRST") as user:
        await user.press("?")
        await user.sees("Hint: There is a word for")
        await user.press("?")
        await user.sees("Hint: It has 7 letters", "◆")
        assert user.rack == "A E I N R S T"
        await user.type("????")
        await user.sees("Hint: Play", "all seven tiles 50")
        await user.press("enter")
        await user.sees("Bingo!")


async def test_a_word_on_the_board_gives_its_meaning():
    async with scrabble("ABDEIOS", CAT) as user:
        await user.click(user.square("G8"))
        await user.sees("CAT: (noun)")
        await user.press("right")
        assert "CAT: (noun)" not in user.text
        await user.press("enter")
        await user.sees("CAT: (noun)")


@pytest.mark.parametrize(
    ("language", "rack", "typed", "word", "face"),
    [
        ("catalan", "CE[L·L]AIRS", "cel.la", "CEL·LA", "L·L"),
        ("catalan", "CE[L·L]AIRS", "8h cel·la", "CEL·LA", "L·L"),
        ("catalan", "[QU]EAIRST", "que", "QUE", "QU"),
        ("spanish", "[CH]ICOAES", "chico", "CHICO", "CH"),
        ("spanish", "AÑOEIST", "an'o", "AÑO", "Ñ"),
        ("polish", "ŻABAEIO", "żaba", "ŻABA", "Ż"),
    ],
)
async def test_accented_and_multi_letter_tiles(language, rack, typed, word, face):
    lexicon = Lexicon.from_words([word], language, tile_set(language))
    async with scrabble(rack, other="", lexicon=lexicon) as user:
        assert face in user.rack.split()
        await user.type(f"{typed}\n")
        await user.until(lambda: user.moves == [f"8H {word}"])
        assert face in user.rows[user.square("H8")[1]][:48]
