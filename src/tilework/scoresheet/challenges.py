"""A challenge on a scoresheet: the word judge decides it, and the rules say what follows."""

from collections.abc import Sequence

from tilework.analysis.word_judge import rule_on
from tilework.errors import Refused
from tilework.games.scrabble import Challenge
from tilework.games.scrabble.checks import named_words
from tilework.scoresheet import edits
from tilework.scoresheet.sheet import Change, Turn
from tilework.scoresheet.tally import Tally
from tilework.scoresheet.wording import misfit
from tilework.words import Lexicon


def challenge(
    before: Tally, named: Sequence[str], lexicon: Lexicon
) -> tuple[Tally | None, list[str]]:
    """The sheet afterwards, or None if nothing changes, and the verdict."""
    sheet, options = before.sheet, before.sheet.options
    edits.open_play(sheet)
    (row,) = before.rows_of(len(sheet.turns))
    if row.problem:
        raise Refused(misfit(row))
    formed = row.step.words
    ruling = rule_on(
        named_words(Challenge(tuple(named)), formed, sheet.tile_set) or formed, lexicon
    )
    said = [ruling.text]
    if not ruling.is_valid:
        return edits.rule_on_last_play(before, Change("withdrawn")), said
    if bonus := options.challenge_bonus(len(ruling.words)):
        return edits.rule_on_last_play(before, Change("bonus", bonus)), said
    if options.challenge != "double" or sheet.is_over or before.awaits_racks:
        return None, said
    if len(sheet.players) > 2:
        return None, [*said, "The challenger loses a turn: when it comes, enter it as lost."]
    return edits.with_turns(before, (*sheet.turns, Turn("pass", "-", is_lost=True))), said
