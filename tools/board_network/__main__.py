"""Trains the board network on the default word list, and writes it where the engine ships it.

python -m tools.board_network [--games N] [--output FILE]

It needs NumPy and SciPy. Train the leaves first, since the network corrects them.
"""

import argparse
import gzip
from pathlib import Path
from random import Random
from statistics import fmean

from tilework.engine import Engine
from tilework.engine.evaluation.files import SHIPPED_NETWORK, little_endian
from tilework.engine.evaluation.network import BoardNetwork
from tilework.engine.evaluation.ranking import Evaluator
from tilework.words import load_lexicon
from tools.board_network.examples import Batch, Recorder
from tools.board_network.model import Model

RACK_GAMES = 15_000  # to learn what each rack is worth
GAMES_PER_BATCH = 40
BATCHES_PER_ROUND = 100  # after which self-play uses the newest weights
REPLAYS = 2  # old batches for each new one: learning costs a tenth of playing
FIRST_RATE, LAST_RATE = 0.002, 0.00005


def train(games: int) -> bytes:
    engine = Engine.of(load_lexicon("tilework"))
    recorder = Recorder(engine, range(-RACK_GAMES, 0))
    model, random = Model(seed=1), Random(1)
    evaluator = Evaluator(engine.leaves, rerank=False)
    batches: list[Batch] = []
    errors = []
    for first in range(0, games, GAMES_PER_BATCH):
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * first / games
        batches.append(recorder.batch(evaluator, range(first, first + GAMES_PER_BATCH)))
        errors.append(model.learn(batches[-1], rate))
        for batch in random.choices(batches, k=REPLAYS):
            model.learn(batch, rate)
        if len(batches) % BATCHES_PER_ROUND == 0:
            evaluator = Evaluator(engine.leaves, BoardNetwork(model.packed()))
            error = fmean(errors[-BATCHES_PER_ROUND:])
            print(f"{first + GAMES_PER_BATCH:,} games: squared error {error:.1f}", flush=True)
    return model.packed()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=140_000)
    parser.add_argument("--output", type=Path, default=SHIPPED_NETWORK)
    options = parser.parse_args()
    options.output.write_bytes(gzip.compress(little_endian(train(options.games)), mtime=0))


if __name__ == "__main__":
    main()
