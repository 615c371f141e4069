"""Hidden racks, challenges, clocks, undo and the ways a game can end."""

import threading

import pytest

from tests.terminal.user import EMPTY, playing, scrabble
from tilework import bots
from tilework.errors import Refused

pytestmark = pytest.mark.anyio


class Clock:
    seconds = 0.0

    def __call__(self):
        return self.seconds


async def test_racks_are_covered_between_turns():
    async with scrabble("ACDEOTX", rules="home") as user:
        await user.sees("Hand over to Ann")
        assert set(user.rack.split()) == {"░"}
        await user.type(" 8g cat\n\n")
        await user.sees("Hand over to Bob", "97 unseen")
        assert set(user.rack.split()) == {"░"}
        await user.click("Show Bob's tiles")
        await user.sees("Bob to play", "90 unseen")
        assert user.rack == "E G I L N R U"


@pytest.mark.parametrize(
    ("rule", "word", "moves", "scores"),
    [
        ("single", "cat", ["8G CAT", "challenge fails"], (10, 0)),
        ("double", "cat", ["8G CAT", "challenge fails", "loses a turn"], (10, 0)),
        ("5pt", "cat", ["8G CAT", "challenge fails", "challenge bonus"], (15, 0)),
        ("10pt", "cat", ["8G CAT", "challenge fails", "challenge bonus"], (20, 0)),
        ("double", "xat", None, (0, 0)),
    ],
)
async def test_challenges(rule, word, moves, scores):
    async with scrabble("ACDEOTX", options={"racks": "open", "challenge": rule}) as user:
        await user.type(f"8g {word}")
        await user.sees(f"{word.upper()} for")
        assert "word list" not in user.text
        await user.press("enter")
        await user.sees(f"or to challenge {word.upper()}")
        assert f"{word.upper()}:" not in user.text
        await user.type("33")
        await user.sees(user.table.view.history[-1].text)
        assert user.table.view.scores == scores
        assert user.moves == moves if moves else user.table.view.board.is_empty


async def test_the_1985_rules_ask_after_every_play():
    async with scrabble("ACDEOTX", rules="1985") as user:
        await user.sees("EGILNRU")
        await user.type("8g xat\n")
        await user.sees("Any objection to Ann's XAT?")
        await user.press("y")
        await user.sees("Ann to play")
        await user.type("8g tco\nn")
        await user.sees("Bob to play")
        assert user.table.view.scores == (10, 0)


async def test_tournament_rules_hide_hints_words_and_undo():
    async with scrabble("ACDEOTX", players="Ann,bot:easy", rules="tournament") as user:
        await user.type("8g cat\n")
        await user.sees("Easy bot played", "Ann to play, or to challenge")
        assert not any(label in user.text for label in ("Hint", "Words", "Undo", "(noun)"))
        await user.press("?")
        await user.sees("These rules do not allow hints.")
        await user.press("ctrl+z")
        await user.sees("These rules do not allow undo.")
        await user.press("/")
        await user.sees("dictionary shut")
        await user.press("escape")
        await user.sees("Back to the game")
        assert not any(label in user.text for label in ("Hint", "Look up", "Two-letter", "Undo"))


async def test_clocks_run_pause_and_end_the_game():
    clock = Clock()
    options = {"racks": "open", "clock": 1, "overtime_limit": 0}
    async with scrabble("ACDEOTX", options=options, now=clock) as user:
        clock.seconds += 10
        await user.sees("0:50")
        await user.press("ctrl+p")
        await user.sees("The game is paused.")
        assert set(user.rack.split()) == {"░"}
        clock.seconds += 600
        await user.press("space")
        await user.sees("Ann to play", "0:50")
        for _ in range(4):
            clock.seconds += 13
            user.table.refresh()
        await user.sees("Game over", "Bob wins", "ran out of time")


async def test_undo_goes_back_past_the_computer():
    async with scrabble("ACDEOTX", players="Ann,bot:easy") as user:
        await user.type("8g cat\n")
        await user.sees("Easy bot played")
        await user.press("ctrl+z")
        await user.sees("The turn was taken back.")
        assert (user.moves, sorted(user.rack.split())) == ([], list("ACDEOTX"))


async def test_undo_needs_the_others_to_agree():
    async with scrabble("ACDEOTX") as user:
        await user.type("8g cat\n")
        for answer, moves, news in (("n", ["8G CAT"], "turn stands"), ("y", [], "was taken back")):
            await user.press("ctrl+z")
            await user.sees("Does Bob agree?")
            await user.press(answer)
            await user.sees(news)
            assert user.moves == moves


async def test_a_pass_that_would_end_the_game_warns_first():
    async with scrabble("ACDEOTX", options={"racks": "open", "pass_rounds": 1}) as user:
        await user.type("2222")
        await user.sees("This pass would end the game.")
        assert not user.table.finished
        await user.press("y")
        await user.sees("Game over", "-17 left holding ACDEOTX", "-8 left holding EGILNRU")


