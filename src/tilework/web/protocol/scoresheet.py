"""A scoresheet, as the page is sent it. It has no secrets, so every device gets the same."""

from collections import Counter
from typing import NotRequired

from typing_extensions import TypedDict

from tilework.errors import Refused
from tilework.games.scrabble import Placed
from tilework.games.scrabble.options import PRESETS
from tilework.games.scrabble.stepping import unseen_tiles
from tilework.scoresheet import Row, SheetStatus, Tally, commands, edits, wording
from tilework.scoresheet.lines import write_turn
from tilework.scoresheet.sheet import NO_CHALLENGE_RULES, SHEET_OPTIONS, sheet_rules
from tilework.web.protocol.equipment import EquipmentJson, equipment_json
from tilework.web.protocol.responses import CatalogueJson, OptionJson
from tilework.words import TileSet


class SheetIdJson(TypedDict):
    """`warnings` are about the file that it was copied from."""

    sheet: str
    warnings: tuple[str, ...]


class SheetRowJson(TypedDict):
    """A challenge has the `number` of its play. The ending and fines have 0."""

    number: int
    is_turn: bool
    seat: int
    rack: str
    move: str
    score: int
    true_score: int | None
    total: int
    notes: list[str]
    warnings: tuple[str, ...]
    problem: str


class SheetTurnJson(TypedDict):
    """The game before a turn, and what was then done. The last of them is yet to be entered."""

    seat: int
    board: list[Placed]
    bag: int
    unseen: dict[str, int]
    line: str
    tiles: tuple[Placed, ...]
    note: str


class SheetTimesJson(TypedDict):
    """All that changes without a new revision. `running` is the seat whose clock is going."""

    revision: int
    clocks: tuple[int, ...] | None
    running: int | None


class SheetJson(SheetTimesJson, EquipmentJson):
    """`open_words` are those that a challenge would be about; `no_challenge` says why none is."""

    id: str
    players: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    fines: list[int]
    lexicon: str
    checks_words: bool
    rows: list[SheetRowJson]
    turns: list[SheetTurnJson]
    prompt: str
    notices: list[str]
    is_over: bool
    awaits_racks: bool
    open_words: tuple[str, ...]
    no_challenge: str
    can_undo: bool
    can_redo: bool
    help: tuple[tuple[str, str], ...]


class SheetChangedJson(TypedDict):
    said: list[str]
    sheet: SheetJson


class SheetPreviewJson(TypedDict):
    """`text` is what it would score, or else why it would be refused; and then it has no `turn`."""

    text: str
    turn: NotRequired["PreviewedTurnJson"]


class PreviewedTurnJson(TypedDict):
    word: str
    score: int
    tiles: tuple[Placed, ...]


def times_json(status: SheetStatus) -> SheetTimesJson:
    return {"revision": status.revision, "clocks": status.clocks, "running": status.running}


def sheet_json(status: SheetStatus) -> SheetJson:
    tally = status.tally
    sheet, seats = tally.sheet, range(len(tally.totals))
    fines = {row.step.seat: -row.step.score for row in tally.rows if row.step.kind == "time"}
    open_words, no_challenge = _challengeable(tally)
    return {
        **times_json(status),
        **equipment_json(tally.board.spec, sheet.tile_set),
        "id": status.id,
        "players": sheet.players,
        "totals": tally.totals,
        "winners": tally.winners,
        "fines": [fines.get(seat, 0) for seat in seats],
        "lexicon": sheet.lexicon.name,
        "checks_words": sheet.checks_words,
        "rows": [_row_json(tally, row, sheet.tile_set) for row in tally.rows],
        "turns": [_turn_json(tally, index) for index in range(len(tally.moments))],
        "prompt": wording.prompt(tally),
        "notices": list(wording.notices(tally)),
        "is_over": sheet.is_over,
        "awaits_racks": tally.awaits_racks,
        "open_words": open_words,
        "no_challenge": no_challenge,
        "can_undo": status.can_undo,
        "can_redo": status.can_redo,
        "help": commands.HELP,
    }


def preview_json(tally: Tally, row: Row) -> SheetPreviewJson:
    step = row.step
    return {
        "text": " ".join(["Not yet entered:", wording.row_sentence(tally, row), *row.warnings]),
        "turn": {"word": next(iter(step.words), ""), "score": step.score, "tiles": step.placed},
    }


def sheet_catalogue(whole: CatalogueJson) -> CatalogueJson:
    """With no computers, and only the rules that mean something on a real board."""
    game = whole["games"]["scrabble"].copy()
    game["options"] = [_offered(one) for one in game["options"] if one["name"] in SHEET_OPTIONS]
    game["levels"] = []
    game["presets"] = [
        {"name": name, "help": wording.PRESET_HELP[name], "values": sheet_rules(rules).texts()}
        for name, rules in PRESETS.items()
    ]
    return {**whole, "games": {"scrabble": game}}


def _offered(option: OptionJson) -> OptionJson:
    choices = tuple(one for one in option["choices"] if one not in NO_CHALLENGE_RULES)
    return {**option, "choices": choices}


def _challengeable(tally: Tally) -> tuple[tuple[str, ...], str]:
    try:
        edits.open_play(tally.sheet)
    except Refused as error:
        return (), str(error)
    return tally.rows_of(len(tally.sheet.turns))[0].step.words, ""


def _row_json(tally: Tally, row: Row, tile_set: TileSet) -> SheetRowJson:
    step = row.step
    return {
        "number": row.number,
        "is_turn": step.is_turn,
        "seat": step.seat,
        "rack": tile_set.write(row.written_rack),
        "move": wording.row_label(tally, row),
        "score": step.score,
        "true_score": step.true_score,
        "total": step.total,
        "notes": step.comments,
        "warnings": row.warnings,
        "problem": row.problem,
    }


def _turn_json(tally: Tally, index: int) -> SheetTurnJson:
    (replay, seat, _), sheet = tally.moments[index], tally.sheet
    is_entered = index < len(sheet.turns)
    return {
        "seat": seat,
        "board": replay.board.tiles(),
        "bag": replay.bag_size,
        "unseen": Counter(unseen_tiles(replay.board, (), sheet.tile_set)),
        "line": write_turn(tally, index + 1) if is_entered else "",
        "tiles": tally.rows_of(index + 1)[0].step.placed if is_entered else (),
        "note": sheet.turns[index].note if is_entered else "",
    }
