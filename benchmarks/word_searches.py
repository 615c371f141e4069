"""Hints and moves while six guests run the broadest word searches without a break.

    python benchmarks/word_searches.py [--seconds 30]

Each guest reads four searches to their end, abandons a fifth by closing its socket, and connects
again. Meanwhile a game of Scrabble and one of Scribble take a new hint before every move.
"""

import argparse
import asyncio
import itertools
import sys

import psutil
from serving import Delays, Host, play, run_for, serving, summary

TARGET_HINT_MS, TARGET_MEGABYTES = 300, 300
GUESTS = 6
THINK_SECONDS = 0.5
# Those that find the most words, and those that take the most work.
SEARCHES = [
    ("within", "???????????????"),
    ("within", "ETAOINS????????"),
    ("within", "ETAOINSRLDCUM??"),
    ("pattern", "*"),
]


async def search(host: Host, guest: dict[str, str], totals: list[int]) -> None:
    for abandoned_tool, abandoned_text in itertools.cycle(SEARCHES):
        page = await host.enter(**guest)
        for tool, text in SEARCHES:
            totals.append((await page.ask("words", tool=tool, text=text))["total"])
        await page.send("words", tool=abandoned_tool, text=abandoned_text)
        await page.close()


async def measure(address: str, server: psutil.Process, seconds: float) -> bool:
    host, delays, totals = Host(address), Delays(), []
    async with host.http:
        tables = [await host.open_table(game) for game in ("scrabble", "scribble")]
        guests = [await host.join(tables[number % 2][0]) for number in range(GUESTS)]
    jobs = [play(pages, THINK_SECONDS, delays) for pages in tables]
    jobs += [search(host, guest, totals) for guest in guests]
    megabytes = await run_for(seconds, server, jobs)
    print(f"{len(totals)} searches finished, the broadest finding {max(totals, default=0):,} words")
    print(f"{len(delays.hints)} hints: {summary(delays.hints)}")
    print(f"{len(delays.moves)} moves: {summary(delays.moves)}")
    print(f"server: {megabytes:.0f} MB at most")
    return max(delays.hints) < TARGET_HINT_MS and megabytes < TARGET_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--python", default=sys.executable, help="serve another installation")
    options = parser.parse_args()
    with serving(options.python) as (address, server):
        met = asyncio.run(measure(address, server, options.seconds))
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
