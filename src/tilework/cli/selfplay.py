"""``tilework selfplay`` and ``tilework train``"""

from dataclasses import asdict
from typing import Annotated

import typer

from tilework.cli.arguments import (
    GameArgument,
    JsonOption,
    LexiconOption,
    PresetOption,
    SchedulerOption,
    SeedOption,
    SetOption,
    ThreadsOption,
    TimeOption,
    read_settings,
)
from tilework.cli.output import print_json, print_table, progress_bar
from tilework.text import clean, counted


def selfplay(
    game: GameArgument,
    players: Annotated[str, typer.Option(metavar="LEVEL,LEVEL...", help="A level for each seat.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many to play.")] = 100,
    paired: Annotated[
        bool, typer.Option("--paired", help="Play each deal from every seat, to cancel its luck.")
    ] = False,
    seed: SeedOption = None,
    rules: PresetOption = None,
    settings: SetOption = None,
    lexicon: LexiconOption = None,
    seconds: TimeOption = None,
    threads: ThreadsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play computers against each other, rotating the seats. Nothing is saved."""
    from tilework.study import selfplay as study

    levels = players.split(",")
    with progress_bar("Playing") as progress:
        result = study.selfplay(
            game,
            levels,
            games,
            paired=paired,
            seed=seed,
            rules=rules,
            options=read_settings(settings),
            lexicon=lexicon,
            seconds=seconds,
            threads=threads,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        print_json(asdict(result))
        return
    deals = f" from {counted(result.deals, 'deal')}" if paired else ""
    print(f"{counted(games, 'game')}{deals} in {result.seconds:.1f} s, seed {result.seed}")
    rates = [100 * wins / games for wins in result.wins]
    rate_errors = [100 * error for error in result.paired_win_rate_errors or result.win_rate_errors]
    score_errors = result.paired_score_errors or result.score_errors
    columns = levels, result.wins, rates, rate_errors, result.mean_scores, score_errors
    error = "Paired ±" if result.paired_score_errors else "±"
    headings = ("Player", "Wins", "Win %", error, "Mean score", error)
    print_table([headings, *zip(*columns, strict=True)])


def train(
    lexicon: LexiconOption = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many to learn from; 60,000 by default.")
    ] = None,
    seed: SeedOption = None,
    threads: ThreadsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Teach Scrabble's computers which tiles to keep with a word list, by self-play."""
    from tilework.study import training

    games = training.DEFAULT_GAMES if games is None else games
    with progress_bar("Training") as progress:
        result = training.train(
            lexicon, games, seed=seed, threads=threads, scheduler=scheduler, progress=progress
        )
    if as_json:
        print_json(asdict(result) | {"path": result.path and str(result.path)})
        return
    print(f"{games:,} games in {result.seconds:.0f} s, seed {result.seed}")
    print(f"New leaves against old: {result.gain:+.1f} ± {result.gain_error:.1f} points a game")
    if result.path:
        print(f"The new are now in use. To undo that, delete {clean(str(result.path))}")
    else:
        print("That is no clear gain, so the old stay. More --games may help.")
