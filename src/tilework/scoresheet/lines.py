"""A turn as a line of text: ``[RACK] MOVE [SCORE [TOTAL]] [off | bonus N] [# NOTE]``."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilework.board_spec import RACK_SIZE
from tilework.errors import BadInput, Refused
from tilework.games.actions import check_typed_length
from tilework.games.scrabble import Board, Exchange, Placed, Play
from tilework.games.scrabble.board import rack_tiles
from tilework.games.scrabble.notation import parse_move, parse_rack, write_move, write_play
from tilework.games.scrabble.rack_checks import check_in_set
from tilework.games.scrabble.scoring import lay_out
from tilework.messages import ErrorCode
from tilework.scoresheet.sheet import LONGEST_NOTE, Change, Turn
from tilework.scoresheet.tally import Moment, Tally
from tilework.text import clean, listed, quoted
from tilework.words import BLANK, TileSet

# A phone's keyboard turns one or two hyphens into dashes.
_DASHES = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{EM DASH}": "--"})
_SQUARE = "(?:[0-9]{1,2}[A-Z]|[A-Z][0-9]{1,2})"
_RULING = r"(?P<off>off|--)|(?:bonus \+?|\+)(?P<bonus>[0-9]{1,3})"
_TURN = re.compile(
    r"(?:(?P<rack>[^ 0-9-]+) )??"
    rf"(?:(?P<play>{_SQUARE} [^ 0-9]+)"
    r"|(?P<pass>pass|-|lost)"
    r"|(?:- ?|(?:exchange|exch|swap) )(?P<exchange>[0-9]+|[^ 0-9+-]+))"
    r"(?: \+?(?P<score>[0-9]{1,4})(?: (?P<total>-?[0-9]{1,5}))?)?"
    rf"(?: (?:{_RULING}|(?P<stands>stands)))?",
    re.IGNORECASE,
)
_RULING_ALONE = re.compile(_RULING, re.IGNORECASE)


class Typed(NamedTuple):
    """A line in its parts.

    Attributes:
        note: None if it has no ``#``.
        seat: that of the player whose name it begins with, if any.
    """

    text: str
    note: str | None
    seat: int | None = None

    @classmethod
    def of(cls, line: str, players: Sequence[str]) -> "Typed":
        """A name before a turn is never taken for a rack, though tiles could spell it."""
        text, sign, note = line.partition("#")
        check_typed_length(text)
        typed = cls(clean(text.translate(_DASHES)), checked_note(note) if sign else None)
        for seat, name in sorted(enumerate(players), key=lambda each: -len(each[1])):
            named = re.match(rf"{re.escape(name.translate(_DASHES))}:? ", typed.text, re.IGNORECASE)
            if named and _TURN.fullmatch(rest := typed.text[named.end() :]):
                return cls(rest, typed.note, seat)
        return typed

    @property
    def says_it_stood(self) -> bool:
        found = _TURN.fullmatch(self.text)
        return bool(found and found["stands"])

    @property
    def is_turn(self) -> bool:
        return bool(_TURN.fullmatch(self.text))


def checked_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise BadInput(f"A note cannot be longer than {LONGEST_NOTE:,} characters.")
    return "\n".join(filter(None, map(clean, text.splitlines())))


def read_turn(typed: Typed, moment: Moment, tile_set: TileSet) -> Turn:
    board, total_before = moment.replay.board, moment.totals[moment.seat]
    if not (found := _TURN.fullmatch(typed.text)):
        raise BadInput(
            f"{quoted(typed.text)} is not a turn; try 8G CAT across, G8 CAT down, "
            "ACEINST 8G ANTICS with a rack, -UV, -3 or pass."
        )
    rack = parse_rack(found["rack"] or "", tile_set)
    if found["play"]:
        turn = _play(found["play"], rack, moment, tile_set)
    elif found["exchange"]:
        turn = _exchange(found["exchange"], rack, board, tile_set)
    else:
        turn = Turn("pass", "-", is_lost=found["pass"].lower() == "lost")
    score = None if found["score"] is None else int(found["score"])
    if score and turn.kind != "play":
        raise Refused(f"Only a play scores, so {quoted(typed.text)} cannot have {score} points.")
    slip = int(found["total"]) - total_before - (score or 0) if found["total"] else 0
    turn = replace(turn, rack=rack, score=score, slip=slip, note=typed.note or "")
    ruling = _ruling(found["off"], found["bonus"])
    return with_ruling(turn, ruling) if ruling else turn


def read_ruling(typed: Typed) -> Change | None:
    """``off`` or ``bonus 5``, on a line of its own; or None for other text."""
    found = _RULING_ALONE.fullmatch(typed.text)
    ruling = _ruling(found["off"], found["bonus"]) if found else None
    return replace(ruling, note=typed.note or "") if ruling else None


def with_ruling(turn: Turn, ruling: Change) -> Turn:
    if turn.kind != "play":
        raise Refused("Only a play can be challenged.")
    return replace(turn, changes=(ruling,))


def write_turn(tally: Tally, number: int) -> str:
    """The line to offer for correction. Its note is left out, and is kept unless one is typed."""
    turn, (row, *_) = tally.sheet.turns[number - 1], tally.rows_of(number)
    step, tile_set = row.step, tally.sheet.tile_set
    move = "lost" if turn.is_lost else "pass" if turn.kind == "pass" else step.move
    words = [_with_rack(move, turn.rack, turn.placed, tile_set)]
    if turn.slip or step.true_score is not None or (row.problem and turn.score is not None):
        words += [str(step.score), *[str(step.total)] * bool(turn.slip)]
    return " ".join([*words, *map(_ruling_text, turn.changes[:1])])


def write_tapped(tally: Tally, tiles: Sequence[Placed], number: int, *, replacing: bool) -> str:
    """Tapped tiles as that turn. A tap cannot give a rack or a challenge, so those are kept."""
    old = tally.sheet.turns[number - 1] if replacing else Turn("pass", "-")
    board, tile_set = tally.moments[number - 1].replay.board, tally.sheet.tile_set
    # A file gives the tiles played as the rack when it knows no more.
    is_known = Counter(old.rack) != Counter((*rack_tiles(old.placed), *old.tiles))
    is_known |= len(old.rack) == RACK_SIZE
    line = write_tiles(tiles, tile_set.write(old.rack) if is_known else "", board, tile_set)
    return " ".join([line, *map(_ruling_text, old.changes[:1])])


def write_tiles(tiles: Sequence[Placed], rack: str, board: Board, tile_set: TileSet) -> str:
    """The line for tiles that were tapped onto the board."""
    check_in_set((placed.tile for placed in tiles), tile_set)
    move = write_play(lay_out(board, tiles, tile_set), board, tile_set)
    return _with_rack(move, parse_rack(rack, tile_set), tiles, tile_set)


def _with_rack(
    move: str, rack: tuple[str, ...], placed: Sequence[Placed], tile_set: TileSet
) -> str:
    """Letters on the board are spelled out, so that the line is read afresh against the board."""
    move = re.sub(r"\(([^()]*)\)", lambda through: through[1].upper(), move)
    if BLANK in rack or (placed and move.split()[1].islower()):  # or blanks would be misread
        known = Counter(rack) | Counter(rack_tiles(placed))
        rack = tile_set.sorted(known.elements()) if known.total() <= RACK_SIZE else rack
    return f"{tile_set.write(rack)} {move}".lstrip()


def _play(text: str, rack: tuple[str, ...], moment: Moment, tile_set: TileSet) -> Turn:
    """A blank stands in unasked only from a whole rack: a part of one may just omit the letter."""
    board, is_whole = moment.replay.board, len(rack) >= moment.replay.rack_sizes[moment.seat]
    play, with_blanks = (parse_move(text, board, held, tile_set) for held in ((), rack))
    assert isinstance(play, Play) and isinstance(with_blanks, Play)
    word = text.split()[1]
    is_only_blanks = word.islower() and all(tile.islower() for *_, tile in with_blanks.tiles)
    if is_whole or is_only_blanks:
        play = with_blanks
    elif play != with_blanks and Counter(rack_tiles(with_blanks.tiles)) <= Counter(rack):
        lacking = listed((Counter(rack_tiles(play.tiles)) - Counter(rack)).elements())
        written = write_move(with_blanks, board, tile_set)
        raise BadInput(f"With a blank for {lacking}, write {written}; or else add to the rack.")
    layout = lay_out(board, play.tiles, tile_set)
    layout.check_spelling()
    return Turn("play", write_play(layout, board, tile_set), play.tiles)


def _exchange(text: str, rack: tuple[str, ...], board: Board, tile_set: TileSet) -> Turn:
    if text.isdecimal():
        if not 1 <= int(text) <= RACK_SIZE:
            raise Refused(f"An exchange is of 1 to {RACK_SIZE} tiles, not {int(text)}.")
        return Turn("exchange", f"-{int(text)}")
    exchange = parse_move(f"-{text}", board, rack, tile_set)
    if not isinstance(exchange, Exchange) or not exchange.tiles:
        raise Refused(ErrorCode.NOTHING_TO_EXCHANGE)
    tiles = tile_set.sorted(exchange.tiles)
    return Turn("exchange", write_move(exchange, board, tile_set), tiles=tiles)


def _ruling_text(change: Change) -> str:
    return "off" if change.kind == "withdrawn" else f"bonus {change.points}"


def _ruling(off: str | None, bonus: str | None) -> Change | None:
    if off:
        return Change("withdrawn")
    return Change("bonus", int(bonus)) if bonus else None
