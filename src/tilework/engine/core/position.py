"""The engine's input and output: positions and moves. Tiles are codes from a `TileSet`."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum
from operator import gt
from typing import NamedTuple

from tilework.board_spec import STANDARD_BOARD, BoardSpec
from tilework.engine.core.layout import MAX_PLAYERS, MAX_TILES, RACK_SIZE, SIDE
from tilework.errors import BadInput
from tilework.words import TileSet

BLANK_FLAG = 128
# One point of spread, as a chance of winning. It breaks ties and orders games already decided.
SPREAD_WEIGHT = 0.0002

_WITHOUT_FLAG = bytes(cell & ~BLANK_FLAG or cell for cell in range(256))


class MoveKind(IntEnum):
    PLAY = 0
    EXCHANGE = 1
    PASS = 2


PLAY, EXCHANGE, PASS = MoveKind.PLAY, MoveKind.EXCHANGE, MoveKind.PASS


class Move(NamedTuple):
    """A play, an exchange or the pass.

    Attributes:
        row, column: of the whole word's first letter, from 0.
        tiles: the whole word, with 0 where a board tile is played through and `BLANK_FLAG` added
            to a blank's letter. For an exchange, the tiles put back.
        leave: the tiles kept, sorted.
        equity: the score, plus the value of the leave and of the board left behind.
    """

    kind: MoveKind
    row: int
    column: int
    across: bool
    tiles: bytes
    score: int
    leave: bytes
    equity: float


class LastTurn(NamedTuple):
    """What everyone saw of an opponent's latest play or exchange.

    Attributes:
        opponent: an index into `EnginePosition.rack_sizes`.
        cells: where in `EnginePosition.board` a play put its tiles.
        exchanged: how many tiles an exchange put back.
    """

    opponent: int
    cells: tuple[int, ...] = ()
    score: int = 0
    exchanged: int = 0


@dataclass(frozen=True)
class EnginePosition:
    """What the player on turn knows.

    Attributes:
        board: 225 cells, row by row: 0 if empty, and `BLANK_FLAG` added to a blank's letter.
        unseen: the tiles in the bag and on the other racks.
        rack_sizes: the opponents', in playing order.
        scores: the mover's, then the opponents' in playing order.
        scoreless: how many turns in a row have just gone by without a play.
        may_exchange: whether the rules allow it now. By default, with seven tiles in the bag.
        known: for each opponent, those of the unseen tiles that they are known to hold.
        spec: the premium squares, the start square and the bingo bonus.
        last_turns: newest first, with no play left out between them. Simulation infers from
            each what its player is likely to have kept. Any other opponent who has scored is
            dealt a leave such as players usually keep.
    """

    board: bytes
    rack: bytes
    unseen: bytes
    bag_size: int
    rack_sizes: tuple[int, ...] = (RACK_SIZE,)
    scores: tuple[int, ...] = (0, 0)
    scoreless: int = 0
    may_exchange: bool | None = None
    known: tuple[bytes, ...] = ()
    spec: BoardSpec = STANDARD_BOARD
    last_turns: tuple[LastTurn, ...] = ()

    @property
    def max_exchange(self) -> int:
        allowed = self.bag_size >= RACK_SIZE if self.may_exchange is None else self.may_exchange
        return min(self.bag_size, RACK_SIZE) if allowed else 0

    def with_random_racks(self) -> "EnginePosition":
        """As if each opponent had just exchanged every tile, so that no leave is inferred."""
        turns = (LastTurn(at, exchanged=RACK_SIZE) for at in range(len(self.rack_sizes)))
        return replace(self, last_turns=tuple(turns))

    def board_after(self, move: Move) -> bytes:
        board = bytearray(self.board)
        for place, tile in enumerate(move.tiles if move.kind == PLAY else b""):
            board[move.row * SIDE + move.column + place * (1 if move.across else SIDE)] |= tile
        return bytes(board)

    def check(self, tiles: TileSet) -> None:
        """Raise `BadInput` for values that would crash the compiled code, which checks nothing."""
        if len(self.board) != SIDE * SIDE:
            raise BadInput(f"A board has {SIDE * SIDE} squares, not {len(self.board)}.")
        if len(self.rack) > RACK_SIZE or not all(0 <= n <= RACK_SIZE for n in self.rack_sizes):
            raise BadInput(f"A rack holds at most {RACK_SIZE} tiles.")
        if not 1 <= len(self.rack_sizes) < MAX_PLAYERS:
            raise BadInput(f"A position has 2 to {MAX_PLAYERS} players.")
        if self.bag_size < 0:
            raise BadInput("The bag cannot hold fewer than no tiles.")
        every_tile = self.board.translate(_WITHOUT_FLAG) + self.rack + self.unseen
        if every_tile.translate(None, bytes(range(len(tiles.faces)))):
            raise BadInput(f"The position holds a tile that is not in the {tiles.name} set.")

    def check_complete(self) -> None:
        """Raise `BadInput` unless there is enough here to deal the unseen tiles and play on."""
        if len(self.scores) != len(self.rack_sizes) + 1:
            raise BadInput("A position needs one score for each rack.")
        if len(self.unseen) != self.bag_size + sum(self.rack_sizes):
            raise BadInput("The unseen tiles must be just those in the bag and on the other racks.")
        if self.known and (
            len(self.known) != len(self.rack_sizes)
            or any(map(gt, map(len, self.known), self.rack_sizes))
            or not Counter(b"".join(self.known)) <= Counter(self.unseen)
        ):
            raise BadInput("Tiles known to be on another rack must be unseen, and fit on it.")
        if len(self.unseen) + RACK_SIZE > MAX_TILES:
            raise BadInput(f"Simulation takes at most {MAX_TILES} tiles.")
        if any(abs(score) > 10**8 for score in self.scores):
            raise BadInput("Those scores are too large to simulate.")
        self._check_last_turns()

    def _check_last_turns(self) -> None:
        if not self.last_turns:
            return
        opponents = Counter(turn.opponent for turn in self.last_turns)
        if not opponents <= Counter(range(len(self.rack_sizes))):
            raise BadInput("Each last turn must be that of a different opponent.")
        cells = Counter(cell for turn in self.last_turns for cell in turn.cells)
        if not cells <= Counter(cell for cell, tile in enumerate(self.board) if tile):
            raise BadInput("The tiles of a last turn must be on the board.")
        for _, placed, score, exchanged in self.last_turns:
            tiles = len(placed) + exchanged
            if not 0 < tiles <= RACK_SIZE or (placed and exchanged):
                raise BadInput(f"A last turn either plays or exchanges 1 to {RACK_SIZE} tiles.")
            if not 0 <= score < 10**6:
                raise BadInput(f"A last turn cannot score {score}.")
