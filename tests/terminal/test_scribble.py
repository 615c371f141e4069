"""Scribble's four moves, its figures and its judges."""

import pytest

from tests.terminal.user import playing
from tilework.games.scribble.options import ALPHABET

pytestmark = pytest.mark.anyio


def scribble(players="Ann", letters="AT", rules="book", **options):
    """A game whose every letter is one of a few, so that any hand makes a known word."""
    mix = ",".join(f"{tile}{int(tile in letters)}" for tile in ALPHABET)
    return playing("scribble", players, rules=rules, options={"mix": mix, **options})


async def test_values_the_hands_total_and_a_words_three_parts_are_shown():
    async with scribble() as user:
        hand = user.table.seat(0).view.hand
        await user.sees("A1 B5 C3", f"worth {len(hand) + hand.count('T')}, 6 shuffles left")
        await user.type("at")
        await user.sees("AT for -5 points", "letters 3 + length 1 − left over 9")
        await user.type("z")
        await user.sees("it lacks Z")
        await user.type("z\n")
        await user.sees("it lacks 2 Zs.", "Nothing was played.")
        assert "allow it" not in user.text
        await user.press("backspace", "backspace", "enter")
        await user.sees("-5/200", "Ann made AT for -5 (letters 3 + length 1 − left over 9).")
        assert len(user.rack.split()) == 3


async def test_taking_by_key_arrow_and_click_then_discarding():
    async with scribble() as user:
        await user.press("right", "enter")
        for _ in range(5):
            await user.type(f"{user.table.view.pool[0].lower()}\n")
        await user.click((user.find("▄")[0], user.find("▄")[1] + 1))
        await user.sees("hand is full")
        assert len(user.rack.split()) == 12
        await user.press("-")
        await user.click(user.tile("T"))
        await user.sees("Enter discards T.")
        await user.press("enter")
        assert [turn.kind for turn in user.table.view.history] == ["take"] * 7 + ["discard"]


async def test_shuffling_asks_first_and_is_rationed():
    async with scribble(shuffles=1) as user:
        await user.press("enter")
        await user.sees("Spend this turn shuffling the pool?")
        await user.press("y")
        await user.sees("0 shuffles left")
        assert "Shuffle pool" not in user.text
        await user.press("enter")
        await user.sees(user.table.seat(0).preview("").problem)
        assert len(user.moves) == 1


async def test_spelling_with_the_mouse_and_a_joker():
    async with scribble(letters="A*") as user:
        await user.click(user.tile("A"))
        await user.click(user.tile("*"))
        await user.sees("The joker is…")
        await user.press("x")
        await user.sees("› AX", "letters 1 +")
        await user.click("Enter Play")
        assert user.moves == ["AX"]


@pytest.mark.parametrize(
    ("judge", "word", "answer", "score", "turn"),
    [
        ("objection", "at", "y", -5, "Bob"),
        ("objection", "tt", "y", -10, "Ann"),
        ("objection", "tt", "n", -4, "Bob"),
        ("players", "at", "y", -10, "Ann"),
        ("dictionary", "tt", None, 0, "Ann"),
    ],
)
async def test_judges(judge, word, answer, score, turn):
    async with scribble("Ann,Bob", judge=judge) as user:
        await user.type(f"{word}\n")
        if answer:
            await user.sees(f"Any objection to Ann's {word.upper()}?")
            await user.sees("Objecting costs you nothing.")
            await user.press(answer)
        else:
            await user.sees("TT is not in the word list.")
        await user.sees(f"▸ {turn}")
        assert user.table.view.scores == (score, 0)


async def test_six_full_hands_fit_the_smallest_window():
    async with playing("scribble", "Ann,Bob,Cy,Di,Ed,Flo", size=(80, 23)) as user:
        table = user.table
        for turn in range(42):
            table.seat(turn % 6).act(table.view.pool[0])
        await user.sees("Ann's hand is full")
        for seat, hand in enumerate(table.view.hands[1:], 1):
            assert f"{' '.join(hand)} worth {table.view.hand_total(seat)}, 1 shuffle" in user.text
        await user.press("=")
        assert user.rack.split() == sorted(table.view.hands[0])


async def test_a_hint_ends_with_the_move_typed():
    async with playing("scribble", "Ann,bot:easy") as user:
        hint = user.table.seat(0).hint()
        await user.type("?" * len(hint.steps))
        await user.sees(hint.steps[-1])
        await user.type("\ny" if hint.action.kind == "shuffle" else "\n")
        await user.until(lambda: user.moves)
        assert user.table.view.history[0].kind == hint.action.kind


async def test_the_hand_left_on_a_shared_screen_is_still_named():
    async with scribble("Ann,Bob") as user:
        await user.choose("Resign")
        await user.press("1", "y")
        await user.click("Look back")
        await user.sees("Bob's hand", "Result and rematch")
