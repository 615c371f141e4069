"""The wins a game that one way of simulating gains over another, from the moves they differ on.

python benchmarks/decisions.py ENABLE.txt "" infer=0 [--games 100] [--bag 6 99]

A way is its changes to `Variant`, such as ``plies=4,candidates=30``. Both choose a move in each
position of some games between other computers. Where they differ, each move is played out on the
same deals, with every opponent holding the tiles that they really kept. What they drew since was
chance, so it is dealt afresh, which lessens the error and adds no bias.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from true_leaves import turns_with_leaves

from tilework import bots
from tilework.analysis.scrabble.conversion import engine_position
from tilework.engine import Engine, EnginePosition, Move, simulate
from tilework.games.players import Player
from tilework.table import Table
from tilework.words import Lexicon, load_lexicon

# Two rounds and the horizon's value show nearly all that a whole game would, with far less noise.
ROUNDS_PLAYED_OUT = 2
PLAYED_TO_THE_END = 28  # tiles in the bag


@dataclass(frozen=True)
class Variant:
    """With one candidate it plays the best move by equity. 0 plies are the usual number.

    With ``infer=0`` the other racks are random, and with ``bare=1`` no last turn is known.
    """

    rollouts: int = 5000
    candidates: int = 20
    plies: int = 0
    infer: int = 1
    bare: int = 0
    adaptive: int = 1

    def __call__(self, engine: Engine, position: EnginePosition, seed: int) -> Move:
        if self.candidates == 1:
            return engine.best(position)
        if not self.infer:
            position = position.with_random_racks()
        return simulate(
            engine,
            replace(position, last_turns=()) if self.bare else position,
            self.candidates,
            rollouts=self.rollouts,
            plies=self.plies or None,
            seed=seed,
            threads=1,
            adaptive=bool(self.adaptive),
        ).best


def variant(text: str) -> Variant:
    changes = (change.split("=") for change in text.split(",") if change)
    return Variant(**{name: int(value) for name, value in changes})


def positions(
    lexicon: Lexicon, level: str, players: int, seed: int
) -> Iterator[tuple[EnginePosition, EnginePosition]]:
    """Each turn with tiles in the bag: as its player sees it, and with the others' true leaves."""
    names = [f"Seat {seat}" for seat in range(players)]
    table = Table.new("scrabble", names, lexicon=lexicon, seed=f"decisions/{seed}")
    bot = bots.make_bot("scrabble", Player("Bot", level), lexicon)
    budget = bots.Budget(seconds=0.25, threads=1)
    budget.random.seed(seed)
    for view, leaves in turns_with_leaves(table, bot, budget):
        if not view.bag_size:
            return
        yield engine_position(view), engine_position(view, leaves)


def gain(engine: Engine, truth: EnginePosition, moves: list[Move], trials: int, seed: int) -> float:
    """How much likelier the first move is to win than the second."""
    is_late = truth.bag_size <= PLAYED_TO_THE_END
    plies = 1000 if is_late else ROUNDS_PLAYED_OUT * len(truth.scores)
    played = simulate(
        engine, truth, moves, rollouts=2 * trials, plies=plies, seed=seed, threads=1, adaptive=False
    )
    chances = {estimate.move: estimate.win_chance for estimate in played.estimates}
    return chances[moves[0]] - chances[moves[1]]


def match(
    ways: Sequence[Callable[[Engine, EnginePosition, int], Move]], options: argparse.Namespace
) -> None:
    """Print what the first way gains over each of the others."""
    lexicon = load_lexicon(options.words)
    engine = Engine.of(lexicon)
    gains: list[list[float]] = [[] for _ in ways]
    seconds, differences, decisions = [0.0] * len(ways), [0] * len(ways), 0
    for game in range(options.seed, options.seed + options.games):
        totals = [0.0] * len(ways)
        for turn, (seen, truth) in enumerate(
            positions(lexicon, options.level, options.players, game)
        ):
            if not options.bag[0] <= seen.bag_size <= options.bag[1]:
                continue
            decisions += 1
            seed, moves = 1000 * game + turn, []
            for index, way in enumerate(ways):
                began = time.process_time()
                moves.append(way(engine, seen, seed))
                seconds[index] += time.process_time() - began
            by_move = {
                move: gain(engine, truth, [moves[0], move], options.trials, ~seed)
                for move in set(moves) - {moves[0]}
            }
            for index, move in enumerate(moves):
                differences[index] += move in by_move
                totals[index] += by_move.get(move, 0) / options.players
        for own, total in zip(gains, totals, strict=True):
            own.append(100 * total)
    print(f"{decisions:,} decisions. {ways[0]}: {1000 * seconds[0] / decisions:.0f} ms each")
    for index in range(1, len(ways)):
        error = statistics.stdev(gains[index]) / options.games**0.5
        print(
            f"Gains {statistics.fmean(gains[index]):+.2f}% ± {error:.2f} wins a game over "
            f"{ways[index]}: {1000 * seconds[index] / decisions:.0f} ms each, "
            f"{differences[index]} different"
        )


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("words", type=Path)
    parser.add_argument("way", type=variant)
    parser.add_argument("others", type=variant, nargs="+")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--level", default="expert", help="who plays the games")
    parser.add_argument("--bag", type=int, nargs=2, default=(6, 99), help="its least and most")
    parser.add_argument("--trials", type=int, default=600, help="play-outs of each move")
    parser.add_argument("--seed", type=int, default=1)
    return parser


if __name__ == "__main__":
    arguments = parser().parse_args()
    if arguments.games < 2:
        raise SystemExit("An error bar needs two games.")
    match([arguments.way, *arguments.others], arguments)
