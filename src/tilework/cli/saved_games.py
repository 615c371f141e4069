"""``tilework games``, ``export`` and ``replay``"""

import sys
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tilework.cli.arguments import JsonOption
from tilework.cli.output import print_json, print_table
from tilework.text import counted, listed

if TYPE_CHECKING:
    from tilework.formats.record import Record, Step
    from tilework.store import GameSummary

_STEP_LABELS = {
    "pass": "passes",
    "withdrawn": "challenged off",
    "bonus": "challenge bonus",
    "time": "over time",
    "out": "goes out, catching",
    "rack": "left holding",
}


def games(
    as_json: JsonOption = False,
    delete: Annotated[str | None, typer.Option(metavar="ID", help="Delete this game.")] = None,
) -> None:
    """List the saved games, newest first."""
    from tilework.store import Store

    with Store() as store:
        if delete is not None:
            store.delete(delete)
            if not as_json:
                print(f"Deleted game {delete}.")
            return
        summaries = store.games()
    if as_json:
        for summary in summaries:
            print_json(asdict(summary))
    elif summaries:
        print_table([("ID", "Game", "Last played", "State", "Scores"), *map(_game_row, summaries)])
    else:
        print("No saved games yet. Start one with: tilework play scrabble")


def _game_row(game: "GameSummary") -> tuple[str, ...]:
    if not game.players:
        return game.id, "", "", "damaged", ""
    if game.finished:
        state = f"won by {listed(game.winners)}" if game.winners else "no winner"
    else:
        state = f"{counted(game.turns, 'turn')} in"
    when = datetime.fromisoformat(game.updated).astimezone().strftime("%Y-%m-%d %H:%M")
    scores = ", ".join(f"{name} {n}" for name, n in zip(game.players, game.scores, strict=True))
    return game.id, game.game.title(), when, state, scores


def export(
    game_id: Annotated[str, typer.Argument(metavar="ID", help="From `tilework games`.")],
    file_format: Annotated[Literal["gcg", "json"], typer.Option("--format")] = "json",
) -> None:
    """Write a saved game to standard output. It shows every rack."""
    from tilework.store import Store

    with Store() as store:
        if file_format == "json":
            print_json(store.export(game_id))
            return
        saved = store.load(game_id)

    from tilework.formats.game_record import record_of
    from tilework.formats.gcg import portability, write_gcg

    record = record_of(saved.setup, saved.log.effective)
    # As bytes, since the file declares UTF-8 whatever the terminal's encoding and line ending.
    sys.stdout.buffer.write(write_gcg(record).encode())
    for remark in portability(record):
        print(remark, file=sys.stderr)


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A GCG game, or a CGP position as a file or line.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Play through a Scrabble record, checking its scores."""
    from tilework.formats.record_file import load_record

    record = load_record(file)
    if as_json:
        print_json(
            {"players": record.players, "totals": record.totals, "warnings": record.warnings}
        )
        return
    if record.title:
        print(f"{record.title}\n")
    if record.steps:
        rows = [_step_row(record, step) for step in record.steps]
        print_table([("Player", "Rack", "Move", "Score", "Total"), *rows])
        print()
    position = record.last_position()
    print(f"{position.board}\n")
    scores = ", ".join(f"{a} {b}" for a, b in zip(record.players, record.totals, strict=True))
    print(scores if record.finished or record.start else f"{scores} (no ending is recorded)")
    if position.racks[0] and not record.finished:
        rack = record.tile_set.join(position.racks[0])
        print(f"{record.players[record.next_seat]} to play, holding {rack}")
    for warning in record.warnings:
        print(f"Warning: {warning}")


def _step_row(record: "Record", step: "Step") -> tuple[str, str, str, int, int]:
    join = record.tile_set.join
    label = _STEP_LABELS.get(step.kind)
    move = f"{label} {join(step.tiles)}" if label else step.move
    rack = join(step.rack) if step.is_turn else ""
    return record.players[step.seat], rack, move.strip(), step.score, step.total
