"""Keeping score in plain mode."""

from collections.abc import Iterator

from tilework.errors import TileworkError
from tilework.scoresheet import Scorekeeper, SheetStatus, commands, wording
from tilework.session import clock_text
from tilework.terminal.plain.prompts import QuitRequested, read_line
from tilework.terminal.plain.text import BOARD_KEY, help_lines, unseen_line
from tilework.text import listed

_REPORTS = ("/sheet, /board, /unseen", "show every turn, the board, or the tiles not on it")


def keep_score(keeper: Scorekeeper) -> None:
    """Until the input ends. It goes on after the game, which may still need correcting."""
    status = keeper.status()
    names = listed(status.tally.sheet.players)
    print(f"Scoresheet {keeper.id}: {names}. Enter each turn, such as 8G CAT, or /help.")
    if status.tally.rows:
        print(*_sheet(status), sep="\n")
    try:
        while True:
            if line := read_line(wording.prompt(keeper.tally)):
                print(*_answer(keeper, line), sep="\n")
    except QuitRequested:
        keeper.run_clock(False)
    next_step = "review" if keeper.sheet.is_over else "resume"
    purpose = "see what was missed" if keeper.sheet.is_over else "carry on"
    print(f"Saved. To {purpose}: tilework {next_step} {keeper.id}")


def _answer(keeper: Scorekeeper, line: str) -> list[str]:
    try:
        status = keeper.status()
        tally = status.tally
        match line.lower():
            case "/help" | "help" | "?":
                return [*help_lines([*commands.HELP, _REPORTS, ("/quit", "")]), BOARD_KEY]
            case "/sheet":
                return list(_sheet(status))
            case "/board":
                return [str(tally.board)]
            case "/unseen":
                return [unseen_line(tally.unseen, tally.now.replay.bag_size, tally.sheet.tile_set)]
        if (name := line.lower().split()[0][1:]) in ("export", "review", "analyse"):
            return [f"In plain mode, /quit and then run: tilework {name} {keeper.id}"]
        said = commands.run(keeper, line)
        return [*said, _standing(keeper.status())]
    except TileworkError as error:
        return [str(error)]


def _sheet(status: SheetStatus) -> Iterator[str]:
    tally = status.tally
    for row in tally.rows:
        yield wording.row_sentence(tally, row)
        yield from (f"   Does not fit: {problem}" for problem in filter(None, [row.problem]))
        yield from (f"   {warning}" for warning in row.warnings)
        yield from (f"   Note: {note}" for note in row.step.comments)
    yield from wording.notices(tally)
    yield _standing(status)


def _standing(status: SheetStatus) -> str:
    tally = status.tally
    line = f"Scores: {wording.scores(tally, tally.totals)}. Bag: {tally.now.replay.bag_size}."
    if status.clocks and (status.running is not None or len(set(status.clocks)) > 1):
        line += f" Clocks: {wording.scores(tally, map(clock_text, status.clocks))}."
    return line
