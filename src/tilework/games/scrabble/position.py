"""A game at one point, without its history: what a CGP line describes."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

from tilework.board_spec import RACK_SIZE
from tilework.errors import BadInput
from tilework.games.scrabble.board import Board, board_svg, board_text
from tilework.words import BLANK, Lexicon, TileSet
from tilework.words.tiles import on_rack


@dataclass(frozen=True, repr=False)
class Position:
    """Racks and scores start with the player on turn.

    Attributes:
        racks: an empty one is unknown.
        tile_set: its tiles, if it says which they are.
        lexicon: its word list, or the name of that, if it says.
        partial_racks: whether an opponent's short rack may be only the known part, as in CGP.
        lexicon_checksum: that of the list which it names, if it says.
    """

    board: Board
    racks: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    scoreless: int = 0
    tile_set: TileSet | None = field(default=None, compare=False)
    lexicon: Lexicon | str = field(default="", compare=False)
    partial_racks: bool = field(default=False, compare=False)
    lexicon_checksum: str = field(default="", compare=False)

    def unseen(self, tile_set: TileSet) -> tuple[str, ...]:
        """The tiles on neither the board nor a known rack.

        Raises:
            BadInput: the position uses more of a tile than the set has.
        """
        used, supply = _used(self), Counter(tile_set.full_bag)
        for tile in used - supply:
            name = "blanks" if tile == BLANK else f"{tile} tiles"
            raise BadInput(f"The position has {used[tile]} {name}, but the set has {supply[tile]}.")
        return tile_set.sorted((supply - used).elements())

    def rack_sizes(self, tile_set: TileSet) -> tuple[int, ...]:
        """A rack not fully known is made up to seven from the unseen. The rest are the bag."""
        spare, sizes = len(self.unseen(tile_set)), list(map(len, self.racks))
        for seat in racks_to_fill(self):
            dealt = min(RACK_SIZE - sizes[seat], spare)
            spare -= dealt
            sizes[seat] += dealt
        return tuple(sizes)

    def _captioned_racks(self) -> list[tuple[str, tuple[str, ...]]]:
        captions = ("On turn", *["Then"] * len(self.racks))
        seats = zip(captions, self.scores, self.racks, strict=False)
        return [(f"{caption}: {score}", rack) for caption, score, rack in seats]

    def _repr_svg_(self) -> str:
        return board_svg(self.board, {}, self._captioned_racks())

    def __repr__(self) -> str:
        return board_text(self.board, self._captioned_racks())


def fits(position: Position, tile_set: TileSet) -> bool:
    """Whether the set has all the tiles in sight."""
    return _used(position) <= Counter(tile_set.full_bag)


def racks_to_fill(position: Position) -> list[int]:
    """The unknown racks first, since each must hold a tile; then any partial ones."""
    unknown = [seat for seat, rack in enumerate(position.racks) if not rack]
    partial = [seat for seat, rack in enumerate(position.racks) if 0 < len(rack) < RACK_SIZE]
    return unknown + [seat for seat in partial if seat and position.partial_racks]


def _used(position: Position) -> Counter[str]:
    on_board = (on_rack(tile) for tile in position.board.cells if tile)
    return Counter(chain(on_board, *position.racks))


def empty_position(seats: int) -> Position:
    """An empty board, with every rack unknown."""
    return Position(Board(), ((),) * seats, (0,) * seats)
