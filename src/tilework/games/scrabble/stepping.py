"""One move from a position, under tournament rules, when racks may be only partly known."""

from collections import Counter
from collections.abc import Sequence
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
    """The player on turn comes first, and each rack is the part of it that is known."""

    replay: Replay
    racks: Racks
    scores: tuple[int, ...]


def is_over(replay: Replay) -> bool:
    return 0 in replay.rack_sizes or replay.stall.ends_game(_RULES, len(replay.rack_sizes))


def after(before: Standing, action: Action, drawn: tuple[str, ...], lexicon: Lexicon) -> Standing:
    (replay, racks, scores), tile_set = before, lexicon.tiles
    if is_over(replay):
        raise Refused(ErrorCode.GAME_OVER)
    used: Sequence[str] = ()
    rack, score = racks[0], 0
    match action:
        case Play(tiles):
            rack = _rack_for(used := rack_tiles(tiles), before, tile_set)
            check_laid_tiles(action, rack, tile_set)
            layout = lay_out(replay.board, tiles, tile_set)
            layout.check_spelling()
            check_listed(layout.words, lexicon)
            replay, score = replay.after_play(0, tiles), layout.score
        case Exchange(used):
            rack = _rack_for(used, before, tile_set)
            check_discards(action, rack, replay.bag_size, _RULES, tile_set)
            replay = replay.after_exchange(0, len(used))
        case Pass():
            replay = replay.after_pass()
        case _:
            raise BadInput("A position takes a play, an exchange or a pass.")
    count = min(len(used), replay.bag_size)
    if drawn:
        _check_draw(drawn, count, unseen_tiles(before.replay.board, (rack, *racks[1:]), tile_set))
    racks = (*racks[1:], tile_set.sorted((*without(rack, used), *drawn)))
    replay = replay.after_draw(0, count).with_next_seat_first()
    scores = (*scores[1:], scores[0] + score)
    return _settled(Standing(replay, _deduced(replay, racks, tile_set), scores), tile_set)


def unseen_tiles(board: Board, racks: Racks, tile_set: TileSet) -> Counter[str]:
    in_sight = [on_rack(tile) for tile in board.cells if tile]
    return Counter(tile_set.full_bag) - Counter(sum(racks, tuple(in_sight)))


def _rack_for(used: Sequence[str], before: Standing, tile_set: TileSet) -> tuple[str, ...]:
    """The mover's rack, taking its unknown tiles to be those that the move needs."""
    rack = before.racks[0]
    if not (unknown := before.replay.rack_sizes[0] - len(rack)):
        return rack
    needed = (Counter(used) - Counter(rack)) & unseen_tiles(
        before.replay.board, before.racks, tile_set
    )
    return (*rack, *list(needed.elements())[:unknown])


def _check_draw(drawn: tuple[str, ...], count: int, unseen: Counter[str]) -> None:
    if len(drawn) > count:
        raise Refused(f"That move draws {counted(count, 'tile')}, not {len(drawn)}.")
    for tile in Counter(drawn) - unseen:
        raise Refused(f"The bag cannot hold that draw: it is short of {tile}.")


def _deduced(replay: Replay, racks: Racks, tile_set: TileSet) -> Racks:
    """With the bag empty and one rack in doubt, that rack holds whatever is unseen."""
    if replay.bag_size or len(in_doubt := _in_doubt(replay, racks)) != 1:
        return racks
    rest = unseen_tiles(replay.board, racks, tile_set).elements()
    return with_item(racks, in_doubt[0], tile_set.sorted((*racks[in_doubt[0]], *rest)))


def _settled(standing: Standing, tile_set: TileSet) -> Standing:
    """When the game is over, the racks are counted if they are all known."""
    replay, racks, scores = standing
    if not is_over(replay) or _in_doubt(replay, racks):
        return standing
    changes = rack_adjustments(dict(enumerate(racks)), len(racks), _RULES, tile_set)
    return standing._replace(scores=adjusted(scores, changes))


def _in_doubt(replay: Replay, racks: Racks) -> list[int]:
    return [seat for seat, size in enumerate(replay.rack_sizes) if len(racks[seat]) < size]
