"""``tilework simulate`` and ``analyse``"""

from typing import Annotated

import typer

from tilework.cli.arguments import (
    HindsightOption,
    JsonOption,
    LexiconOption,
    PlainOption,
    PositionArgument,
    SeedOption,
    ThemeOption,
    ThreadsOption,
    TimeOption,
    TurnOption,
)
from tilework.cli.output import print_json, working
from tilework.errors import BadInput

MOST_ROLLOUTS = 1_000_000_000
_FIELDS = ("move", "score", "leave", "equity", "win", "margin", "spread", "trials", "proved")


def simulate(
    position: PositionArgument,
    include: Annotated[
        list[str] | None,
        typer.Option("--move", metavar="MOVE", help="Compare this one too. May be repeated."),
    ] = None,
    turn: TurnOption = None,
    seconds: TimeOption = None,
    rollouts: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MOST_ROLLOUTS, help="Limit the work, so that a seed repeats."
        ),
    ] = None,
    seed: SeedOption = None,
    hindsight: HindsightOption = False,
    threads: ThreadsOption = None,
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the best moves in a Scrabble position, with each one's chance of winning."""
    from tilework.analysis.scrabble.teaching import teaching_analyser
    from tilework.cli.position_input import read_positions
    from tilework.study.judging import effort_of, judged
    from tilework.study.review.report.wording import aligned, option_columns

    if seconds is not None and rollouts is not None:
        raise BadInput("Give either --time or --rollouts, not both.")
    effort = effort_of(seconds, rollouts, seed or 0, threads)
    for given in read_positions(position, lexicon, turn=turn, hindsight=hindsight):
        analyser = teaching_analyser(given.view, given.lexicon, False, given.known)
        with working("Simulating"):
            options = judged(analyser, include or (), effort, given.made)
        if as_json:
            moves = [{name: getattr(option, name) for name in _FIELDS} for option in options]
            print_json({"moves": moves, **given.json_notes})
        else:
            marks = ["", *("  played" * option.played for option in options)]
            lines = zip(aligned(option_columns(options, "scrabble")), marks, strict=True)
            print("\n".join(f"{line}{mark}".rstrip() for line, mark in lines), flush=True)


def analyse(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[POSITION]", help="A CGP line, a CGP or GCG file, or a saved game's ID."
        ),
    ] = None,
    turn: TurnOption = None,
    hindsight: HindsightOption = False,
    lexicon: LexiconOption = None,
    threads: ThreadsOption = None,
    theme: ThemeOption = None,
    plain: PlainOption = False,
) -> None:
    """Open an analysis board: set up any Scrabble position, list its moves and try them."""
    from tilework.cli.fronts import open_board
    from tilework.cli.position_input import read_start
    from tilework.store import Store
    from tilework.study.analysis_board import AnalysisBoard
    from tilework.terminal.themes import check_modern

    check_modern(theme)
    board = AnalysisBoard(read_start(source, lexicon, turn, hindsight), threads)
    with Store() as store:
        open_board(store, board, plain, theme)
