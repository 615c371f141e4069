"""Measures the endgame solver: its answers, how many whole endgames it proves, and its threads.

python benchmarks/endgames.py ENDGAMES.tsv ENABLE.txt [--whole FILE] [--games N] [--only PART]

The table has columns ``cgp`` and ``spread_gain``, and FILE has one CGP line for each whole endgame.
More of those come from N games between experts. With MAGPIE_DIR set, as `magpie` describes, MAGPIE
runs beside the ``known`` and ``whole`` parts. Those two give each side one thread and count
processor time. The ``threads`` and ``limits`` parts use the wall clock, so they need idle cores.
"""

import argparse
import csv
import os
import statistics
import time
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from threading import Event

from magpie import Magpie, magpie

from tilework.analysis.scrabble import Analyser
from tilework.bots import Budget
from tilework.bots.scrabble import Expert
from tilework.engine.core.limits import SearchLimits
from tilework.engine.endgame.proving import Proof
from tilework.engine.endgame.team import SolverTeam
from tilework.formats.cgp import read_cgp, write_cgp
from tilework.games.scrabble import ScrabbleView
from tilework.study.positions import Solution, best_move, solve, view_of
from tilework.table import Table
from tilework.words import Lexicon, load_lexicon

PARTS = "known", "whole", "threads", "limits"
SEARCH = "endgame -eplies 25 -ttfraction 0.02"
PROOF_SECONDS = 2
MOVE_SECONDS = 0.25
LIMIT_GAMES = 30
LONG_ENOUGH = 0.1  # seconds on one thread, for an endgame to be timed on two


