"""Where a game's chance comes from."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import cycle
from random import Random, SystemRandom

Picker = Callable[[Sequence[str]], str]


class Dealer:
    """With a seed, the same actions bring the same tiles and the same computer moves."""

    def __init__(self, seed: int | str | None) -> None:
        self._seed = seed
        self._random = SystemRandom() if seed is None else Random(f"tiles {seed}")

    def picker(self, undone: Iterable[str]) -> Picker:
        """Draws for one action. Tiles whose draw was undone come out again first, if on offer."""
        due = list(undone)

        def pick(offered: Sequence[str]) -> str:
            for tile in due:
                if tile in offered:
                    due.remove(tile)
                    return tile
            return self._random.choice(offered)

        return pick

    def picker_for(self, seat: int | None, undone: Iterable[str]) -> Picker:
        """As `picker`, for an action of this seat. None is the deal."""
        return self.picker(undone)

    def for_computer(self, revision: int) -> Random:
        """A stream apart from the tiles', so that a computer can learn nothing of them."""
        return Random(None if self._seed is None else f"computer {self._seed} {revision}")

    @property
    def rematch_seed(self) -> str | None:
        return None if self._seed is None else f"{self._seed}+"


class PileDealer(Dealer):
    """Shuffles a bag once and shares it out, so that each seat draws from a pile of its own.

    Two games with one seed then bring a seat much the same tiles, however differently they go.
    Each draw is still any tile of the bag with equal chance. It does not honour an undo.
    """

    def __init__(self, seed: int | str, seats: int) -> None:
        super().__init__(seed)
        self._tiles: list[str] = []
        self._piles: list[int] = []  # whose pile each of those tiles is in
        self._next_pile = cycle(range(seats))

    def picker_for(self, seat: int | None, undone: Iterable[str]) -> Picker:
        return partial(self._pick, seat)

    def _pick(self, seat: int | None, offered: Sequence[str]) -> str:
        if len(offered) != len(self._tiles):
            self._shuffle_in((Counter(offered) - Counter(self._tiles)).elements())
        # The deal, and a seat whose pile has run out, take from the bottom of the piles in turn.
        place = -1 if seat is None or seat not in self._piles else self._piles.index(seat)
        del self._piles[place]
        return self._tiles.pop(place)

    def _shuffle_in(self, added: Iterable[str]) -> None:
        """At first the whole bag, and later the tiles put back. Each moves only one other."""
        tiles = self._tiles
        for tile in added:
            tiles.append(tile)
            self._piles.append(next(self._next_pile))
            other = self._random.randrange(len(tiles))
            tiles[other], tiles[-1] = tile, tiles[other]
