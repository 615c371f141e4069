"""Loads a position into the compiled structures, and lists its moves by equity."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, overload

from tilework.engine.core.layout import (
    BLANK_BIT,
    LETTER_MASK,
    MAX_TILES,
    POINT,
    SIDE,
    SQUARE_BITS,
    STALLED_ROUNDS,
    TILE_BITS,
    first_square,
    flip,
    rack_code,
    square_at,
)
from tilework.engine.core.position import BLANK_FLAG, EXCHANGE, PASS, PLAY, EnginePosition, Move
from tilework.engine.evaluation.lazy_ranking import Ranking
from tilework.engine.evaluation.leaves import Leaves
from tilework.engine.evaluation.network import BoardNetwork
from tilework.engine.evaluation.reranker import Reranker
from tilework.engine.movegen.board import EngineBoard
from tilework.engine.movegen.generator import MoveGenerator
from tilework.engine.movegen.move_list import MoveList
from tilework.engine.movegen.rack import Rack
from tilework.errors import BadInput
from tilework.words import TileSet

LOSING_EXCHANGE_PENALTY = 100 * POINT  # for an exchange that would end the game in a loss
GREATEST_LEAD = 10**6  # which fits the compiled code's integers


class Evaluator(NamedTuple):
    """How to value moves. Without ``rerank``, a move's equity is only its score and leave."""

    leaves: Leaves
    network: BoardNetwork | None = None
    rerank: bool = True
    leave_weight: float = 1.0

    def reranker(self, board: EngineBoard, rack: Rack) -> Reranker:
        reranker = Reranker(board, rack, self.leaves, self.network)
        reranker.enabled = self.rerank
        return reranker


class PreparedPosition:
    """A position in the compiled code's form, with every possible leave valued."""

    def __init__(
        self, position: EnginePosition, board: EngineBoard, tiles: TileSet, evaluator: Evaluator
    ) -> None:
        position.check(tiles)
        self.position, self.tiles = position, tiles
        self.leaves = evaluator.leaves
        self.board = board
        self.board.load(position.board)
        self.rack = Rack(position.rack)
        if position.bag_size:
            self.leaves.value_rack(self.rack)
            if evaluator.leave_weight != 1:
                self.rack.scale_leave_values(evaluator.leave_weight)
        else:
            # The finisher gains every other rack, and each opponent loses their own.
            theirs = sum(tiles.values[code] for code in position.unseen)
            self.rack.value_for_endgame(self.board, theirs + theirs // len(position.rack_sizes))
        self.reranker = evaluator.reranker(self.board, self.rack)
        self.reranker.unseen.load(position.unseen, self.board)
        self.reranker.bag_size = min(position.bag_size, MAX_TILES)
        self.reranker.opponents = len(position.rack_sizes)
        lead = sum(position.scores[:1]) - sum(position.scores[1:2])
        self.reranker.lead = max(-GREATEST_LEAD, min(lead, GREATEST_LEAD))
        players = len(position.rack_sizes) + 1
        self.pass_ends_game = position.scoreless + 1 >= STALLED_ROUNDS * players
        self.pass_wins = self.pass_ends_game and _wins_stalled_game(position, tiles)

    @cached_property
    def ranking(self) -> Ranking:
        found = MoveList()
        penalty = LOSING_EXCHANGE_PENALTY if self.pass_ends_game and not self.pass_wins else 0
        MoveGenerator(self.board, self.rack, found).add_moves(self.position.max_exchange, penalty)
        self.reranker.rerank_list(found, penalty)
        equity_of = None if self.reranker.ceilings_are_exact() else self.reranker.equity
        return Ranking(found, equity_of, self.rack.leave_value(0), self.pass_wins)

    def equity(self, move: Move) -> float:
        """The move's equity, just as the ranked list has it. A phony has one too."""
        ranking = self.ranking  # equities depend on the shortlist
        packed = self.pack(move)
        if not packed:
            return ranking.entry(0 if self.pass_wins else ranking.count - 1)[2] / POINT
        return self.reranker.equity(self.reranker.as_listed(packed), move.score) / POINT

    def leave_points(self, move: Move) -> float:
        """What the tiles kept add to a move's equity."""
        return self.rack.leave_value(self.pack(move)) / POINT

    def pack(self, move: Move) -> int:
        """The move as an integer. It must fit the board and the rack, but may be a phony."""
        square, tiles = 0, [code or BLANK_BIT for code in move.tiles if move.kind == EXCHANGE]
        if move.kind == PLAY:
            square, tiles = self._new_tiles(move)
        elif len(tiles) > self.position.bag_size:
            raise BadInput("The bag holds too few tiles for that exchange.")
        if not Counter(map(rack_code, tiles)) <= Counter(self.position.rack):
            raise BadInput("That move uses tiles that are not on the rack.")
        packed = sum(tile << TILE_BITS * place for place, tile in enumerate(tiles))
        return packed << SQUARE_BITS | square

    def _new_tiles(self, play: Move) -> tuple[int, list[int]]:
        """The square of a play's first new tile, and its new tiles."""
        squares, tiles = [], []
        for place, tile in enumerate(play.tiles):
            row, column = play.row + place * (not play.across), play.column + place * play.across
            on_board = 0 <= row < SIDE and 0 <= column < SIDE
            if not on_board or bool(tile) == bool(self.position.board[row * SIDE + column]):
                raise BadInput("That play does not fit the board.")
            if tile:
                squares.append(square_at(row, column))
                tiles.append(tile & LETTER_MASK | (BLANK_BIT if tile & BLANK_FLAG else 0))
        if not tiles or not all(tile & LETTER_MASK for tile in tiles):
            raise BadInput("A play must put letters on the board.")
        return squares[0] if play.across else flip(squares[0]), tiles

    def unpack(self, move: int, score: int, equity: int) -> Move:
        return unpack(self.board, self.rack, move, score, equity)


def unpack(board: EngineBoard, rack: Rack, move: int, score: int, equity: int) -> Move:
    """A packed move from this rack, which is not yet on the board."""
    leave = rack.leave(move)
    if first_square(move):
        return Move(PLAY, *board.decode_play(move), score, leave, equity / POINT)
    exchanged = list(rack.leave(0))
    for code in leave:
        exchanged.remove(code)
    return Move(EXCHANGE if move else PASS, 0, 0, True, bytes(exchanged), 0, leave, equity / POINT)


class RankedMoves(Sequence[Move]):
    """Moves that are sorted and unpacked only when they are read."""

    def __init__(self, prepared: PreparedPosition, top: int | None) -> None:
        self._prepared = prepared
        self._found = prepared.ranking
        self._ranks = range(self._found.count)[: None if top is None else max(top, 0)]

    def __len__(self) -> int:
        return len(self._ranks)

    def __iter__(self) -> Iterator[Move]:
        return map(self._move, self._ranks)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self._move(rank) for rank in self._ranks[index]]
        return self._move(self._ranks[index])

    def _move(self, rank: int) -> Move:
        return self._prepared.unpack(*self._found.entry(rank))


def _wins_stalled_game(position: EnginePosition, tiles: TileSet) -> bool:
    """Whether the mover leads after each loses their rack's points, whatever the others hold."""
    cheapest = sorted(tiles.values[code] for code in position.unseen)
    own = position.scores[0] - sum(tiles.values[code] for code in position.rack)
    opponents = zip(position.scores[1:], position.rack_sizes, strict=False)
    return all(own > score - sum(cheapest[:size]) for score, size in opponents)
