"""Where a game's chance comes from."""

from collections.abc import Callable, Iterable, Sequence
from random import Random, SystemRandom


class Dealer:
    """With a seed, the same actions bring the same tiles and the same computer moves."""

    def __init__(self, seed: int | str | None) -> None:
        self._seed = seed
        self._random = SystemRandom() if seed is None else Random(f"tiles {seed}")

    def picker(self, undone: Iterable[str]) -> Callable[[Sequence[str]], str]:
        """Draws for one action. Tiles whose draw was undone come out again first, if on offer."""
        due = list(undone)

        def pick(offered: Sequence[str]) -> str:
            for tile in due:
                if tile in offered:
                    due.remove(tile)
                    return tile
            return self._random.choice(offered)

        return pick

    def for_computer(self, revision: int) -> Random:
        """A stream apart from the tiles', so that a computer can learn nothing of them."""
        return Random(None if self._seed is None else f"computer {self._seed} {revision}")

    @property
    def rematch_seed(self) -> str | None:
        return None if self._seed is None else f"{self._seed}+"
