"""What a Scrabble player can ask to do."""

from dataclasses import dataclass

from tilework.games.actions import Action
from tilework.games.scrabble.board import Placed


@dataclass(frozen=True)
class Play(Action):
    """Lay these new tiles. For a preview, a blank may still be ``?``."""

    kind = "play"
    tiles: tuple[Placed, ...]


@dataclass(frozen=True)
class Exchange(Action):
    kind = "exchange"
    tiles: tuple[str, ...]


@dataclass(frozen=True)
class Pass(Action):
    kind = "pass"


@dataclass(frozen=True)
class Challenge(Action):
    """Have the word list judge these words of the last play; by default, all of them."""

    kind = "challenge"
    words: tuple[str, ...] = ()
