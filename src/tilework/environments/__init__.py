"""Scrabble and Scribble as PettingZoo environments: `scrabble_v0` and `scribble_v0`."""

try:
    import pettingzoo
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'Tilework\'s environments need its pettingzoo extra: pip install ".[pettingzoo]" '
        "in a checkout, or pip install pettingzoo.",
        name=error.name,
    ) from error
