# TRANSITIONAL: tilework.bots.scrabble.Expert (delete this file)
from tilework.bots.scrabble import Expert

__all__ = ["Expert"]
