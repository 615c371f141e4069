"""Converts between the rules' tiles and actions, which are text, and the engine's codes."""

from collections.abc import Iterable

from tilework.analysis.scrabble.inference import last_turns
from tilework.engine import BLANK_FLAG, EXCHANGE, PASS, PLAY, STALLED_ROUNDS, EnginePosition, Move
from tilework.games.actions import Action
from tilework.games.scrabble import Exchange, Pass, Placed, Play, ScrabbleView
from tilework.games.scrabble.board import placed_at
from tilework.games.scrabble.scoring import lay_out
from tilework.words import TileSet

Racks = tuple[tuple[str, ...], ...]  # by seat


def engine_position(view: ScrabbleView, known: Racks | None = None) -> EnginePosition:
    """The view of the seat on turn. ``known`` are unseen tiles that each seat is known to hold.

    The tiles of anyone who has left are out of play, but nobody knows which they are, so they
    count as part of the bag.
    """
    tile_set, opponents = view.tile_set, view.after(view.turn)[:-1]
    unseen = list(view.unseen)
    if view.open_racks:
        known = view.open_racks
        unseen += [tile for seat in opponents for tile in known[seat]]
    rack_sizes = tuple(view.rack_sizes[seat] for seat in opponents)
    return EnginePosition(
        board=_square_codes(view.board.cells, tile_set),
        rack=_rack_codes(view.rack, tile_set),
        unseen=_rack_codes(unseen, tile_set),
        bag_size=view.bag_size and len(unseen) - sum(rack_sizes),
        rack_sizes=rack_sizes,
        scores=tuple(view.scores[seat] for seat in (view.turn, *opponents)),
        scoreless=_stall_count(view),
        may_exchange=view.bag_size >= view.options.exchange_minimum,
        known=tuple(_rack_codes(known[seat], tile_set) for seat in opponents) if known else (),
        spec=view.board.spec,
        last_turns=last_turns(view),
    )


def _stall_count(view: ScrabbleView) -> int:
    """The engine's stall limit is fixed, so it gets a count that leaves as many turns as ours."""
    seats, options = len(view.active), view.options
    turns_left = options.scoreless_rounds * seats - view.stall.scoreless
    if options.pass_rounds and view.bag_size < options.exchange_minimum:
        # With no exchange, every further scoreless turn is a pass.
        turns_left = min(turns_left, options.pass_rounds * seats - view.stall.passes)
    return max(0, STALLED_ROUNDS * seats - max(turns_left, 1))


def engine_move(action: Action, view: ScrabbleView) -> Move:
    """The move, with its leave and equity left empty."""
    if isinstance(action, Play):
        layout = lay_out(view.board, action.tiles, view.tile_set)
        new_tiles = ("" if view.board[placed[:2]] else placed.tile for placed in layout.main)
        codes = _square_codes(new_tiles, view.tile_set)
        return Move(PLAY, *layout.main[0][:2], layout.across, codes, layout.score, b"", 0)
    if isinstance(action, Exchange):
        return Move(EXCHANGE, 0, 0, True, _rack_codes(action.tiles, view.tile_set), 0, b"", 0)
    return Move(PASS, 0, 0, True, b"", 0, b"", 0)


def action_of(move: Move, tile_set: TileSet) -> Action:
    if move.kind == PLAY:
        return Play(placed_by(move, tile_set))
    return Exchange(tiles_of(move.tiles, tile_set)) if move.kind == EXCHANGE else Pass()


def placed_by(move: Move, tile_set: TileSet) -> tuple[Placed, ...]:
    kind, row, column, across, codes, *_ = move
    down_step, across_step = (0, 1) if across else (1, 0)
    return tuple(
        [
            placed_at(row + at * down_step, column + at * across_step, _tile(code, tile_set))
            for at, code in enumerate(codes if kind == PLAY else b"")
            if code
        ]
    )


def _rack_codes(tiles: Iterable[str], tile_set: TileSet) -> bytes:
    return bytes(map(tile_set.codes.__getitem__, tiles))


def _square_codes(cells: Iterable[str], tile_set: TileSet) -> bytes:
    """An empty square is 0, and a blank, written in lower case, is its letter with a flag."""
    codes = tile_set.codes
    return bytes(
        [codes[cell.upper()] | BLANK_FLAG * cell.islower() if cell else 0 for cell in cells]
    )


def tiles_of(codes: bytes, tile_set: TileSet) -> tuple[str, ...]:
    return tuple(_tile(code, tile_set) for code in codes)


def _tile(code: int, tile_set: TileSet) -> str:
    face = tile_set.faces[code & ~BLANK_FLAG]
    return face.lower() if code & BLANK_FLAG else face
