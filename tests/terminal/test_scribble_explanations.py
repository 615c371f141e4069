"""The app and plain mode say what a wrong word costs, and show which tiles a word spends."""

import pytest

from tests.commands import tilework
from tests.tables import scribble
from tests.terminal.user import opening

RISK = "A word not in the list costs 7 points, and you go again."


@pytest.fixture
def dealt(store, monkeypatch):
    def dealt(hand):
        details = {"players": ["Ann", "bot:easy"], "options": {"fine": 7}, "store": store}
        return opening(store, scribble(hand, "HOUSE", monkeypatch=monkeypatch, **details), (80, 23))

    return dealt


@pytest.mark.anyio
async def test_the_app_explains_a_fine_before_and_after(dealt):
    async with dealt("CATSE") as user:
        await user.press("f1")
        await user.sees("At this table", "costs 7 points")
        await user.press("escape")
        await user.type("at")
        await user.sees("This word would lose points.", RISK)
        await user.press("escape")
        await user.type("tsc")
        await user.sees("TSC for 5 points", RISK)
        await user.press("enter")
        await user.sees("Ann was fined 7 and goes again: Easy bot objected to TSC, which is not")


@pytest.mark.anyio
async def test_the_app_says_when_a_held_letter_takes_a_jokers_place(dealt):
    async with dealt("B*ATE") as user:
        await user.type("a")
        await user.click(user.tile("*"))
        await user.sees("The joker is…")
        await user.press("b")
        await user.sees("› AB", "letters 6 +", "You hold that letter")


@pytest.mark.anyio
async def test_clicking_a_spent_joker_takes_back_the_letter_that_it_stands_for(dealt):
    async with dealt("B*ATE") as user:
        await user.type("cab")
        await user.sees("› CAB")
        await user.click(user.tile("*"))
        await user.sees("› AB")


def test_plain_mode_states_the_fine_at_the_start_and_in_its_help():
    arguments = "play", "scribble", "--players", "Ann,bot:easy", "--set", "fine=7"
    opening_lines, _, help_lines = tilework(*arguments, typed=["/help"]).out.partition("Pool:")
    assert RISK in opening_lines and RISK in help_lines
