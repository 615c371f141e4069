"""What each turn does to the board, the tile counts and the run of scoreless turns.

The rules, records, the GCG reader and the review all step through a game with `Replay`. It holds
only what a spectator could follow, so it serves records whose racks are unknown.
"""

from dataclasses import dataclass, replace

from tilework.board_spec import RACK_SIZE
from tilework.games.public_state import with_item
from tilework.games.scrabble.board import Board, Placed
from tilework.games.scrabble.options import ScrabbleOptions


@dataclass(frozen=True)
class Stall:
    """Scoreless turns in a row, and how many of the latest were passes."""

    scoreless: int = 0
    passes: int = 0

    def after_pass(self) -> "Stall":
        return Stall(self.scoreless + 1, self.passes + 1)

    def after_scoreless_turn(self) -> "Stall":
        return Stall(self.scoreless + 1)

    def ends_by_passes(self, options: ScrabbleOptions, seats: int) -> bool:
        return 0 < options.pass_rounds * seats <= self.passes

    def ends_game(self, options: ScrabbleOptions, seats: int) -> bool:
        too_many = self.scoreless >= options.scoreless_rounds * seats
        return too_many or self.ends_by_passes(options, seats)


_NO_STALL = Stall()


@dataclass(frozen=True)
class Replay:
    """A game between two steps. Each ``after_`` method returns the next one, and checks nothing.

    Attributes:
        last_play: the tiles of the latest play that is still on the board.
        before_play: what withdrawing that play would restore, until another turn is taken.
    """

    board: Board
    rack_sizes: tuple[int, ...]
    bag_size: int
    stall: Stall = _NO_STALL
    last_play: tuple[Placed, ...] = ()
    before_play: "Replay | None" = None

    def after_draw(self, seat: int, count: int | None = None) -> "Replay":
        """By default the rack is filled, as far as the bag allows."""
        if count is None:
            count = min(RACK_SIZE - self.rack_sizes[seat], self.bag_size)
        sizes, bag_size = self._sizes(seat, count), self.bag_size - count
        return Replay(self.board, sizes, bag_size, self.stall, self.last_play, self.before_play)

    def after_play(self, seat: int, tiles: tuple[Placed, ...]) -> "Replay":
        board, sizes = self.board.with_tiles(tiles), self._sizes(seat, -len(tiles))
        return Replay(board, sizes, self.bag_size, _NO_STALL, tiles, before_play=self)

    def after_exchange(self, seat: int, count: int) -> "Replay":
        """The discards go into the bag. Their replacements are a separate draw."""
        spent = self.after_scoreless_turn()
        return replace(spent, rack_sizes=self._sizes(seat, -count), bag_size=self.bag_size + count)

    def after_pass(self) -> "Replay":
        return replace(self, stall=self.stall.after_pass(), before_play=None)

    def after_scoreless_turn(self) -> "Replay":
        return replace(self, stall=self.stall.after_scoreless_turn(), before_play=None)

    def after_take_back(self) -> "Replay":
        """As if the last play, and the draw that followed it, had never been made."""
        if self.before_play is None:
            raise ValueError("there is no play to withdraw")
        return replace(self.before_play, before_play=None)

    def after_withdrawal(self) -> "Replay":
        """The last play is challenged off, which costs its player the turn."""
        return self.after_take_back().after_scoreless_turn()

    def with_next_seat_first(self) -> "Replay":
        """For a position, which counts its seats from the player on turn."""
        sizes = (*self.rack_sizes[1:], self.rack_sizes[0])
        return Replay(self.board, sizes, self.bag_size, self.stall, self.last_play)

    def _sizes(self, seat: int, change: int) -> tuple[int, ...]:
        # A faulty record can play more tiles than its player held.
        return with_item(self.rack_sizes, seat, max(self.rack_sizes[seat] + change, 0))
