"""John Leary's Scrabble on the TS 2068."""

import re
from string import ascii_uppercase

from tests.scenarios.edition import EditionFront

COVER = "any key shows your rack"


class Spectrum(EditionFront):
    name = "spectrum"
    games = frozenset({"scrabble"})
    features = frozenset({"cover"})
    offer = r"(\d)\sfor\s(\w+)"

    def is_asking(self):
        questions = (COVER, "Over to you", "Y for yes", "second thoughts")
        return any(map(self.screen.shows, questions))

    def shows_rack(self, tiles):
        return sorted(tiles) in map(sorted, self.text().split())

    def uncover(self):
        if self.screen.shows(COVER):
            self.screen.press(" ")

    def move(self, text):
        if text == "pass":
            self.screen.press("p\n")
        else:
            row, column, word = re.fullmatch(r"(\d+)([A-O]) (\w+)", text).groups()
            self.screen.press(f" h{ascii_uppercase[int(row) - 1]}{column}{word}\n")
            # Where racks are covered there is no take-back, so this asks before it sends the play.
            if self.screen.shows("second thoughts", "?" * 7):
                self.screen.press("n")
        self.settle()


FRONT = Spectrum
