"""Random keys, clicks and drags: the app keeps running, and its save matches the game."""

import random

import pytest

from tests.terminal.user import playing
from tilework.table import Table

pytestmark = pytest.mark.anyio

TYPED = [*"aeinostAEé李*-?$#=/'.[(2348 yn\n\n\n", "8g ", "h8 ", "22", "33", "?????", "\ny"]
KEYS = ["up", "down", "left", "right", "backspace", "escape", "tab", "ctrl+z", "ctrl+p", "pageup"]
SIZES = [(80, 24), (80, 23), (100, 34), (130, 47), (30, 5)]
TABLES = [
    ("scrabble", "Ann,bot:easy", "home"),
    ("scrabble", "Ann,Bob,bot:easy", "tournament"),
    ("scrabble", "Ann,Bob", "1985"),
    ("scribble", "Ann,Bob,bot:easy", "book"),
]


async def use_at_random(user, chance, steps):
    def somewhere():
        return chance.randrange(user.app.size.width), chance.randrange(user.app.size.height)

    for _ in range(steps):
        roll = chance.random()
        if roll < 0.5:
            await user.type("".join(chance.choices(TYPED, k=3)))
        elif roll < 0.65:
            await user.press(chance.choice(KEYS))
        elif roll < 0.85:
            await user.click(somewhere())
        elif roll < 0.97:
            await user.drag(somewhere(), somewhere())
        else:
            await user.pilot.resize_terminal(*chance.choice(SIZES))
        if len(user.app.screen_stack) > 2 and chance.random() < 0.7:
            await user.press("escape")


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
async def test_stray_input(game, players, rules, store):
    async with playing(game, players, rules=rules) as user:
        table = user.table
        user.app.exit = lambda: None  # a stray Quit would cut the test short
        await use_at_random(user, random.Random(rules), steps=25)
        assert user.app.is_running
        del user.app.exit
    assert Table.open(store, table.id).view.history == table.view.history
