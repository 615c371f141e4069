"""Compares reported chances of winning with the results, by stage of the game and tenth of chance.

It knows neither game: a benchmark collects `Forecast` rows and calls `print_table`.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

TENTHS = 10
FEWEST_GAMES = 30  # in fewer, a cell's standard error is itself too uncertain to quote


class Forecast(NamedTuple):
    """``chance`` and ``result`` run from 0 to 1. A shared win counts in part."""

    game: Hashable
    stage: str
    chance: float
    result: float


class Cell(NamedTuple):
    """``gap`` is the mean result less the mean chance, and ``error`` is its standard error."""

    stage: str
    tenth: int
    turns: int
    games: int
    chance: float
    gap: float
    error: float


def add_game_options(
    parser: argparse.ArgumentParser, most_seats: int, games: list[tuple[int, int]]
) -> None:
    """``--games`` and ``--seed``, for `forecasts_by_seats`."""

    def seats_and_games(text: str) -> tuple[int, int]:
        seats, count = map(int, text.split(":"))
        if not (2 <= seats <= most_seats and count > 0):
            raise argparse.ArgumentTypeError(
                f"{text} needs 2 to {most_seats} seats and at least one game"
            )
        return seats, count

    parser.add_argument(
        "--games", nargs="+", type=seats_and_games, metavar="SEATS:GAMES", default=games
    )
    parser.add_argument("--seed", type=int, default=1)


def forecasts_by_seats(
    options: argparse.Namespace, play: Callable[[int, str], Iterable[Forecast]]
) -> Iterator[tuple[int, list[Forecast]]]:
    """Each size of table with its forecasts. ``play`` is given one game's seats and seed."""
    for seats, games in dict(options.games).items():
        seeds = (f"calibration {options.seed} {seats} {number}" for number in range(games))
        yield seats, [one for seed in seeds for one in play(seats, seed)]


def uncertain(forecasts: Iterable[Forecast]) -> list[Forecast]:
    """Certainties would flatter the first and last tenths, so `print_certain` counts them apart."""
    return [one for one in forecasts if one.chance not in (0, 1)]


def print_certain(forecasts: Iterable[Forecast]) -> None:
    misses = [abs(one.chance - one.result) for one in forecasts if one.chance in (0, 1)]
    print(f"{len(misses):,} turns were given 0% or 100%, and {sum(misses):.1f} went otherwise.\n")


def cells(forecasts: Iterable[Forecast]) -> list[Cell]:
    groups: dict[tuple[str, int], list[Forecast]] = defaultdict(list)
    for forecast in forecasts:
        if not (0 <= forecast.chance <= 1 and 0 <= forecast.result <= 1):
            raise ValueError(f"A chance and a result run from 0 to 1: {forecast}")
        groups[forecast.stage, min(int(forecast.chance * TENTHS), TENTHS - 1)].append(forecast)
    return [_cell(stage, tenth, rows) for (stage, tenth), rows in groups.items()]


def _cell(stage: str, tenth: int, rows: list[Forecast]) -> Cell:
    """The turns of one game share its result, so the error is clustered by game."""
    gap = fmean(row.result - row.chance for row in rows)
    residuals: dict[Hashable, float] = defaultdict(float)
    for row in rows:
        residuals[row.game] += row.result - row.chance - gap
    games = len(residuals)
    squares = sum(residual**2 for residual in residuals.values())
    error = sqrt(squares * games / max(games - 1, 1)) / len(rows)
    return Cell(stage, tenth, len(rows), games, fmean(row.chance for row in rows), gap, error)


def print_table(forecasts: Iterable[Forecast], stages: Sequence[str]) -> float:
    """Print a Markdown table with a column for each stage. Returns the worst gap, in points."""
    found = {(cell.stage, cell.tenth): cell for cell in cells(forecasts)}
    if unknown := {stage for stage, _ in found} - set(stages):
        raise ValueError(f"These stages have no column: {sorted(unknown)}")
    print("Wins less the chance given, in points ± one standard error (turns).\n")
    print(f"| Chance | {' | '.join(stages)} |\n|---|{'--:|' * len(stages)}")
    for tenth in range(TENTHS):
        row = " | ".join(_entry(found.get((stage, tenth))) for stage in stages)
        print(f"| {10 * tenth}-{10 * tenth + 10}% | {row} |")
    measured = [cell for cell in found.values() if cell.games >= FEWEST_GAMES]
    if not measured:
        print(f"\nNo cell has turns from {FEWEST_GAMES} games.")
        return float("nan")
    worst = max(measured, key=lambda cell: abs(cell.gap))
    print(
        f"\nWorst: {_entry(worst)}, at {10 * worst.tenth}-{10 * worst.tenth + 10}%, {worst.stage}."
    )
    # The largest of many noisy gaps overstates the fault, so this takes the noise out.
    excess = sum(cell.turns * (cell.gap**2 - cell.error**2) for cell in measured)
    typical = sqrt(max(excess, 0) / sum(cell.turns for cell in measured))
    print(f"Root mean square gap, net of sampling noise: {100 * typical:.1f} points.")
    if len(measured) < len(found):
        print(f"A dash marks a cell with turns from fewer than {FEWEST_GAMES} games.")
    return 100 * abs(worst.gap)


def _entry(cell: Cell | None) -> str:
    if cell is None:
        return ""
    if cell.games < FEWEST_GAMES:
        return f"- ({cell.turns:,})"
    return f"{100 * cell.gap:+.1f} ± {100 * cell.error:.1f} ({cell.turns:,})"
