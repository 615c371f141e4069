"""Warnings that other programs will refuse a game that we export as GCG."""

from collections.abc import Iterator

from tilework.board_spec import RACK_SIZE
from tilework.formats.record import Record
from tilework.games.scrabble import Position
from tilework.words import TileSet

_MAGPIE_EVENTS = 200
_SCORELESS_LIMIT = 6


def portability(record: Record) -> list[str]:
    """A sentence for each reason that some program will refuse the file."""
    if len(record.players) > 2:
        return [f"Only Quackle reads a game of {len(record.players)} players."]
    found = [f"MAGPIE will refuse this game: {cause}." for cause in dict.fromkeys(_causes(record))]
    if _seems_to_end_early(record):
        found.append("MAGPIE may refuse this game: a partial rack looks like going out.")
    return found


def _causes(record: Record) -> Iterator[str]:
    tile_set, kinds = record.tile_set, [step.kind for step in record.steps]
    if len(kinds) > _MAGPIE_EVENTS:
        yield f"it has over {_MAGPIE_EVENTS} moves"
    for step, position in record.turns():
        if step.true_score is not None:
            yield "a play is mis-scored"
        if not step.rack:
            yield "a turn has no rack"
        if step.kind == "exchange" and not step.tiles:
            yield "the tiles of an exchange are not known"
        if step.kind == "exchange" and _bag_size(position, tile_set) < RACK_SIZE:
            yield f"tiles were exchanged with fewer than {RACK_SIZE} in the bag"
        if position.scoreless >= _SCORELESS_LIMIT:
            yield f"it goes on after {_SCORELESS_LIMIT} scoreless turns"
    outs = [step for step in record.steps if step.kind == "out"]
    if outs and ("rack" in kinds or outs[0].score != 2 * tile_set.value(outs[0].tiles)):
        yield "going out gains the other rack's value once, not twice as in tournaments"
    if not outs and "rack" in kinds and record.last_position().scoreless < _SCORELESS_LIMIT:
        yield f"it ends after fewer than {_SCORELESS_LIMIT} scoreless turns"
    if "time" in kinds and not record.finished:
        yield "it has a time penalty but was not played to the end"


def _seems_to_end_early(record: Record) -> bool:
    withdrawn = {step.placed for step in record.steps if step.kind == "withdrawn"}
    plays = [turn for turn in record.turns() if turn[0].placed and turn[0].placed not in withdrawn]
    return any(
        len(step.placed) == len(step.rack) and _bag_size(position, record.tile_set) <= 0
        for step, position in plays[:-1]
    )


def _bag_size(position: Position, tile_set: TileSet) -> int:
    """For two players. It is negative once the racks have begun to run down."""
    return len(tile_set.full_bag) - len(position.board.tiles()) - 2 * RACK_SIZE
