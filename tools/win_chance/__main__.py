"""Fits the horizon's chances to self-play, measures their error, and writes both into the engine.

python -m tools.win_chance [--games N] [--positions N] [--threads N] [--scheduler ADDRESS]

It needs NumPy and SciPy. Run it after any change to the expert. A Dask cluster can play the games,
but the errors are measured here, since only this machine has the new weights.
"""

import argparse
import json
from itertools import islice
from statistics import fmean

from tilework.engine import Engine, core_count
from tilework.engine.simulation.chance_model import SHIPPED_CHANCES, shipped_model
from tilework.engine.simulation.outcomes import sample_outcomes
from tilework.study.workers import worker_pool
from tilework.words import load_lexicon
from tools.win_chance import errors, model

SHARES = {2: 0.6, 3: 0.2, 4: 0.2}  # of the games and of the positions, by the number of players
GAMES_A_JOB = 250


def engine() -> Engine:
    return Engine.of(load_lexicon("tilework"))


def prepare(players: int) -> None:
    engine().selfplay([], players)


def play(players: int, seeds: range) -> bytes:
    return sample_outcomes(engine(), players, seeds)


def fit_weights(players: int, games: int, threads: int, scheduler: str | None) -> list[list[float]]:
    with worker_pool(players, prepare, threads, True, scheduler) as pool:
        samples = b"".join(pool.map(play, pool.split(range(games), GAMES_A_JOB)))
    return model.fit(model.by_stage(samples, players), players)


def measure_errors(players: int, positions: int) -> list[list[float]]:
    rows, relative = [], []
    for bags in errors.BAGS:
        found = list(islice(errors.misses(engine(), players, bags), positions))
        error = errors.even_error(found)
        print(f"{players} players, {bags[0]}-{bags[-1]} in the bag: {100 * error:.1f}", flush=True)
        rows.append([fmean(bags), round(error, 4)])
        relative += [miss._replace(square=miss.square / error**2) for miss in found]
    for low, high in (0, 0.1), (0.1, 0.3), (0.3, 0.5):
        found = [miss for miss in relative if low <= min(miss.chance, 1 - miss.chance) <= high]
        if len(found) > 1:
            ratio = errors.even_error(found)
            print(f"  {low:.0%}-{high:.0%} from certain: {ratio:.2f} times the error given")
    return rows


def write(fitted: dict[str, dict]) -> None:
    SHIPPED_CHANCES.write_text(
        json.dumps(fitted).replace("[[", "[\n[").replace("], ", "],\n") + "\n"
    )
    shipped_model.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=100_000, help="0 keeps the weights")
    parser.add_argument("--positions", type=int, default=120, help="a stage; 0 keeps the errors")
    parser.add_argument("--threads", type=int, default=core_count())
    parser.add_argument("--scheduler")
    options = parser.parse_args()
    if 0 < options.games < 5000 or 0 < options.positions < 10:
        parser.error("a fit needs at least 5000 games, and an error at least 10 positions")
    fitted = json.loads(SHIPPED_CHANCES.read_bytes())
    for players, share in SHARES.items():
        own = fitted[str(players)]
        if options.games > 0:
            games = round(share * options.games)
            own["weights"] = fit_weights(players, games, options.threads, options.scheduler)
            write(fitted)
        if options.positions > 0:
            own["errors"] = measure_errors(players, round(share * options.positions))
            write(fitted)


if __name__ == "__main__":
    main()
