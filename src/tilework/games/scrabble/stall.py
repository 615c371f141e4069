# TRANSITIONAL: tilework.games.scrabble.replay.Stall
from tilework.games.scrabble.replay import Stall

__all__ = ["Stall"]
