"""One way to press keys and look at the screen, whichever front an edition is running in.

Time stands still until a test calls `wait`, so that no message can come and go unseen.
"""

import re

from tests.waiting import eventually
from tilework.editions import BACKSPACE, ENTER, Environment, NewGameSettings, start

NAMED = {"\n": ENTER, "\b": BACKSPACE}


def squeezed(text):
    """Without spaces, frames or rules, so that it does not matter where a line is broken."""
    return re.sub(r"[\s▀-▟]", "", text)


class Front:
    def __init__(self, store):
        self.store = store
        self.now = 0.0

    def clock(self):
        return self.now

    def wait(self, seconds):
        self.now += seconds

    def machine_for(self, theme, table, reduced_motion):
        return start(
            theme,
            table or NewGameSettings(seed=1),
            self.store,
            Environment(reduced_motion, self.clock),
        )

    def shows(self, *texts):
        screen = squeezed(self.text())
        return all(squeezed(text) in screen for text in texts)

    def see(self, *texts):
        eventually(lambda: self.shows(*texts), lambda: f"{texts} not in:\n{self.text()}")

    def do(self, keys, *texts):
        """Press the keys, and then see the texts."""
        self.press(keys)
        self.see(*texts)

    def see_flashing(self, row, column):
        first = self.look(row, column)
        eventually(lambda: self.look(row, column) != first, lambda: f"{first} holds still")

    def colours(self, row, column):
        return set(self.look(row, column))


class Bare(Front):
    """The machine alone, for what no front can change."""

    def start(self, theme, table=None, reduced_motion=False):
        self.machine = self.machine_for(theme, table, reduced_motion)

    def press(self, keys):
        for key in keys:
            self.text()
            self.machine.press(NAMED.get(key, key))

    def text(self):
        machine = self.machine
        machine.tick()
        eventually(lambda: not (machine.busy and machine.tick() and machine.busy), lambda: "busy")
        return "\n".join(machine.screen.lines())
