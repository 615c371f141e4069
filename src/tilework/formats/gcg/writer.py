"""Writing GCG in the narrow dialect that Quackle, Macondo and MAGPIE all read."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tilework.errors import BadInput
from tilework.formats.record import Record, Step
from tilework.games.scrabble import Board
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
        lines.append(f"#rack{record.next_seat + 1} {_tiles_text(rack, record.tile_set)}")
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
    rack, tiles = _tiles_text(step.rack, tile_set), _tiles_text(step.tiles, tile_set)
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
        word += "." * len(tiles) if is_old else _tiles_text(tiles, tile_set)
    return f"{write_coordinate(layout.main[0].row, layout.main[0].column, layout.across)} {word}"


def _tiles_text(tiles: Sequence[str], tile_set: TileSet) -> str:
    """Other programs want brackets round every tile of several letters."""
    text = "".join(f"[{tile}]" if len(tile) > 1 else tile for tile in tiles)
    return text if tile_set.split(text) == tuple(tiles) else tile_set.join(tiles)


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
