"""A finished game's review, turn by turn."""
