"""What the two editions' drivers share: a machine, worked by its keys and read from its screen."""

import re

from tests.editions.fronts import Bare
from tests.scenarios.front import Front


class EditionFront(Front):
    """A subclass gives `is_asking`, its `name`, and `offer`: a pattern for a key and a name."""

    def __init__(self, store):
        super().__init__(store)
        self.screen = Bare(store)

    def open(self, table):
        self.screen.start(self.name, table)

    def close(self):
        self.screen.machine.close()

    def text(self):
        return self.screen.text()

    def accept(self):
        self.screen.press("n")
        self.settle()

    def dispute(self, name):
        self.screen.press("y")
        keys = {offered: key for key, offered in re.findall(self.offer, self.text())}
        if keys:
            self.screen.press(keys[name])
        self.settle()
        return list(keys)

    def challenge(self, picks):
        self.screen.press("y")
        for word, pick in picks.items():
            assert f"Challenge {word}?" in self.text()
            self.screen.press("y" if pick else "n")
        self.settle()

    def settle(self):
        """Press a key through every pause, up to the next question."""
        for _ in range(20):
            if self.is_asking():
                return
            self.screen.press(" ")
        raise AssertionError(f"No question came:\n{self.text()}")
