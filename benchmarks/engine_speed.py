"""Self-play and simulation beside MAGPIE; then memory, the graph's build and time limits.

MAGPIE_DIR=... python benchmarks/engine_speed.py ENABLE.txt [--rounds N]

The two engines take turns, so that both suffer the same drift in the machine's speed. Each figure
is the mean of the rounds with its standard error. A missed target fails. MAGPIE has its word maps
and its rack table, loaded before any timing. One thread is timed by its processor time,
which other work disturbs little. Two are timed by the wall clock, and need two idle cores.
"""

import argparse
import re
import resource
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from magpie import Magpie, magpie

from tilework.analysis.scrabble.conversion import engine_position
from tilework.bots import Budget
from tilework.bots.scrabble import Expert
from tilework.engine import Engine, EnginePosition, simulate
from tilework.engine.lexicon.gaddag import build_gaddag
from tilework.formats.cgp import write_cgp
from tilework.games import scrabble
from tilework.study.selfplay import selfplay
from tilework.table import Table
from tilework.words import Lexicon, load_lexicon

GAMES = 1000  # a round, on each thread
TURNS = range(2, 18, 2)  # a round simulates one position after each of these many turns
CANDIDATES, ROLLOUTS = 10, 1500
LIMIT = 0.25


def position_after(turns: int, seed: int, lexicon: Lexicon) -> tuple[str, EnginePosition]:
    table = Table.new("scrabble", ["Ann", "Bob"], lexicon=lexicon, seed=f"{seed}/{turns}")
    for _ in range(turns):
        seat = table.seat(table.view.turn)
        seat.act(Expert(lexicon).choose(seat.view, Budget()))
    view = table.seat(table.view.turn).view
    position = engine_position(view)
    written = scrabble.Position(view.board, (view.rack, ()), position.scores)
    return write_cgp(written), position


def games_a_second(lexicon: Lexicon, peer: Magpie, seed: int) -> tuple[float, float, float]:
    """MAGPIE's and ours, then how many times as fast ours is on two threads."""
    start = peer.cpu_time()
    answer, _ = peer.ask(f"autoplay games {GAMES} -seed {seed}")
    theirs = peer.cpu_time() - start
    if f"games {GAMES} " not in answer:
        raise SystemExit(f"MAGPIE did not play its games: {answer}")
    start = time.process_time()
    one = selfplay("scrabble", ["expert"] * 2, GAMES, seed=seed, lexicon=lexicon, threads=1)
    ours = time.process_time() - start
    two = selfplay("scrabble", ["expert"] * 2, 2 * GAMES, seed=seed, lexicon=lexicon, threads=2)
    return GAMES / theirs, GAMES / ours, 2 * one.seconds / two.seconds


def rollouts_a_second(lexicon: Lexicon, peer: Magpie, seed: int) -> tuple[float, float]:
    """MAGPIE's, then ours. Every candidate gets the same number of trials."""
    engine, theirs, ours = Engine.of(lexicon), 0.0, 0.0
    for turns in TURNS:
        cgp, position = position_after(turns, seed, lexicon)
        peer.ask(f"cgp {cgp}", f"generate -numplays {CANDIDATES}")
        start = peer.cpu_time()
        answer, _ = peer.ask(
            f"simulate -plies 2 -iterations {ROLLOUTS} -minplayiterations 1 -scondition none -sr rr"
        )
        theirs += peer.cpu_time() - start
        start = time.process_time()
        result = simulate(
            engine, position, CANDIDATES, rollouts=ROLLOUTS, plies=2, threads=1, adaptive=False
        )
        ours += time.process_time() - start
        if result.rollouts != ROLLOUTS or not re.search(rf"Iters: +{ROLLOUTS}\b", answer):
            raise SystemExit(f"The two did not do the same work on {cgp}")
    return len(TURNS) * ROLLOUTS / theirs, len(TURNS) * ROLLOUTS / ours


def worst_overrun(lexicon: Lexicon) -> float:
    """As a percentage of the limit, for 2 to 4 players on one thread and two."""
    taken = []
    for turns in TURNS[::2]:
        _, position = position_after(turns, 0, lexicon)
        for others in 1, 2, 3:
            crowded = replace(
                position,
                bag_size=len(position.unseen) - 7 * others,
                rack_sizes=(7,) * others,
                scores=position.scores[:1] + position.scores[1:] * others,
            )
            for threads in 1, 2:
                start = time.perf_counter()
                simulate(
                    Engine.of(lexicon), crowded, seconds=LIMIT, threads=threads, adaptive=False
                )
                taken.append(time.perf_counter() - start)
    return 100 * (max(taken) / LIMIT - 1)


def show(name: str, values: list[float], digits: int = 0) -> float:
    mean = statistics.fmean(values)
    error = statistics.stdev(values) / len(values) ** 0.5 if len(values) > 1 else None
    print(f"{name:<42}{mean:>10,.{digits}f}" + (f" ± {error:,.{digits}f}" if error else ""))
    return mean


def ratios(above: list[float], below: list[float]) -> list[float]:
    return [one / other for one, other in zip(above, below, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("words", type=Path)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    lexicon, seeds = load_lexicon(options.words), range(1, options.rounds + 1)
    vocabulary = Engine.of(lexicon).vocabulary
    start = time.perf_counter()
    build_gaddag(vocabulary.text())
    building = time.perf_counter() - start
    with magpie() as peer:
        games_a_second(lexicon, peer, 0)  # so that both have all their tables in memory
        games = [games_a_second(lexicon, peer, seed) for seed in seeds]
        rollouts = [rollouts_a_second(lexicon, peer, seed) for seed in seeds]
    peer_games, one_thread, two_threads = map(list, zip(*games, strict=True))
    peer_rollouts, own_rollouts = map(list, zip(*rollouts, strict=True))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    show("Games a second, MAGPIE", peer_games)
    show("Games a second, Tilework", one_thread)
    show("Rollouts a second, MAGPIE", peer_rollouts)
    show("Rollouts a second, Tilework", own_rollouts)
    met = [
        show("Self-play against MAGPIE's", ratios(one_thread, peer_games), 2) >= 1.5,
        show("Two threads against one", two_threads, 2) >= 1.8,
        show("Rollouts against MAGPIE's", ratios(own_rollouts, peer_rollouts), 2) >= 2.4,
        show("Peak memory, MB", [peak / (1e6 if sys.platform == "darwin" else 1e3)]) < 300,
        show("Building the graph, s", [building], 2) < 5,
        show(f"Worst overrun of {LIMIT} s, %", [worst_overrun(lexicon)], 1) < 10,
    ]
    if not all(met):
        raise SystemExit("A target is missed.")


if __name__ == "__main__":
    main()
