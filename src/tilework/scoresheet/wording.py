"""Puts a scoresheet into words, so that every front says the same."""

from collections.abc import Iterable, Iterator

from tilework.games.outcome import Ending
from tilework.games.players import Player
from tilework.scoresheet.tally import Row, Tally
from tilework.text import counted, listed

PRESET_HELP = {
    "home": "A wrong challenge is free. Whoever goes out takes the points left on other racks.",
    "tournament": "25 minutes each. A wrong challenge loses a turn. Going out counts double.",
    "1985": "John Leary's rules: a round with no score ends the game.",
}
_SLIPS_NAMED = 3


def row_sentence(tally: Tally, row: Row) -> str:
    """Such as ``3. Ann: 8G CAT, 10. Total 34.``"""
    step, sheet = row.step, tally.sheet
    number = f"{row.number}. " if step.is_turn else ""
    head = f"{number}{sheet.players[step.seat]}: {row_label(tally, row)}"
    if step.is_turn and (blanks := [tile.upper() for *_, tile in step.placed if tile.islower()]):
        head += f" with {'a blank' if len(blanks) == 1 else 'blanks'} for {listed(blanks)}"
    if row.written_rack:
        head += f" from {sheet.tile_set.write(row.written_rack)}"
    if not step.score and step.kind != "play":
        return f"{head}."
    points = str(step.score) if step.is_turn else f"{step.score:+}"
    working = ", ".join(f"{part.label} {part.points}" for part in row.parts)
    shown = f" ({working})" if len(row.parts) > 1 and step.true_score is None else ""
    return f"{head}, {points}{shown}. Total {step.total}."


def row_label(tally: Tally, row: Row) -> str:
    step = row.step
    return (
        f"exchanges {step.move[1:]}"
        if step.kind == "exchange"
        else step.label(tally.sheet.tile_set)
    )


def misfit(row: Row) -> str:
    where = f"Turn {row.number}, {row.step.move}," if row.number else "The ending"
    return f"{where} does not fit. {row.problem}"


def prompt(tally: Tally) -> str:
    """Whose turn it is, what is wanted, or who won."""
    sheet, replay = tally.sheet, tally.now.replay
    if sheet.is_over:
        verdict = Ending("", "", tally.winners).verdict([Player(name) for name in sheet.players])
        return f"Game over. {verdict if tally.winners else 'It is a tie.'}"
    if not tally.awaits_racks:
        return f"Turn {len(sheet.turns) + 1}: {sheet.players[tally.now.seat]} to play."
    if 0 in replay.rack_sizes:
        why = f"{sheet.players[replay.rack_sizes.index(0)]} has gone out."
    else:
        why = f"Nobody has scored for {counted(replay.stall.scoreless, 'turn')}."
    return f"{why} To end the game, give the tiles that are left."


def notices(tally: Tally) -> Iterator[str]:
    """What stands out about the sheet as a whole."""
    misfits = tally.misfits
    yield from map(misfit, misfits[:_SLIPS_NAMED])
    if len(misfits) > _SLIPS_NAMED:
        yield f"{counted(len(misfits) - _SLIPS_NAMED, 'more line')} on the sheet cannot be right."
    if not misfits and tally.true_totals != tally.totals:
        yield f"With every score right, it would be {scores(tally, tally.true_totals)}."
    counted_tiles = [row.step for row in tally.rows_of(0) if row.step.kind == "out"]
    for step in counted_tiles if not misfits else ():
        if (spare := len(tally.unseen) - len(step.tiles)) > 0 and step.tiles:
            are = "is" if spare == 1 else "are"
            yield f"{counted(spare, 'tile')} of the set {are} on neither the board nor a rack."


def scores(tally: Tally, totals: Iterable[object]) -> str:
    return listed(f"{name} {n}" for name, n in zip(tally.sheet.players, totals, strict=True))


def news(before: Tally, after: Tally, changed: Iterable[Row]) -> list[str]:
    """The rows that were changed, a new ending, and anything that has come to stand out."""
    has_new_ending = after.sheet.is_over and before.sheet.closing != after.sheet.closing
    rows = [*changed, *(after.rows_of(0) if has_new_ending else ())]
    said = [line for row in rows for line in (row_sentence(after, row), *row.warnings)]
    old = set(notices(before))
    return said + [notice for notice in notices(after) if notice not in old]
