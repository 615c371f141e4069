"""The chance that the letters a word lacks can be had in time.

A *gap* is a letter of the word that is in neither the hand nor the pool.
"""

from functools import lru_cache
from string import ascii_uppercase

from tilework.analysis.scribble.letters import spelled, with_letters
from tilework.games.scribble.options import FULL_HAND, JOKER, ScribbleOptions

CACHE_SIZE = 20_000  # entries in each cache that the forecast's inner loop reads

# The chance that a pool letter outlasts one turn by an opponent.
STAYS = 0.93
# A player cannot build towards every word at once, so a word with gaps is discounted.
GAP_DISCOUNT = 0.7
# The share of jokers drawn that a player gets to use on a gap.
JOKER_SHARE = 0.5
SCARCE = 0.025  # a letter with less than this share of the supply is not worth waiting for
# The weight of a gap, by takes to go. With many to go, there is time to switch to another word.
GAP_WEIGHT = [min(1.0, 3 / max(takes, 1)) for takes in range(FULL_HAND + 1)]


class DrawOdds:
    """The chances of the draw under one table's options.

    Attributes:
        staying: by the number of letters wanted from the pool, the chance of getting them all.
    """

    def __init__(self, options: ScribbleOptions, seats: int) -> None:
        self.seats = seats
        self._options = options
        total = len(options.supply)
        self._chances = {tile: count / total for tile, count in options.letter_counts.items()}
        # A joker fills any gap, if it is not snapped up first.
        self._joker_chance = JOKER_SHARE * self._chances[JOKER] / seats
        self.staying = [
            STAYS ** ((seats - 1) * wanted * (wanted + 1) / 2) for wanted in range(FULL_HAND + 1)
        ]
        self.scarce = [tile for tile in ascii_uppercase if self._chances[tile] < SCARCE]
        self._misses = lru_cache(CACHE_SIZE)(self._chances_to_miss)
        self.fill_chance = lru_cache(CACHE_SIZE)(self._fill_chance)
        self.use_jokers = lru_cache(CACHE_SIZE)(self._use_jokers)

    def _fill_chance(self, gaps: int, takes: int, unseen: int) -> float:
        """The chance of filling every gap in ``takes`` turns, after ``unseen`` new letters."""
        misses = self._misses(gaps)
        # Each seat turns up one letter a round, and the gaps can be filled by the last takes.
        draws = unseen + self.seats * (takes - (len(misses) + 1) / 2)
        chance = GAP_DISCOUNT if takes > 1 else 1.0
        for miss in misses:
            chance *= 1 - miss**draws
        return chance

    def _chances_to_miss(self, gaps: int) -> tuple[float, ...]:
        """For each gap, the chance that one draw does not fill it."""
        return tuple(1 - self._chances[tile] - self._joker_chance for tile in spelled(gaps))

    def _use_jokers(self, missing: int, gaps: int, jokers: int) -> tuple[int, int]:
        """The gaps left open, and the points lost because jokers score nothing.

        Jokers stand for the rarest gaps, and then for the cheapest letters in the pool.
        """
        values = self._options.letter_values
        rarest_last = sorted(spelled(gaps), key=self._chances.__getitem__, reverse=True)
        kept = max(len(rarest_last) - jokers, 0)
        still_open = with_letters(0, rarest_last[:kept])
        if self._options.joker == "letter":
            return still_open, 0
        covered = [values[letter] for letter in rarest_last[kept:]]
        if spare := jokers - len(covered):
            covered += sorted(values[letter] for letter in spelled(missing ^ gaps))[:spare]
        return still_open, sum(covered)