async def test_one_of_three_resigns_and_another_hands_over():
    position = f"{EMPTY} ACDEOTX/EGILNRU/ 0/0/0 0"
    details = {"position": position, "options": {"racks": "open"}}
    async with playing("scrabble", "Ann,Bob,Cy", **details) as user:
        await user.choose("Resign")
        await user.sees("Who resigns?")
        await user.press("1", "y")
        await user.sees("Ann (left)", "Bob to play")
        await user.choose("Hand a seat")
        await user.press("1")
        await user.click("Easy")
        await user.sees("Bob (bot)", "Bob played", "Cy to play")
        await user.choose("Give Bob the seat back")
        await user.sees("The host gave Bob the seat back.")
        assert user.table.view.people == (1, 2)


async def test_the_draw_for_order_is_shown():
    async with playing("scrabble", "Ann,Bob,Cy,Di", draw=True, size=(140, 30)) as user:
        view = user.table.view
        await user.sees("The draw for order", f"{view.name(view.order[0])} goes first")
        await user.press("enter")
        await user.sees(f"Hand over to {view.name(view.order[0])}")


async def test_the_last_play_is_marked():
    async with scrabble("ACDEOTX", other="SGILNRU") as user:
        await user.type("8g cat\n8g cats\n")
        await user.sees("Bob played")
        palette = user.app.palette
        assert user.style_at(*user.square("J8")).bgcolor in [s.bgcolor for s in palette.latest]
        assert user.style_at(*user.square("I8")).bgcolor in [s.bgcolor for s in palette.tile]


async def test_resigning_from_three_offers_the_seat_to_a_computer():
    async with playing("scrabble", "Ann,Bob,Cy", options={"racks": "open"}) as user:
        await user.choose("Resign")
        await user.press("2", "c")
        await user.click("Easy")
        await user.sees("Bob (bot)", "Ann to play")
        assert len(user.table.view.active) == 3


async def test_a_timed_game_ends_with_whole_names_and_says_so_once():
    async with scrabble("ACDEOTX", players="Josephine,bot:beginner", rules="tournament") as user:
        await user.choose("Resign")
        await user.sees("Does Josephine resign?")
        assert "computer" not in user.text
        await user.press("y")
        await user.click("Look back")
        await user.sees("Josephine ACDEOTX", "★ Beginner bot EGILNRU", "Result and rematch")
        assert user.text.count("Josephine resigned.") == 1
        assert user.rack == "A C D E O T X"


async def test_a_finished_game_on_a_shared_screen_shows_racks_only_by_name():
    async with scrabble("ACDEOTX") as user:
        await user.choose("Resign")
        await user.press("1", "y")
        await user.click("Look back")
        await user.sees("Ann (left) ACDEOTX", "★ Bob EGILNRU", "Result and rematch")
        assert user.rack == ""


async def test_a_second_enter_does_not_accept_a_word_for_the_others():
    async with scrabble("ACDEOTX", rules="1985") as user:
        await user.type("8g xat\n\n")
        await user.sees("Any objection to Ann's XAT?")
        await user.press("y")
        assert user.table.view.board.is_empty


async def test_without_hints_only_a_word_that_stands_gives_its_meaning():
    async with scrabble("ACDEOTX", rules="tournament") as user:
        await user.type(" 8g cat\n")
        await user.click(user.square("G8"))
        await user.sees("dictionary shut")
        await user.type(" 22")
        await user.sees("Hand over to Ann")
        await user.click(user.square("G8"))
        await user.sees("CAT: (noun)")


async def test_a_hint_that_arrives_after_its_turn_is_not_shown_to_the_next_player(monkeypatch):
    may_answer, real_hint, searches = threading.Event(), bots.hint, []

    def slow_hint(*arguments):
        searches.append(threading.current_thread())
        may_answer.wait()
        return real_hint(*arguments)

    monkeypatch.setattr(bots, "hint", slow_hint)
    async with scrabble("AEINRST", rules="home") as user:
        await user.type(" ????22 ")
        await user.sees("Bob to play")
        may_answer.set()
        await user.until(lambda: searches and not searches[0].is_alive())
        await user.press("f1", "escape")
        await user.sees("Bob to play")
        assert ("Hint:" in user.text, user.rack) == (False, "E G I L N R U")


async def test_the_menu_shows_the_rules_in_force():
    async with scrabble("ACDEOTX") as user:
        await user.choose("This table's rules")
        await user.sees("with the word list tilework.", "Challenge:")


async def test_a_hint_that_fails_says_why(monkeypatch):
    def no_hint(*_arguments, **_keywords):
        raise Refused("There is nothing to suggest.")

    monkeypatch.setattr(bots, "hint", no_hint)
    async with scrabble("ACDEOTX") as user:
        await user.type("?")
        await user.sees("There is nothing to suggest.")


async def test_a_review_that_cannot_open_says_why_on_the_result(monkeypatch):
    def no_review(_table):
        raise Refused("That word list has gone.")

    monkeypatch.setattr("tilework.study.review.from_table", no_review)
    async with scrabble("ACDEOTX") as user:
        await user.choose("Resign")
        await user.press("1", "y")
        await user.click("Review")
        await user.sees("Game over", "That word list has gone.")
