"""Scribble on the BBC Micro."""

from tests.scenarios.edition import EditionFront


class Teletext(EditionFront):
    name = "teletext"
    games = frozenset({"scribble"})
    features = frozenset()
    offer = r"(?m)^   (\d) ([A-Z][a-z]+)"

    def is_asking(self):
        return self.screen.machine.screen.cursor is not None

    def shows_rack(self, tiles):
        return sorted(self.text().splitlines()[3].split()) == sorted(tiles)

    def uncover(self):
        """Hands are open."""

    def move(self, text):
        self.screen.press(f"{text}\n")
        self.settle()


FRONT = Teletext
