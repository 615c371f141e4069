"""``tilework moves``, ``best`` and ``solve``"""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tilework.cli.arguments import (
    JsonOption,
    LexiconOption,
    PositionArgument,
    SeedOption,
    ThreadsOption,
    TimeOption,
    TurnOption,
    level_names,
)
from tilework.cli.output import print_json, print_table, working
from tilework.errors import BadInput

if TYPE_CHECKING:
    from tilework.study.positions import Solution

DEFAULT_TOP = 10
SOLVE_SECONDS = 60


def moves(
    position: PositionArgument,
    turn: TurnOption = None,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"How many; {DEFAULT_TOP} by default.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every play and exchange, and the pass.")
    ] = False,
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
    threads: Annotated[int | None, typer.Option(hidden=True, min=1)] = None,
) -> None:
    """Rank the moves in a Scrabble position by equity: score, tiles kept and board left open."""
    from tilework.cli.position_input import read_positions
    from tilework.study.positions import rank_moves

    if everything and top is not None:
        raise BadInput("Give either --top or --all, not both.")
    for given in read_positions(position, lexicon, turn=turn):
        most = None if everything else top or DEFAULT_TOP
        ranked = rank_moves(given.view, most, lexicon=given.lexicon)
        rows = [(one.move, one.score, one.leave, one.equity) for one in ranked]
        if as_json:
            fields = ("move", "score", "leave", "equity")
            listed = [dict(zip(fields, row, strict=True)) for row in rows]
            print_json({"moves": listed, **given.json_notes})
        else:
            print_table([("Move", "Score", "Leave", "Equity"), *rows])


def best(
    position: PositionArgument,
    turn: TurnOption = None,
    level: Annotated[
        str,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help="From beginner to champion.",
            autocompletion=level_names,
        ),
    ] = "expert",
    seconds: TimeOption = None,
    threads: ThreadsOption = None,
    seed: SeedOption = None,
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the move that a computer would make in a Scrabble position."""
    from tilework.bots.registry import max_tier
    from tilework.cli.position_input import read_positions
    from tilework.games.players import parse_level
    from tilework.study.positions import best_move

    for given in read_positions(position, lexicon, max_tier(parse_level(level)), turn=turn):
        view, words = given.view, given.lexicon
        chosen = best_move(view, level, seconds=seconds, threads=threads, seed=seed, lexicon=words)
        if as_json:
            print_json({"move": chosen.move, "score": chosen.score, **given.json_notes})
        else:
            print(f"{chosen.move} {chosen.score}", flush=True)


def solve(
    position: PositionArgument,
    turn: TurnOption = None,
    seconds: TimeOption = None,
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
    threads: ThreadsOption = None,
) -> None:
    """Find best play for both sides once the bag is empty. Stops after a minute by default."""
    from tilework.analysis.scrabble import COMPILED
    from tilework.cli.position_input import read_positions
    from tilework.study import positions

    if not COMPILED:
        print(
            "The engine is not compiled, so this is many times slower than it could be: "
            "install a C compiler, then Tilework again.",
            file=sys.stderr,
        )
    for given in read_positions(position, lexicon, turn=turn):
        view, words, notes = given.view, given.lexicon, given.notes
        with working("Solving"):
            solution = positions.solve(
                view, seconds=seconds or SOLVE_SECONDS, threads=threads, lexicon=words
            )
        if as_json:
            line = [choice.move for choice in solution.line]
            gain, proved = solution.spread_gain, solution.proved
            answer = {"move": solution.move, "spread_gain": gain, "line": line, "proved": proved}
            print_json({**answer, **given.json_notes})
        else:
            lead = view.scores[view.turn] - view.scores[view.after(view.turn)[0]]
            _print_solution(solution, lead, words.name if notes else "")


def _print_solution(solution: "Solution", lead: int, stand_in: str) -> None:
    sides = ("You", "Opponent")
    rows = [(sides[ply % 2], one.move, one.score) for ply, one in enumerate(solution.line)]
    racks = solution.spread_gain - sum(row[2] * (-1) ** ply for ply, row in enumerate(rows))
    rows.append((sides[racks < 0], "tiles left over", abs(racks)))
    print_table([("Player", "Move", "Score"), *rows])
    lead += solution.spread_gain
    result = f"you {'win' if lead > 0 else 'lose'} by {abs(lead)}" if lead else "the game is tied"
    verdict = "Proved." if solution.proved else "Not proved: a longer --time may find better."
    if solution.proved and stand_in:
        verdict = f"Proved only for the {stand_in} list, which stands in for the position's own."
    print(f"Spread gain {solution.spread_gain:+}: {result}. {verdict}", flush=True)
