"""Scrabble and Scribble: play, study positions, review games and match your own bot.

The names here, those of `tilework.games.scrabble` and `tilework.games.scribble`, and the two
`tilework.environments` are the public library. Every other module is private, and may change in any
release.
"""

import lazy_loader

# The names are in __init__.pyi. Each is imported on first use, so that the command starts quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
