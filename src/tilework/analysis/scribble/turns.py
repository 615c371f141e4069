"""An estimate of the turns needed to score a number of points, with no particular word in view.

Scribble is a race, so every action is valued in turns.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import exp, log

from tilework.analysis.scribble.index import LengthIndex
from tilework.analysis.scribble.letters import letter_of, spelled
from tilework.analysis.scribble.odds import CACHE_SIZE
from tilework.games.scribble.options import JOKER, SHORTEST_WORD, ScribbleOptions

# The turns wasted in building a ten-letter word with 30,000 to choose from; the factor for each
# further letter; and the exponent by which waste grows as the choice of words shrinks.
WASTE = 2.0
WASTE_PER_LETTER = 1.6
WASTE_BY_CHOICE = 0.4
# The value of the letters that a player picks, relative to the mean of those drawn.
PICKED_VALUE = 1.1
# The turns that a tile left in hand saves on the next word. Commoner letters save more.
LETTER_WORTH = 0.75
WORTH_BY_USE = 0.15
JOKER_WORTH = 1.5
_HEAD_START_LIMIT = 8.0


class TurnTable:
    """A table of turns by points needed, for one vocabulary under one table's options.

    Attributes:
        letter_points: what a letter in a word typically scores.
        rate: the points scored in a turn, with words of the best length.
        tile_worth: the turns that each tile saves if kept for the next word.
        worth: sums that for a bitmask of letters.
    """

    def __init__(
        self, options: ScribbleOptions, counts: Mapping[int, int], indexes: tuple[LengthIndex, ...]
    ) -> None:
        supply = options.supply
        mean_value = sum(options.letter_values[tile] for tile in supply) / len(supply)
        self.letter_points = PICKED_VALUE * mean_value
        # Each length's typical points and turns. Points are at least 1, so each word gains.
        self._words = [
            (
                max(options.bonuses[length] + length * self.letter_points, 1),
                _turns_for_word(length, count),
            )
            for length, count in counts.items()
            if count
        ] or [(1, _turns_for_word(SHORTEST_WORD, 1))]
        self._table = [0.0]
        for need in range(1, options.target + 1):
            self._table.append(self._fewest_turns(need))
        self.rate = max(points / turns for points, turns in self._words)
        worths = self.tile_worth = self._letter_worths(options, indexes, mean_value)
        self.worth = lru_cache(CACHE_SIZE)(lambda letters: sum(worths[t] for t in spelled(letters)))

    def turns(self, need: int, head_start: float = 0.0) -> float:
        """The turns to score ``need`` more, starting with tiles worth ``head_start`` turns."""
        if need <= 0:
            return 0.0
        table = self._table
        beyond = need - len(table) + 1
        turns = table[-1] + beyond / self.rate if beyond > 0 else table[need]
        if not head_start:
            return turns
        # Leftovers help less and less, since one word can seldom use them all.
        limit = min(turns - 1, _HEAD_START_LIMIT)
        return turns - limit * (1 - exp(-head_start / limit))

    def _fewest_turns(self, need: int) -> float:
        """Dynamic programming: the best first word, plus the table's entry for the rest."""
        best = float("inf")
        fewer_points, fewer_turns = 0.0, self._words[0][1]
        for points, turns in self._words:
            if points < need:
                best = min(best, turns + self._table[need - round(points)])
            elif fewer_points < need:
                # One word will do, of this length or with luck the one below.
                share = (need - fewer_points) / (points - fewer_points)
                best = min(best, fewer_turns + share * (turns - fewer_turns))
            fewer_points, fewer_turns = points, turns
        return max(best, self._table[-1])

    def _letter_worths(
        self, options: ScribbleOptions, indexes: tuple[LengthIndex, ...], mean_value: float
    ) -> dict[str, float]:
        uses = Counter[str]()
        for index in indexes:
            for slot, words in index.holding.items():
                uses[letter_of(slot)] += words.bit_count()
        mean_use = (uses.total() + 1) / len(options.letter_values)
        worths = {}
        for tile, value in options.letter_values.items():
            worth = LETTER_WORTH + WORTH_BY_USE * log((uses[tile] + 1) / mean_use)
            worths[tile] = max(worth + (value - mean_value) / self.rate / 2, 0.0)
        return worths | {JOKER: JOKER_WORTH}


def _turns_for_word(length: int, count: int) -> float:
    """Taking each letter, making the word, and the turns wasted on the way."""
    scarcity: float = (30_000 / count) ** WASTE_BY_CHOICE
    return length + 1 + WASTE * WASTE_PER_LETTER ** (length - 10) * scarcity