class ProcessorLimit(Event):
    """As ``stop``, it ends a search that has had this much processor time."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.process_time() + seconds

    def is_set(self) -> bool:
        return time.process_time() >= self._end


def timed_solve(cgp: str, lexicon: Lexicon, seconds: float) -> tuple[Solution, float]:
    start = time.process_time()
    solution = solve(cgp, seconds=3600, threads=1, stop=ProcessorLimit(seconds), lexicon=lexicon)
    return solution, time.process_time() - start


def peer_solve(peer: Magpie, cgp: str, seconds: float) -> tuple[bool, float]:
    """Whether it searched every ply, and its processor time. With 0 seconds it has no limit."""
    start = peer.cpu_time()
    answer, _ = peer.ask(f"cgp {cgp}", f"{SEARCH} -etlim {seconds}")
    return "depth: 25" in answer, peer.cpu_time() - start


def check_known(rows: list[dict[str, str]], lexicon: Lexicon, peer: Magpie | None) -> bool:
    solutions, ours = zip(*(timed_solve(row["cgp"], lexicon, 60) for row in rows), strict=True)
    right = sum(
        solution.proved and solution.spread_gain == int(row["spread_gain"])
        for solution, row in zip(solutions, rows, strict=True)
    )
    print(f"Known answers: {right} of {len(rows)} exact and proved, {sum(ours):.2f} s", end="")
    print(f" (slowest {max(ours):.2f} s)")
    if peer:
        theirs = [peer_solve(peer, row["cgp"], 0)[1] for row in rows]
        print(f"  MAGPIE: {sum(theirs):.2f} s (slowest {max(theirs):.2f} s)")
    return right == len(rows)


def count_proofs(
    name: str, positions: list[str], lexicon: Lexicon, peer: Magpie | None
) -> dict[str, float]:
    """Returns the seconds that each proof took."""
    timed = {cgp: timed_solve(cgp, lexicon, PROOF_SECONDS) for cgp in positions}
    proofs = {cgp: seconds for cgp, (solution, seconds) in timed.items() if solution.proved}
    print(f"{name}: {proved_in_time(proofs.values(), len(positions))}")
    if peer:
        theirs = [peer_solve(peer, cgp, PROOF_SECONDS) for cgp in positions]
        print(f"  MAGPIE: {proved_in_time((s for done, s in theirs if done), len(positions))}")
    return proofs


def proved_in_time(seconds: Iterable[float], count: int) -> str:
    taken = list(seconds)
    slow, quick = (sum(s <= limit for s in taken) for limit in (PROOF_SECONDS, MOVE_SECONDS))
    return f"{slow} of {count} proved in {PROOF_SECONDS} s, {quick} in {MOVE_SECONDS} s"


def team_proof(cgp: str, lexicon: Lexicon, threads: int) -> tuple[int, float, int]:
    """The gain proved, the seconds that took, and the work along the longest thread."""
    analyser = Analyser(view_of(read_cgp(cgp), lexicon), lexicon, any_word=True)
    where = analyser.position
    board = analyser.engine.prepare(where).board
    start = time.perf_counter()
    with SolverTeam(board, 0, where.rack, where.unseen, False, threads) as team:
        answer = Proof(team, lambda *_: True).run(SearchLimits(None, None, None), repeatable=False)
    return answer.gain, time.perf_counter() - start, team.span


def compare_threads(positions: list[str], lexicon: Lexicon) -> bool:
    one, two = zip(
        *([team_proof(cgp, lexicon, n) for n in (1, 2)] for cgp in positions), strict=True
    )
    agreed = sum(a[0] == b[0] for a, b in zip(one, two, strict=True))
    print(f"Two threads against one, on {len(positions)} endgames: {agreed} gains agree")
    for field, name in (1, "wall clock"), (2, "work along the longest thread"):
        total = sum(run[field] for run in one) / sum(run[field] for run in two)
        median = statistics.median(a[field] / b[field] for a, b in zip(one, two, strict=True))
        print(f"  By {name}: {total:.2f}x in all, median {median:.2f}x")
    return agreed == len(positions)


def late_views(seed: int, lexicon: Lexicon) -> Iterator[ScrabbleView]:
    """The turns of a game between experts, from 12 tiles in the bag to the first with none."""
    table = Table.new("scrabble", ["Ann", "Bob"], lexicon=lexicon, seed=seed)
    while not table.finished:
        seat = table.seat(table.view.turn)
        if seat.view.bag_size <= 12:
            yield seat.view
        if not seat.view.bag_size:
            return
        seat.act(Expert(lexicon).choose(seat.view, Budget()))


def own_endgames(games: int, lexicon: Lexicon) -> list[str]:
    views = (view for seed in range(games) for view in late_views(seed, lexicon))
    return [write_cgp(view.position()) for view in views if not view.bag_size]


def check_limits(lexicon: Lexicon) -> None:
    views = [view for seed in range(LIMIT_GAMES) for view in late_views(seed, lexicon)]
    best_move(views[0], "champion", seconds=MOVE_SECONDS, lexicon=lexicon)
    taken = []
    for view in views:
        start = time.perf_counter()
        best_move(view, "champion", seconds=MOVE_SECONDS, threads=1, lexicon=lexicon)
        taken.append(time.perf_counter() - start)
    print(f"Champion, {len(views)} late moves at {MOVE_SECONDS} s: ", end="")
    print(f"median {statistics.median(taken):.3f} s, longest {max(taken):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("endgames", type=Path)
    parser.add_argument("words", type=Path)
    parser.add_argument("--whole", type=Path)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    parts = arguments.only or PARTS
    lexicon = load_lexicon(arguments.words)
    with arguments.endgames.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    solve(rows[0]["cgp"], lexicon=lexicon)  # loads the engine
    all_right, proofs = True, {}
    with magpie() if "MAGPIE_DIR" in os.environ else nullcontext() as peer:
        if peer:
            peer_solve(peer, rows[0]["cgp"], 0)  # allocates its table
        if "known" in parts:
            all_right = check_known(rows, lexicon, peer)
        if "whole" in parts or "threads" in parts:  # which times the longer proofs again
            if arguments.whole:
                given = arguments.whole.read_text(encoding="utf-8").splitlines()
                proofs |= count_proofs("Whole endgames given", given, lexicon, peer)
            own = own_endgames(arguments.games, lexicon)
            proofs |= count_proofs("Whole endgames between experts", own, lexicon, peer)
    if "threads" in parts:
        longer = [cgp for cgp, seconds in proofs.items() if seconds >= LONG_ENOUGH]
        if not longer:
            raise SystemExit("No proof took long enough to time on two threads: give more games.")
        all_right &= compare_threads(longer, lexicon)
    if "limits" in parts:
        check_limits(lexicon)
    raise SystemExit(not all_right)


if __name__ == "__main__":
    main()
