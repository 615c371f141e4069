"""What the scenarios need of a front. Each one is worked only through its own input and output."""

import re
from abc import ABC, abstractmethod


def has_rack(text, tiles):
    """Whether a line has these tiles together, in any order, with or without gaps and values."""
    runs = re.findall(r"\b(?:[A-Z] +)+[A-Z]\b|[A-Z]{2,}", re.sub("[₀-₉]", " ", text))
    letters = [run.replace(" ", "") for run in runs]
    windows = (run[at : at + len(tiles)] for run in letters for at in range(len(run)))
    return sorted(tiles) in map(sorted, windows)


class Front(ABC):
    """One screen, shared by all the people in a game. A call returns once the front has settled.

    Where a method takes a name, it returns the names that the front offered when it asked who was
    meant, or an empty list if it did not ask.
    """

    games = frozenset({"scrabble", "scribble"})
    # `cover`: a rack waits to be uncovered. `meanings`: the latest word is defined unasked.
    features = frozenset({"cover", "undo", "resign", "meanings"})

    def __init__(self, store):
        self.store = store

    @abstractmethod
    def open(self, table):
        """Carry on with this game, which is saved in the store."""

    @abstractmethod
    def close(self): ...

    @abstractmethod
    def text(self):
        """What can be read now; for a front that prints lines, those since the last input."""

    @abstractmethod
    def shows_rack(self, tiles):
        """Whether these tiles can be read as a rack, in any order."""

    @abstractmethod
    def uncover(self):
        """Do what the person on turn does to see their tiles, if anything."""

    @abstractmethod
    def move(self, text):
        """Enter `8G CAT` or `pass`, or a Scribble word or letter, and stop at any question."""

    @abstractmethod
    def accept(self):
        """Let the word in question stand."""

    @abstractmethod
    def dispute(self, name):
        """Challenge, or object to, the word in question."""

    def challenge(self, picks):
        """Challenge the words for which ``picks``, in the order offered, is true."""
        raise NotImplementedError

    def undo(self, name, agree):
        """Ask to take back a turn, and have the others answer."""
        raise NotImplementedError

    def resign(self, name):
        """Resign, leaving the seat to a computer if the front offers that."""
        raise NotImplementedError
