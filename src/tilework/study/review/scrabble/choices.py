"""The moves open to a player at one moment, and how each is written down."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from tilework.bots.scrabble.bridge import (
    action_of,
    engine_position,
    permitted,
    tile_code,
    tiles_of,
    words_of,
)
from tilework.engine import EXCHANGE, PASS, PLAY, POINT, Engine, Move, Turn
from tilework.games.actions import Action
from tilework.games.scrabble import Exchange, Placed, Play, ScrabbleView
from tilework.games.scrabble.board import RACK_SIZE
from tilework.games.scrabble.notation import write_move
from tilework.games.scrabble.scoring import BINGO_BONUS, lay_out
from tilework.study.review.results import Option
from tilework.study.review.scrabble.moments import Racks
from tilework.words import Lexicon


class Choices:
    """The engine's account of one view. ``engine`` may know fewer words than ``lexicon``."""

    def __init__(self, view: ScrabbleView, engine: Engine, lexicon: Lexicon, known: Racks) -> None:
        self.view = view
        self.engine = engine
        self.lexicon = lexicon
        self.known = known
        shown = tuple(self._codes(known[seat]) for seat in view.after(view.turn)[:-1])
        self.position = replace(engine_position(view), known=shown)

    def ranked(self) -> Iterator[Move]:
        """Best equity first, less any word that this table would rather not see."""
        return permitted(self.engine.moves(self.position), self.view, self.lexicon)

    def allows(self, move: Move) -> bool:
        return any(True for _ in permitted([move], self.view, self.lexicon))

    def is_same(self, move: Move, other: Move) -> bool:
        return self._identities(move)[0] in self._identities(other)

    def rivals(self, made: Collection[Move], count: int) -> list[Move]:
        """The best few by equity: not those made, nor one that only moves a blank for no gain."""
        taken = {key for move in made for key in self._identities(move)}
        scores = {self._spelling(move): move.score for move in made}
        rivals: list[Move] = []
        for move in self.ranked():
            spelling = self._spelling(move)
            if self._identities(move)[0] not in taken and move.score > scores.get(spelling, -1):
                scores[spelling] = move.score
                rivals.append(move)
                if len(rivals) == count:
                    break
        return rivals

    @cached_property
    def bingos(self) -> tuple[str, ...]:
        """Each word that would have used all seven tiles, best first."""
        high = takewhile(lambda move: move.equity >= BINGO_BONUS / 2, self.ranked())
        words = (words_of(move, self.view)[0] for move in high if is_bingo(move))
        return tuple(dict.fromkeys(words))

    def move_of(self, action: Action) -> Move:
        """An action as the engine would list it, though its words may be outside the list."""
        view, tile_set = self.view, self.view.tile_set
        move = Move(PASS, 0, 0, True, b"", 0, b"", 0)
        if isinstance(action, Exchange):
            move = move._replace(kind=EXCHANGE, tiles=self._codes(action.tiles))
        elif isinstance(action, Play):
            layout = lay_out(view.board, action.tiles, tile_set)
            tiles = bytes(
                0 if view.board[placed[:2]] else tile_code(placed.tile, tile_set)
                for placed in layout.main
            )
            move = Move(PLAY, *layout.main[0][:2], layout.across, tiles, layout.score, b"", 0)
        return self._turn.unpack(self._turn.pack(move), move.score, 0)

    def equity(self, move: Move) -> float:
        """Score and leave alone. The engine's own figure also weighs the board, for some moves."""
        return move.score + self._turn.rack.worth_after(self._turn.pack(move)) / POINT

    def option(self, move: Move, played: bool = False) -> Option:
        view, tile_set = self.view, self.view.tile_set
        return Option(
            move=write_move(action_of(move, tile_set), view.board, tile_set),
            score=move.score,
            leave=tile_set.join(self.leave(move)),
            played=played,
            equity=round(self.equity(move), 1),
            placed=self.placed(move),
        )

    def leave(self, move: Move) -> tuple[str, ...]:
        return tiles_of(move.leave, self.view.tile_set)

    def placed(self, move: Move) -> tuple[Placed, ...]:
        action = action_of(move, self.view.tile_set)
        return action.tiles if isinstance(action, Play) else ()

    def worth(self, leave: Iterable[str]) -> float:
        """What keeping these tiles of the rack adds to a score."""
        thrown = list(self.view.rack)
        for tile in leave:
            thrown.remove(tile)
        move = Move(EXCHANGE, 0, 0, True, self._codes(thrown), 0, b"", 0)
        return self._open_turn.rack.worth_after(self._open_turn.pack(move)) / POINT

    @cached_property
    def _turn(self) -> Turn:
        return self.engine.turn(self.position)

    @cached_property
    def _open_turn(self) -> Turn:
        """With room in the bag for any exchange, since that is how a leave is named."""
        return self.engine.turn(replace(self.position, bag_size=RACK_SIZE))

    def _codes(self, tiles: Iterable[str]) -> bytes:
        return bytes(self.view.tile_set.codes[tile] for tile in tiles)

    def _spelling(self, move: Move) -> Hashable:
        return move.leave, tuple((*at, tile.upper()) for *at, tile in self.placed(move))

    def _identities(self, move: Move) -> list[Hashable]:
        """On an empty board a word is the same play across and down."""
        placed = self.placed(move)
        if not placed:
            return [move.leave]
        turned = frozenset((column, row, tile) for row, column, tile in placed)
        return [frozenset(placed), *([turned] if self.view.board.is_empty else [])]


def is_bingo(move: Move) -> bool:
    return move.kind == PLAY and sum(map(bool, move.tiles)) == RACK_SIZE
