"""What follows a move, over random deals: the next player's reply, and the mover's next turn."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import fmean
from typing import NamedTuple

from tilework import engine
from tilework.analysis.scrabble.analyser import Analyser, is_bingo
from tilework.analysis.scrabble.sampling import error_bar_of_mean
from tilework.board_spec import RACK_SIZE
from tilework.engine import BLANK_FLAG, PASS, PLAY, EnginePosition, Move

Square = tuple[int, int]

_NO_TURN = Move(PASS, 0, 0, True, b"", 0, b"", 0)


class Replies(NamedTuple):
    """The next player's replies to a move, each the best by score and leave on one deal.

    Attributes:
        bingos: the share of them that use all seven tiles.
        squares: the share of them that put a tile on each square, the commonest first.
    """

    deals: int
    mean_score: float
    bingos: float
    squares: tuple[tuple[Square, float], ...]


class Sample:
    """One turn's move on each deal."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves = moves
        self.scores = [move.score for move in moves]
        self.bingos = list(map(is_bingo, moves))

    @cached_property
    def squares(self) -> list[list[Square]]:
        return list(map(squares_of, self.moves))

    @cached_property
    def shares(self) -> dict[Square, float]:
        """How often each square gets a tile, the commonest first."""
        counts = Counter(square for squares in self.squares for square in squares)
        return {square: count / len(self.moves) for square, count in counts.most_common()}

    def summary(self) -> Replies:
        means = fmean(self.scores), fmean(self.bingos)
        return Replies(len(self.moves), *means, tuple(self.shares.items()))


class Sampler:
    """Samples each move of one position once, and all on the same deals."""

    def __init__(self, analyser: Analyser, deals: int, seed: int) -> None:
        self._engine, self._position = analyser.engine, analyser.position
        self._deals, self._seed = deals, seed
        self._can_sample = analyser.method in ("simulation", "pre-endgame")
        self._replies: dict[Move, Sample | None] = {}
        self._next_turns: dict[Move, Sample] = {}

    def replies(self, move: Move) -> Sample | None:
        """None if the move ends the game, or if the position is not one to simulate."""
        if self._can_sample and move not in self._replies:
            found = engine.sample_replies(
                self._engine, self._position, move, self._deals, self._seed
            )
            self._replies[move] = Sample(found) if found else None
        return self._replies.get(move)

    def threats(self) -> Sample | None:
        """The replies if the board were left as it is."""
        return self.replies(_NO_TURN)

    def next_turns(self, move: Move) -> Sample | None:
        """The mover's best after each reply, or a pass where the game ends first."""
        if (replies := self.replies(move)) and move not in self._next_turns:
            deals = enumerate(replies.moves)
            turns = [self._next_turn(move, reply, deal) for deal, reply in deals]
            self._next_turns[move] = Sample(turns)
        return self._next_turns.get(move)

    def _next_turn(self, move: Move, reply: Move, deal: int) -> Move:
        now = self._position
        later_racks, bag = self._rest_of_deal(reply, deal)
        wanted = len(now.rack) - len(move.leave)
        rack, bag = move.leave + bag[:wanted], bag[wanted:]
        bag += b"" if move.kind == PLAY else move.tiles
        board, scores = now.board_after(move), [now.scores[0] + move.score, *now.scores[1:]]
        for seat, held in enumerate([b"", *later_racks], 1):
            where = self._position_of(seat, board, held, bag, scores)
            made = self._engine.best(where) if held else reply
            if made.kind == PLAY and not made.leave and not bag:
                return _NO_TURN
            board, bag = where.board_after(made), bag[len(squares_of(made)) :]
            scores[seat] += made.score
        return self._engine.best(self._position_of(0, board, rack, bag, scores))

    def _rest_of_deal(self, reply: Move, deal: int) -> tuple[list[bytes], bytes]:
        """The racks of the seats after the next, and the bag in the order of drawing."""
        now = self._position
        used = (tile for tile in reply.tiles if tile or reply.kind != PLAY)
        held = bytes(0 if tile & BLANK_FLAG else tile for tile in used) + reply.leave
        known = now.known[1:] or [b""] * (len(now.rack_sizes) - 1)
        hidden = bytearray(now.unseen)
        for tile in held + b"".join(known):
            hidden.remove(tile)
        Random(self._seed * self._deals + deal).shuffle(hidden)
        racks = [
            shown + bytes(hidden.pop() for _ in range(size - len(shown)))
            for shown, size in zip(known, now.rack_sizes[1:], strict=True)
        ]
        return racks, bytes(hidden)

    def _position_of(
        self, seat: int, board: bytes, rack: bytes, bag: bytes, scores: list[int]
    ) -> EnginePosition:
        """The unseen tiles only adjust a move's equity a little, so the first turn's will do."""
        now = self._position
        in_order = (*scores[seat:], *scores[:seat])
        sizes = (RACK_SIZE,) * len(now.rack_sizes)
        return EnginePosition(board, rack, now.unseen, len(bag), sizes, in_order, spec=now.spec)


def squares_of(move: Move) -> list[Square]:
    """Those that get a new tile."""
    down, across = (0, 1) if move.across else (1, 0)
    tiles = enumerate(move.tiles if move.kind == PLAY else b"")
    return [(move.row + at * down, move.column + at * across) for at, tile in tiles if tile]


def clear_gap(high: Sequence[float], low: Sequence[float]) -> float:
    """How much higher the first values are on the same deals, or 0 if luck could explain it."""
    gaps = [one - other for one, other in zip(high, low, strict=True)]
    return fmean(gaps) if fmean(gaps) > error_bar_of_mean(gaps) else 0.0
