"""Changes to a scoresheet. Each gives a new tally, or raises an error that names the cause."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, cast

from tilework.errors import BadInput, Refused
from tilework.games.outcome import Adjustment
from tilework.games.public_state import with_item
from tilework.games.scrabble.adjustments import rack_adjustments
from tilework.games.scrabble.notation import parse_rack
from tilework.scoresheet import fitting
from tilework.scoresheet.lines import Typed, read_turn, with_ruling
from tilework.scoresheet.sheet import MOST_TURNS, Change, Sheet, Turn, checked_names
from tilework.scoresheet.tally import Tally, tally
from tilework.text import counted, listed, quoted

Racks = Sequence[tuple[str, ...]]


def put_turn(
    before: Tally, typed: Typed, number: int, *, replacing: bool, keeps_ruling: bool = False
) -> Tally:
    """As turn ``number``, in place of the one there or in front of it.

    ``keeps_ruling`` is for a line typed afresh, whose typist may not think of the old challenge.
    """
    sheet, index = before.sheet, number - 1
    check_number(sheet, number, spare=not replacing)
    if not replacing and index == len(sheet.turns) and sheet.is_over:
        raise Refused("The game is over. To go on, remove its ending first.")
    if not replacing and len(sheet.turns) >= MOST_TURNS:
        raise Refused(f"A scoresheet can have at most {MOST_TURNS} turns.")
    moment = before.moments[index]
    if typed.seat not in (None, moment.seat):
        name = sheet.players[moment.seat]
        raise Refused(
            f"Turn {number} is {name}'s. If {name} passed or exchanged, enter that first."
        )
    turn = read_turn(typed, moment, sheet.tile_set)
    if keeps_ruling and turn.kind == "play" and not (turn.changes or typed.says_it_stood):
        turn = replace(turn, changes=sheet.turns[index].changes[:1])
    if replacing:
        turn = _with_unwritten_parts(turn, sheet.turns[index], typed)
    after = with_turns(before, (*sheet.turns[:index], turn, *sheet.turns[index + replacing :]))
    if problem := after.rows_of(number)[0].problem:
        raise Refused(problem)
    return after


def remove_turn(before: Tally, number: int) -> Tally:
    turns = before.sheet.turns
    check_number(before.sheet, number)
    return with_turns(before, turns[: number - 1] + turns[number:])


def rule_on_last_play(before: Tally, ruling: Change) -> Tally:
    turns = before.sheet.turns
    return with_turns(before, (*turns[:-1], with_ruling(open_play(before.sheet), ruling)))


def open_play(sheet: Sheet) -> Turn:
    """The play that a challenge would be about."""
    if not sheet.turns or sheet.turns[-1].kind != "play":
        raise Refused("Only a play can be challenged, and only before the next turn.")
    if sheet.turns[-1].changes:
        raise Refused("That play has been challenged already.")
    return sheet.turns[-1]


def with_note(before: Tally, number: int, note: str) -> Tally:
    sheet = before.sheet
    turn = replace(sheet.turns[number - 1], note=note)
    return tally(replace(sheet, turns=with_item(sheet.turns, number - 1, turn)))


def with_names(before: Tally, names: Iterable[str]) -> Tally:
    players, seats = checked_names(names), len(before.sheet.players)
    if len(players) != seats:
        raise BadInput(f"This sheet has {seats} players, so give {seats} names.")
    return tally(replace(before.sheet, players=players))


def with_turns(before: Tally, turns: tuple[Turn, ...]) -> Tally:
    """An ending that followed from the board goes on following it."""
    after = tally(replace(before.sheet, turns=turns, racks=()))
    if (racks := after.deduced_racks) == before.deduced_racks:
        return after
    return _settled(after, racks) if racks else reopened(after)


def ended(before: Tally, texts: Sequence[str]) -> Tally:
    """``texts`` are the tiles left on each rack, or on the only one that has any, or nothing."""
    sheet, seats = before.sheet, len(before.sheet.players)
    racks: Racks = [parse_rack(text, sheet.tile_set) for text in texts]
    if not any(racks):
        racks = before.deduced_racks or ()
    elif len(racks) == 1 and seats == 2:
        racks = with_item(((), ()), before.now.seat, racks[0])
    if len(racks) != seats:
        example = "/".join(["QV", "", "AE", "T"][:seats])
        raise BadInput(
            f"Give the tiles left to {listed(sheet.players)}, with / between, as in: end {example}"
        )
    if sum(not rack for rack in racks) > 1:
        raise Refused("Only one player can go out, so give everyone else's tiles.")
    fitting.check_supply((tile for rack in racks for tile in rack), before.board, sheet.tile_set)
    return _settled(before, racks)


def stopped(before: Tally) -> Tally:
    return tally(replace(before.sheet, closing=_fines(before.sheet), is_stopped=True))


def reopened(before: Tally) -> Tally:
    return tally(replace(before.sheet, closing=_fines(before.sheet), is_stopped=False))


def fined(before: Tally, fines: Iterable[Adjustment]) -> Tally:
    """Each takes the place of any that its player had. One of no points only removes that."""
    closing = before.sheet.closing
    for fine in fines:
        closing = tuple(one for one in closing if (one.kind, one.seat) != ("time", fine.seat))
        closing += (_change(fine),) if fine.points else ()
    return tally(replace(before.sheet, closing=closing))


def seat_named(sheet: Sheet, name: str) -> int:
    for seat, player in enumerate(sheet.players):
        if player.casefold() == name.casefold():
            return seat
    raise BadInput(f"There is no player {quoted(name)}; choose {listed(sheet.players, 'or')}.")


def check_number(sheet: Sheet, number: int, spare: bool = False) -> None:
    if not 1 <= number <= len(sheet.turns) + spare:
        raise BadInput(
            f"There is no turn {number}: the sheet has {counted(len(sheet.turns), 'turn')}."
        )


def _with_unwritten_parts(turn: Turn, old: Turn, typed: Typed) -> Turn:
    """A line has no room for the seat or a challenge's own note, and need not repeat the note."""
    changes = turn.changes
    if changes and old.changes and changes[0].kind == old.changes[0].kind:
        changes = (replace(changes[0], note=old.changes[0].note), *old.changes[1:])
    note = old.note if typed.note is None else turn.note
    return replace(turn, seat=old.seat, changes=changes, note=note)


def _settled(before: Tally, racks: Racks) -> Tally:
    sheet = before.sheet
    counted_racks = rack_adjustments(
        dict(enumerate(racks)), len(racks), sheet.options, sheet.tile_set
    )
    closing = (*map(_change, counted_racks), *_fines(sheet))
    return tally(replace(sheet, closing=closing, is_stopped=False))


def _fines(sheet: Sheet) -> tuple[Change, ...]:
    return tuple(change for change in sheet.closing if change.kind == "time")


def _change(adjustment: Adjustment) -> Change:
    kind = cast(Literal["out", "rack", "time"], adjustment.kind)
    held = adjustment.tiles if kind == "rack" else ()
    return Change(kind, adjustment.points, adjustment.seat, adjustment.tiles, held)
