"""``tilework games`` and ``tilework export``"""

import sys
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tilework.cli.arguments import JsonOption
from tilework.cli.output import print_json, print_table
from tilework.text import counted, listed

if TYPE_CHECKING:
    from tilework.store import GameSummary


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
        print_table([("ID", "Game", "Last played", "State", "Scores"), *map(_row, summaries)])
    else:
        print("No saved games yet. Start one with: tilework play scrabble")


def _row(game: "GameSummary") -> tuple[str, ...]:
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
