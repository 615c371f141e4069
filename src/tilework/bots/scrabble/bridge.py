# TRANSITIONAL: tilework.analysis.scrabble.conversion (play_of is action_of; delete this file)
from tilework.analysis.scrabble.conversion import action_of, engine_position

__all__ = ["engine_position", "play_of"]

play_of = action_of
