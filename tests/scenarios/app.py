"""The full-screen app, worked by keys and clicks and read from its screen."""

import asyncio
import re
from contextlib import AsyncExitStack

from tests.scenarios.front import Front, has_rack
from tests.terminal.user import opening
from tilework import bots


class App(Front):
    """The app's event loop runs only during a call, so nothing changes between two looks."""

    def __init__(self, store):
        super().__init__(store)
        self._runner = asyncio.Runner()
        self._running = AsyncExitStack()

    def open(self, table):
        bots.prepare(table.setup.game, table.view.players, table.lexicon)
        self._user = self._runner.run(self._running.enter_async_context(opening(self.store, table)))

    def close(self):
        with self._runner:
            self._runner.run(self._running.aclose())

    def text(self):
        async def read():
            await self._user.pilot.pause()
            return "\n".join(self._user.rows)

        return self._runner.run(read())

    def shows_rack(self, tiles):
        return has_rack(self.text(), tiles)

    def uncover(self):
        if "Hand over to" in self.text():
            self._type(" ")

    def move(self, text):
        self._type(f"{text.lower()}\n")
        if "Pass this turn" in self.text():
            self._type("y")

    def accept(self):
        self._type("n")

    def dispute(self, name):
        self._type("3")
        return self._say_who(name)

    def challenge(self, picks):
        self._type("3")
        self._type("".join(str(n) for n, pick in enumerate(picks.values(), 1) if pick))
        assert all(f"[{'x' if pick else ' '}] {w}" in self.text() for w, pick in picks.items())
        self._type("\n")

    def undo(self, name, agree):
        self._runner.run(self._user.press("ctrl+z"))
        offered = self._say_who(name)
        assert f"{name} asks to take back a turn" in self.text()
        self._type("y" if agree else "n")
        return offered

    def resign(self, name):
        self._runner.run(self._user.choose("Resign"))
        offered = self._say_who(name)
        if "Let a computer play on" in self.text():
            self._type("c")
            self._runner.run(self._user.click("Beginner"))
        else:
            self._type("y")
        return offered

    def _type(self, keys):
        self._runner.run(self._user.type(keys))

    def _say_who(self, name):
        question = re.search(r"Who.*\?\s*\n(.*)", self.text())
        keys = (
            {who: key for key, who in re.findall(r"(\d)  (\w+)", question[1])} if question else {}
        )
        if keys:
            self._type(keys[name])
        return list(keys)


FRONT = App
