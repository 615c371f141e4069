"""One move from a position, under tournament rules, when racks may be only partly known."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from tilework.errors import BadInput, Refused
from tilework.games.actions import Action
from tilework.games.outcome import adjusted
from tilework.games.public_state import with_item, without
from tilework.games.scrabble.actions import Exchange, Pass, Play
from tilework.games.scrabble.adjustments import rack_adjustments
from tilework.games.scrabble.board import Board, rack_tiles
from tilework.games.scrabble.options import PRESETS
from tilework.games.scrabble.rack_checks import check_discards, check_laid_tiles
from tilework.games.scrabble.replay import Replay
from tilework.games.scrabble.scoring import lay_out
from tilework.games.wordcheck import check_listed
from tilework.messages import ErrorCode
from tilework.text import counted
from tilework.words import Lexicon, TileSet
from tilework.words.tiles import on_rack

_RULES = PRESETS["tournament"]

Racks = tuple[tuple[str, ...], ...]


class Standing(NamedTuple):
    """The player on turn comes first, and each rack is the part of it that is known.

    Attributes:
        unseen: as `tiles_left` gives it. Carrying it along is quicker than counting the board.
    """

    replay: Replay
    racks: Racks
    scores: tuple[int, ...]
    unseen: Mapping[str, int]


def is_over(replay: Replay) -> bool:
    return 0 in replay.rack_sizes or replay.stall.ends_game(_RULES, len(replay.rack_sizes))


def after(before: Standing, action: Action, drawn: tuple[str, ...], lexicon: Lexicon) -> Standing:
    replay, racks, scores, _ = before
    if is_over(replay):
        raise Refused(ErrorCode.GAME_OVER)
    tile_set, unseen = lexicon.tiles, dict(before.unseen)
    used: Sequence[str] = ()
    returned: Sequence[str] = ()
    rack, score = racks[0], 0
    if isinstance(action, Play):
        used = rack_tiles(action.tiles)
        rack = _reveal(used, rack, replay.rack_sizes[0], unseen)
        check_laid_tiles(action, rack, tile_set)
        layout = lay_out(replay.board, action.tiles, tile_set)
        layout.check_spelling()
        check_listed(layout.words, lexicon)
        replay, score = replay.after_play(0, action.tiles), layout.score
    elif isinstance(action, Exchange):
        used = returned = action.tiles
        rack = _reveal(used, rack, replay.rack_sizes[0], unseen)
        check_discards(action, rack, replay.bag_size, _RULES, tile_set)
        replay = replay.after_exchange(0, len(used))
    elif isinstance(action, Pass):
        replay = replay.after_pass()
    else:
        raise BadInput("A position takes a play, an exchange or a pass.")
    count = min(len(used), replay.bag_size)
    _draw(drawn, count, unseen)
    for tile in returned:
        unseen[tile] += 1
    racks = (*racks[1:], tile_set.sorted(without(rack, used) + drawn))
    replay = replay.after_draw(0, count).with_next_seat_first()
    standing = Standing(replay, racks, (*scores[1:], scores[0] + score), unseen)
    if not replay.bag_size:
        standing = _deduced(standing, tile_set)
    return _settled(standing, tile_set) if is_over(replay) else standing


def dealt(before: Standing, random: Random, tile_set: TileSet) -> Standing:
    replay, racks, scores, _ = before
    unseen = Counter(before.unseen)
    hidden = [size - len(rack) for size, rack in zip(replay.rack_sizes, racks, strict=True)]
    drawn = random.sample(list(unseen.elements()), sum(hidden))
    unseen.subtract(drawn)
    tiles = iter(drawn)
    pairs = zip(racks, hidden, strict=True)
    whole = tuple(tile_set.sorted((*rack, *islice(tiles, count))) for rack, count in pairs)
    standing = Standing(replay, whole, scores, unseen)
    # A game that ended with a rack in doubt has not yet had the racks counted.
    return _settled(standing, tile_set) if drawn and is_over(replay) else standing


def unseen_tiles(board: Board, racks: Racks, tile_set: TileSet) -> Counter[str]:
    return +Counter(tiles_left(board, racks, tile_set))


def tiles_left(board: Board, racks: Racks, tile_set: TileSet) -> dict[str, int]:
    """How many of each tile are not in sight, in the set's order. Negative if too many are."""
    left = dict(zip(tile_set.faces, tile_set.counts, strict=True))
    for tile in chain(filter(None, board.cells), *racks):
        face = tile if tile in left else on_rack(tile)
        left[face] = left.get(face, 0) - 1
    return left


def _reveal(
    used: Sequence[str], rack: tuple[str, ...], size: int, unseen: dict[str, int]
) -> tuple[str, ...]:
    """The rack, taking its unknown tiles to be those that a move needs. They leave ``unseen``."""
    for tile in used:
        if len(rack) < size and rack.count(tile) < used.count(tile) and unseen.get(tile):
            rack += (tile,)
            unseen[tile] -= 1
    return rack


def _draw(drawn: tuple[str, ...], count: int, unseen: dict[str, int]) -> None:
    """Take the drawn tiles from ``unseen``."""
    if len(drawn) > count:
        raise Refused(f"That move draws {counted(count, 'tile')}, not {len(drawn)}.")
    for tile in drawn:
        if not unseen.get(tile):
            raise Refused(f"The bag cannot hold that draw: it is short of {tile}.")
        unseen[tile] -= 1


def _deduced(standing: Standing, tile_set: TileSet) -> Standing:
    """With the bag empty and one rack in doubt, that rack holds whatever is unseen."""
    if len(in_doubt := _in_doubt(standing)) != 1:
        return standing
    rack = tile_set.sorted((*standing.racks[in_doubt[0]], *Counter(standing.unseen).elements()))
    racks = with_item(standing.racks, in_doubt[0], rack)
    return standing._replace(racks=racks, unseen=dict.fromkeys(standing.unseen, 0))


def _settled(standing: Standing, tile_set: TileSet) -> Standing:
    """At the end of the game, the racks are counted if they are all known."""
    if _in_doubt(standing):
        return standing
    racks = standing.racks
    changes = rack_adjustments(dict(enumerate(racks)), len(racks), _RULES, tile_set)
    return standing._replace(scores=adjusted(standing.scores, changes))


def _in_doubt(standing: Standing) -> list[int]:
    sizes = enumerate(standing.replay.rack_sizes)
    return [seat for seat, size in sizes if len(standing.racks[seat]) < size]
