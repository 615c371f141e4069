"""Between the rules' tiles, which are text, and the engine's, which are codes."""

from collections.abc import Iterable, Iterator

from tilework.bots.vocabulary import avoided
from tilework.engine import BLANK_FLAG, EXCHANGE, PLAY, STALLED_ROUNDS, Move, Position
from tilework.games.actions import Action
from tilework.games.scrabble import Exchange, Pass, Placed, Play, ScrabbleView
from tilework.games.scrabble.scoring import lay_out
from tilework.words import Lexicon, TileSet


def engine_position(view: ScrabbleView) -> Position:
    """The view of the seat on turn.

    The tiles of anyone who has left are out of play, but nobody knows which they are, so they
    count as part of the bag.
    """
    codes = view.tile_set.codes
    opponents = view.after(view.turn)[:-1]
    unseen = list(view.unseen)
    shown = [view.open_racks[seat] for seat in opponents] if view.open_racks else []
    unseen += [tile for rack in shown for tile in rack]
    rack_sizes = tuple(view.rack_sizes[seat] for seat in opponents)
    # The engine knows one stall rule, so it is told a count as near its limit as ours is to ours.
    turns_to_stall = view.options.scoreless_rounds * len(view.active) - view.stall.scoreless
    if not view.bag_size and view.stall.after_pass().ends_game(view.options, len(view.active)):
        turns_to_stall = 1
    enough_to_draw = view.bag_size >= view.options.exchange_minimum
    return Position(
        board=bytes([tile_code(tile, view.tile_set) if tile else 0 for tile in view.board.cells]),
        rack=bytes([codes[tile] for tile in view.rack]),
        unseen=bytes([codes[tile] for tile in unseen]),
        bag_size=view.bag_size and len(unseen) - sum(rack_sizes),
        rack_sizes=rack_sizes,
        scores=tuple(view.scores[seat] for seat in (view.turn, *opponents)),
        scoreless=max(0, STALLED_ROUNDS * len(view.active) - turns_to_stall),
        may_exchange=enough_to_draw,
        known=tuple(bytes([codes[tile] for tile in rack]) for rack in shown),
    )


def tile_code(tile: str, tile_set: TileSet) -> int:
    return tile_set.codes[tile.upper()] | BLANK_FLAG if tile.islower() else tile_set.codes[tile]


def tiles_of(codes: bytes, tile_set: TileSet) -> tuple[str, ...]:
    return tuple(_tile(code, tile_set) for code in codes)


def action_of(move: Move, tile_set: TileSet) -> Action:
    if move.kind == PLAY:
        return play_of(move, tile_set)
    return Exchange(tiles_of(move.tiles, tile_set)) if move.kind == EXCHANGE else Pass()


def play_of(move: Move, tile_set: TileSet) -> Play:
    down_step, across_step = (0, 1) if move.across else (1, 0)
    return Play(
        tuple(
            Placed(move.row + at * down_step, move.column + at * across_step, _tile(code, tile_set))
            for at, code in enumerate(move.tiles)
            if code
        )
    )


def words_of(move: Move, view: ScrabbleView) -> tuple[str, ...]:
    """The main word, then the cross-words."""
    return lay_out(view.board, play_of(move, view.tile_set).tiles, view.tile_set).words


def permitted(moves: Iterable[Move], view: ScrabbleView, lexicon: Lexicon) -> Iterator[Move]:
    """The moves that a computer or a hint may offer at this table."""
    unwanted = avoided(view, lexicon)
    if view.taken_back:
        unwanted = unwanted.union(view.taken_back)
    for move in moves:
        if move.kind == EXCHANGE and len(move.tiles) > view.bag_size:
            continue
        if move.kind != PLAY or not unwanted or unwanted.isdisjoint(words_of(move, view)):
            yield move


def _tile(code: int, tile_set: TileSet) -> str:
    face = tile_set.faces[code & ~BLANK_FLAG]
    return face.lower() if code & BLANK_FLAG else face
