"""Keeping the score of a game on a real board."""
