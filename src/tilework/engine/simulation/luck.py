"""The luck of a draw: how much better it made a rack than other draws would have.

Luck averages exactly 0 however rough the rack's value is, so subtracting it from each trial
removes noise and adds no bias. It is a control variate.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import to_u64
    from tilework.engine.core.layout import CODES, MAX_TILES, POINT, RACK_SIZE
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.selfplay import StaticGame

OTHER_DRAWS = 12
BINGO_PERCENT = 38  # of the bonus: what spelling a word adds to a rack, beyond its pairs of tiles


class Luck:
    """``pool`` is a trial's hidden tiles as shuffled, so any run of them is a fair draw."""

    def __init__(self, game: StaticGame, leaves: Leaves, anagrams: AnagramTable) -> None:
        self.game, self.leaves, self.anagrams = game, leaves, anagrams
        self.bingo_value = self.game.board.bingo_bonus * POINT * BINGO_PERCENT // 100
        if not cython.compiled:
            self.pool = [0] * (MAX_TILES + RACK_SIZE)
            self.tiles = [0] * RACK_SIZE

    def note_shuffle(self) -> None:
        """Call this before any tile is drawn."""
        self.pool_size = self.game.bag_size()
        for index in range(self.pool_size):
            self.pool[index] = self.game.bag[index]
        for index in range(RACK_SIZE - 1):  # so that a run may wrap round
            self.pool[self.pool_size + index] = self.pool[index]

    def of_draw(self, seat: int, kept: int) -> float:
        """In points, for a rack whose tiles after the first ``kept`` have just been drawn."""
        size = self.game.rack_sizes[seat]
        if kept == size:
            return 0
        for place in range(size):
            self.tiles[place] = self.game.racks[seat * RACK_SIZE + place]
        actual, others = self.rack_value(kept, size), 0
        for draw in range(OTHER_DRAWS):
            start = draw * self.pool_size // OTHER_DRAWS
            for place in range(kept, size):
                self.tiles[place] = self.pool[start + place - kept]
            others += self.rack_value(kept, size)
        return (actual - float(others) / OTHER_DRAWS) / POINT

    def rack_value(self, kept: int, size: int) -> int:
        """Of ``tiles``, up to a constant that depends on those kept."""
        value, key, has_blank = 0, to_u64(0), False
        for place in range(size):
            code = self.tiles[place]
            key += self.anagrams.keys[code]
            has_blank |= code == 0
            if place >= kept:
                value += self.leaves.singles[code]
                for other in range(place):
                    value += self.leaves.synergy[code * CODES + self.tiles[other]]
        if size == RACK_SIZE and not has_blank and self.anagrams.has_word(key):
            value += self.bingo_value
        return value
