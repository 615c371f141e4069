"""Evaluates moves from what one player can see. Bots, hints, reviews and the library all use it.

Each game has a subpackage. Scrabble's is the only way from a view to the engine.
"""
