"""Many live games on one server: how soon a move reaches the other pages, and the memory it takes.

    python benchmarks/game_night.py [--games 200] [--seconds 45] [--think 3]

It starts the real command and plays over loopback. Half the games are Scrabble and half Scribble;
each has two phones and a table screen, and one in four has a computer as well. A person takes a
hint, previews it and plays it. A finished game is followed by a rematch.
"""

import argparse
import asyncio
import sys

import psutil
from serving import Delays, Host, p99, play, run_for, serving, summary

from tilework.web.rooms.limits import Limits

TARGET_P99_MS, TARGET_MEGABYTES = 100, 500


async def measure(address: str, server: psutil.Process, options: argparse.Namespace) -> bool:
    host, delays = Host(address), Delays()
    async with host.http:
        tables = [
            await host.open_table(("scrabble", "scribble")[number % 2], int(number % 8 < 2))
            for number in range(options.games)
        ]
    before = sum(server.cpu_times()[:2])
    games = [play(pages, options.think, delays) for pages in tables]
    megabytes = await run_for(options.seconds, server, games)
    cpu, moves = sum(server.cpu_times()[:2]) - before, len(delays.moves)
    print(f"{len(tables)} games, {3 * len(tables)} sockets (the limit is {Limits.sockets})")
    print(f"{moves:,} moves by people, {moves / options.seconds:.0f} a second")
    print(f"from sending a move until every other page has it: {summary(delays.moves)}")
    print(f"a hint: {summary(delays.hints)}")
    print(f"server: {megabytes:.0f} MB at most, {cpu / options.seconds:.0%} of one core")
    print(f"all its CPU time, divided by those moves: {1000 * cpu / moves:.1f} ms")
    return p99(delays.moves) < TARGET_P99_MS and megabytes < TARGET_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--think", type=float, default=3, help="mean seconds between moves")
    parser.add_argument("--python", default=sys.executable, help="serve another installation")
    options = parser.parse_args()
    with serving(options.python) as (address, server):
        met = asyncio.run(measure(address, server, options))
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
