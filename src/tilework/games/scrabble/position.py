"""A game at one point, without its history: what a CGP line describes."""

from collections import Counter
from dataclasses import dataclass

from tilework.board_spec import RACK_SIZE
from tilework.errors import BadInput
from tilework.games.scrabble.board import Board, board_svg, board_text
from tilework.words import BLANK, TileSet
from tilework.words.tiles import on_rack


@dataclass(frozen=True, repr=False)
class Position:
    """Racks and scores start with the player on turn. An empty rack is an unknown one."""

    board: Board
    racks: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    scoreless: int = 0

    def unseen(self, tile_set: TileSet) -> tuple[str, ...]:
        """The tiles on neither the board nor a known rack.

        Raises:
            BadInput: the position uses more of a tile than the set has.
        """
        used = Counter(on_rack(tile) for tile in self.board.cells if tile)
        for rack in self.racks:
            used.update(rack)
        supply = Counter(tile_set.full_bag)
        for tile in used - supply:
            name = "blanks" if tile == BLANK else f"{tile} tiles"
            raise BadInput(f"The position has {used[tile]} {name}, but the set has {supply[tile]}.")
        return tile_set.sorted((supply - used).elements())

    def rack_sizes(self, tile_set: TileSet) -> tuple[int, ...]:
        """An unknown rack holds seven unseen tiles, or all that are left. The rest are the bag."""
        spare = len(self.unseen(tile_set))
        sizes = []
        for rack in self.racks:
            dealt = 0 if rack else min(RACK_SIZE, spare)
            spare -= dealt
            sizes.append(len(rack) + dealt)
        return tuple(sizes)

    def _captioned_racks(self) -> list[tuple[str, tuple[str, ...]]]:
        captions = ("On turn", *["Then"] * len(self.racks))
        seats = zip(captions, self.scores, self.racks, strict=False)
        return [(f"{caption}: {score}", rack) for caption, score, rack in seats]

    def _repr_svg_(self) -> str:
        return board_svg(self.board, {}, self._captioned_racks())

    def __repr__(self) -> str:
        return board_text(self.board, self._captioned_racks())


def empty_position(seats: int) -> Position:
    """An empty board, with every rack unknown."""
    return Position(Board(), ((),) * seats, (0,) * seats)
