"""Whether a rack can make a play or an exchange. Each check raises `Refused` if not."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tilework.errors import Refused
from tilework.games.scrabble.actions import Exchange, Play
from tilework.games.scrabble.board import rack_tiles
from tilework.games.scrabble.options import ScrabbleOptions
from tilework.messages import ErrorCode
from tilework.words import TileSet


def check_laid_tiles(play: Play, rack: Sequence[str], tile_set: TileSet) -> None:
    check_in_set([placed.tile for placed in play.tiles], tile_set)
    tiles = rack_tiles(play.tiles)
    if tile_set.digraphs:
        _check_digraphs_held(tiles, rack, tile_set)
    check_held(tiles, rack)


def check_discards(
    exchange: Exchange,
    rack: Sequence[str],
    bag_size: int,
    options: ScrabbleOptions,
    tile_set: TileSet,
) -> None:
    needed = options.exchange_minimum
    if bag_size < needed:
        raise Refused(ErrorCode.BAG_BELOW_MINIMUM, needed=needed, bag=bag_size)
    if not exchange.tiles:
        raise Refused(ErrorCode.NOTHING_TO_EXCHANGE)
    check_in_set(exchange.tiles, tile_set)
    check_held(exchange.tiles, rack)
    if options.discards == "after" and len(exchange.tiles) > bag_size:
        raise Refused(ErrorCode.EXCHANGE_EXCEEDS_BAG, bag=bag_size)


def check_in_set(tiles: Iterable[str], tile_set: TileSet) -> None:
    for tile in tiles:
        if tile not in tile_set.points:
            raise Refused(ErrorCode.NO_SUCH_TILE, tile=tile, tile_set=tile_set.name)


def check_held(tiles: Sequence[str], rack: Sequence[str]) -> None:
    for tile in tiles:
        if tiles.count(tile) > (held := rack.count(tile)):
            if held:
                raise Refused(ErrorCode.TOO_FEW_ON_RACK, tile=tile, held=held)
            raise Refused(ErrorCode.NOT_ON_RACK, tile=tile)


def _check_digraphs_held(tiles: Iterable[str], rack: Sequence[str], tile_set: TileSet) -> None:
    """Someone who types CARRO while holding two Rs needs more than "no RR"."""
    for tile in tile_set.digraphs.intersection(tiles).difference(rack):
        if Counter(tile) <= Counter(rack):
            raise Refused(ErrorCode.FALSE_DIGRAPH, tile=tile)
