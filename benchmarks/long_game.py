"""What a very long game costs: in memory, in time for a turn, and in time to resume.

python -m benchmarks.long_game [--turns 1500,3000,6000]

Six people shuffle the Scribble pool, turn after turn. The times are processor time. The room is a
real server's, with one page open, which is sent the whole game after every turn.
"""

import argparse
import asyncio
import gc
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable

import psutil

from benchmarks.serving import Host, serving
from tilework import Store, Table
from tilework.games.scribble import Shuffle

PLAYERS = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
OPTIONS = {"shuffles": "unlimited", "idle_rounds": 1000}
TIMED_TURNS = 50


def shuffle(table: Table, turns: int) -> Table:
    for _ in range(turns):
        table.seat(table.view.mover).act(Shuffle())
    return table


def megabytes_kept(make: Callable[[], Table]) -> float:
    tracemalloc.start()
    _table = make()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / 1e6


def seconds_taken(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


async def room_costs(host: Host, server: psutil.Process, game_id: str) -> tuple[float, float]:
    """The server's megabytes, and its milliseconds for a turn."""
    page = await host.resume(game_id)
    started = sum(server.cpu_times()[:2])
    for _ in range(TIMED_TURNS):
        now = page.state["game"]
        await page.ask("act", game=now["id"], revision=now["revision"], action={"kind": "shuffle"})
        await page.until(lambda state, now=now: state["game"]["revision"] > now["revision"])
    seconds = sum(server.cpu_times()[:2]) - started
    await page.close()
    return server.memory_info().rss / 1e6, 1000 * seconds / TIMED_TURNS


def measure(turns: int, home: str) -> list[float]:
    def play(store: Store | None = None) -> Table:
        table = Table.new("scribble", PLAYERS, options=OPTIONS, seed=1, store=store)
        return shuffle(table, turns - TIMED_TURNS - 1)  # one more, and 6,000 would stall it

    table = play()
    figures = [megabytes_kept(play)]
    figures.append(1000 * seconds_taken(lambda: shuffle(table, TIMED_TURNS)) / TIMED_TURNS)
    with Store() as store:
        game_id = play(store).id
        figures.append(megabytes_kept(lambda: Table.open(store, game_id)))
        figures.append(seconds_taken(lambda: Table.open(store, game_id)))
    with serving(home=home) as (address, server):
        while server.cpu_percent(interval=1) > 5:  # it is still indexing its word list
            pass
        return [*figures, *asyncio.run(room_costs(Host(address), server, game_id))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--turns", default="1500,3000,6000", help="each at most 6000")
    lengths = map(int, parser.parse_args().turns.split(","))
    columns = "live MB", "ms a turn", "resumed MB", "s to resume", "server MB", "ms a turn"
    print("turns", *(f"{column:>11}" for column in columns))
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEWORK_HOME"] = home
        for turns in lengths:
            print(f"{turns:5}", *(f"{figure:11.2f}" for figure in measure(turns, home)), flush=True)


if __name__ == "__main__":
    main()
