"""How often words are used, by ``wordfreq``'s count of books, subtitles, news and the web."""

import math
from functools import cache

from wordfreq import get_frequency_dict


def zipf(word: str) -> float:
    """The logarithm of its uses per billion words: THE has 7.7. The count stops at 1, then is 0."""
    return frequencies().get(word, 0)


@cache
def frequencies() -> dict[str, float]:
    shares = get_frequency_dict("en", "large")
    return {word: round(math.log10(share) + 9, 2) for word, share in shares.items()}
