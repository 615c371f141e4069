"""Writing GCG in the narrow dialect that Quackle, Macondo and MAGPIE all read."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tilework.board_spec import RACK_SIZE
from tilework.errors import BadInput
from tilework.formats.record import Record, Step
from tilework.games.scrabble import Board, Position
from tilework.games.scrabble.notation import write_coordinate
from tilework.games.scrabble.scoring import lay_out
from tilework.text import clean
from tilework.words import ENGLISH, TileSet

# MAGPIE stops at a #lexicon that it has not installed, so only the well-known ones are named.
_STANDARD_LEXICON = re.compile(r"(CSW|NWL|OWL|TWL|NSWL|FRA|OSPS|RD|DISC|DSW|FILE)[0-9]{1,4}")
_LONGEST_NICK = 24


def write_gcg(record: Record) -> str:
    """The text of a GCG file, to be saved as UTF-8. `portability` says who cannot read it.

    Raises:
        BadInput: the game began from a position, which GCG cannot describe.
    """
    if not isinstance(record, Record):
        raise TypeError(f"Give a Record, such as table.record(), not a {type(record).__name__}.")
    if record.start and (not record.start.board.is_empty or any(record.start.scores)):
        raise BadInput("GCG cannot hold a game that began from a position; use --format json.")
    names = _distinct([_escaped(name) or "Player" for name in record.players], " ")
    nicks = _distinct([_nickname(name) for name in record.players], "_")
    lines = ["#character-encoding UTF-8"]
    for number, (nick, name) in enumerate(zip(nicks, names, strict=True), 1):
        lines.append(f"#player{number} {nick} {name}")
    lines += _header(record)
    for index, (step, board) in enumerate(zip(record.steps, record.boards(), strict=False)):
        if not _is_closing_pass(record.steps, index):
            lines.append(f">{nicks[step.seat]}: {_event_text(step, board, record.tile_set)}")
        if step.note:
            lines.append(f"#note {_escaped(step.note)}")
    if not record.finished and (rack := record.last_position().racks[0]):
        lines.append(f"#rack{record.next_seat + 1} {_tiles_text(rack)}")
    return "\n".join(lines) + "\n"


def _header(record: Record) -> Iterator[str]:
    description, is_standard = record.description, _STANDARD_LEXICON.fullmatch(record.lexicon)
    if not is_standard and record.lexicon not in description:
        description = f"{description} Word list: {record.lexicon}."
    if title := _escaped(record.title):
        yield f"#title {title}"
    if description := _escaped(description):
        yield f"#description {description}"
    if is_standard:
        yield f"#lexicon {record.lexicon}"
    if record.tile_set != ENGLISH:
        yield f"#tile-distribution {record.tile_set.name.lower()}"


def _event_text(step: Step, board: Board, tile_set: TileSet) -> str:
    """An empty rack leaves two spaces after the colon, as Macondo and MAGPIE need."""
    rack, tiles = _tiles_text(step.rack), _tiles_text(step.tiles)
    match step.kind:
        case "play":
            action = _play_text(step, board, tile_set)
        case "exchange":
            action = f"-{tiles}" if tiles else step.move
        case "pass":
            action = "-"
        case "withdrawn":
            action = "--"
        case "bonus":
            action = "(challenge)"
        case "time":
            action = "(time)"
        case "out":
            rack, action = "", f"({tiles})"
        case "rack":
            rack, action = tiles, f"({tiles})"
    is_zero_loss = step.score == 0 and step.kind in ("withdrawn", "rack")
    return f"{rack} {action} {'-0' if is_zero_loss else format(step.score, '+')} {step.total}"


def _play_text(step: Step, board: Board, tile_set: TileSet) -> str:
    layout = lay_out(board, step.placed, tile_set)
    word = ""
    for is_old, group in groupby(layout.main, lambda placed: bool(board[placed[:2]])):
        tiles = [placed.tile for placed in group]
        word += "." * len(tiles) if is_old else _tiles_text(tiles)
    return f"{write_coordinate(layout.main[0].row, layout.main[0].column, layout.across)} {word}"


def _tiles_text(tiles: Sequence[str]) -> str:
    """Other programs want brackets round every tile of several letters."""
    return "".join(f"[{tile}]" if len(tile) > 1 else tile for tile in tiles)


def _is_closing_pass(steps: Sequence[Step], index: int) -> bool:
    """Some programs record a pass after a player has gone out, and MAGPIE refuses it."""
    step, neighbours = steps[index], steps[max(index - 1, 0) : index + 2]
    if step.kind != "pass" or all(other.kind != "out" for other in neighbours):
        return False
    return [other.total for other in steps[:index] if other.seat == step.seat][-1:] == [step.total]


def _nickname(name: str) -> str:
    return re.sub(r"\W+", "_", clean(name)).strip("_")[:_LONGEST_NICK] or "player"


def _distinct(names: list[str], joiner: str) -> list[str]:
    chosen: list[str] = []
    for number, name in enumerate(names, 1):
        while name in chosen:
            name = f"{name}{joiner}{number}"
        chosen.append(name)
    return chosen


def _escaped(text: str) -> str:
    """Other readers find a pragma or a move anywhere in a line, so those get lookalike signs."""
    return re.sub(r">(?=[^\s:]{0,200}:)", "＞", re.sub(r"#(?=[a-z-])", "＃", clean(text)))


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
