"""How fast positions go forward, hash and pickle, over whole games between experts.

    python benchmarks/positions.py [--games 10] [--seconds 1]

Rates are by processor time, on one core. Each move is checked in full, words included.
"""

import argparse
import pickle
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import tilework
from tilework.games.public_state import without
from tilework.games.scrabble import Position
from tilework.study.positions import STUDY_OPTIONS, RankedMove

TARGET = 10_000

Turns = list[tuple[RankedMove, tuple[str, ...]]]  # each with its draw
Game = tuple[Position, Turns]


def expert_game(seed: int) -> Game:
    table = tilework.Table.new(
        "scrabble", ["A", "B"], rules="tournament", options=STUDY_OPTIONS, seed=seed
    )
    racks = tuple(table.seat(seat).view.rack for seat in range(2))
    start, turns = replace(table.view.position(), racks=racks), []
    while not table.finished:
        seat = table.seat(table.view.mover)
        move = tilework.rank_moves(seat.view, 1)[0]
        seat.act(move.action)
        turns.append((move, without(seat.view.rack, move.leave)))
    return start, turns


def play_through(games: list[Game], as_text: bool, with_racks: bool) -> list[Position]:
    """The position before each move."""
    positions = []
    for start, turns in games:
        position = start if with_racks else replace(start, racks=((), ()))
        for move, drawn in turns:
            positions.append(position)
            position = position.play(
                move.move if as_text else move.action, drawn if with_racks else ()
            )
        assert position.finished
    return positions


def rate(work: Callable[[], list], seconds: float) -> float:
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        done += len(work())
    return done / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=1, help="for each figure")
    options = parser.parse_args()
    games = [expert_game(seed) for seed in range(options.games)]
    positions = play_through(games, as_text=False, with_racks=True)
    hidden = play_through(games, as_text=False, with_racks=False)
    pickles = list(map(pickle.dumps, positions))
    moves = [move for _, turns in games for move, _ in turns]
    with_targets = {
        "play: actions, whole racks": partial(play_through, games, False, True),
        "play: text, whole racks": partial(play_through, games, True, True),
        "play: actions, unknown racks": partial(play_through, games, False, False),
        "play: text, unknown racks": partial(play_through, games, True, False),
        "hash": lambda: list(map(hash, positions)),
        "pickle": lambda: list(map(pickle.dumps, positions)),
        "unpickle": lambda: list(map(pickle.loads, pickles)),
    }
    others = {
        "unpickle and play": lambda: list(map(Position.play, map(pickle.loads, pickles), moves)),
        "dealt": lambda: [position.dealt(0) for position in hidden],
        "rank_moves, the best": lambda: [tilework.rank_moves(one, 1) for one in positions],
        "rank_moves, all": lambda: list(map(tilework.rank_moves, positions[::5])),
        "legal_moves": lambda: list(map(tilework.legal_moves, positions[::5])),
    }
    print(f"{len(positions)} positions; a pickle is {max(map(len, pickles)):,} bytes at most")
    rates = {}
    for name, work in (with_targets | others).items():
        rates[name] = rate(work, options.seconds)
        print(f"{name:30}{rates[name]:10,.0f} a second")
    sys.exit(0 if min(map(rates.get, with_targets)) >= TARGET else "A target was missed.")


if __name__ == "__main__":
    main()
