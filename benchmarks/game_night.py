"""Many live games on one server: how soon a move reaches the other pages, and the memory it takes.

    python benchmarks/game_night.py [--games 200] [--seconds 90] [--think 10]

It starts the real command and plays over loopback. Half the games are Scrabble and half Scribble;
each has two phones and a table screen, and one in four has a computer as well. A person takes a
hint, previews it and plays it. A finished game is followed by a rematch.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from tilework.web.rooms.limits import Limits

TARGET_P99_MS, TARGET_MEGABYTES = 100, 500
HEARTBEAT_SECONDS = 3


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = itertools.count()
        self._replies: asyncio.Queue[Any] = asyncio.Queue()
        self._changed = asyncio.Event()
        self.state: Any = {"game": None}
        self.arrived = 0.0
        self._tasks = [
            asyncio.create_task(self._read()),
            asyncio.create_task(self._send_heartbeats()),
        ]

    async def ask(self, kind: str, **fields: Any) -> Any:
        await self._socket.send(json.dumps({"type": kind, "id": str(next(self._ids))} | fields))
        reply = await self._replies.get()
        assert reply.get("ok"), reply
        return reply["result"]

    async def until(self, is_wanted: Any) -> float:
        """Returns the time at which the wanted state arrived."""
        while not is_wanted(self.state):
            self._changed.clear()
            await self._changed.wait()
        return self.arrived

    async def _read(self) -> None:
        async for text in self._socket:
            message = json.loads(text)
            if message["type"] == "state":
                self.state, self.arrived = message, time.perf_counter()
                self._changed.set()
            elif message["type"] != "pong":
                self._replies.put_nowait(message)

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self._socket.send('{"type":"ping"}')


async def open_table(http: httpx.AsyncClient, token: str, number: int) -> list[Page]:
    async def enter(room: str, token: str) -> Page:
        address = f"ws://127.0.0.1:{http.base_url.port}/ws"
        socket = await connect(address, proxy=None, ping_interval=None)
        await socket.send(json.dumps({"type": "hello", "room": room, "token": token}))
        page = Page(socket)
        await page.until(lambda state: "room" in state)
        return page

    settings = {"game": ("scrabble", "scribble")[number % 2]}
    players = [{"level": "casual"}] if number % 8 < 2 else []
    body = {"settings": settings, "players": players, "phones": True}
    made = await http.post("/api/rooms", json=body, headers={"Authorization": f"Bearer {token}"})
    pages = [await enter(made.json()["room"], token)]
    for name in ("Ann", "Bob"):
        joined = await http.post("/api/join", json={"code": pages[0].state["invite"]["code"]})
        pages.append(await enter(**joined.json()))
        await pages[-1].ask("sit", name=name)
    await pages[0].ask("start")
    return pages


def game_and_revision(state: Any) -> tuple[int, int]:
    return (int(state["game"]["id"]), state["game"]["revision"]) if state["game"] else (0, 0)


async def play(pages: list[Page], think: float, delays: list[float]) -> None:
    screen, *phones = pages
    while True:
        await asyncio.sleep(random.uniform(0, 2 * think))
        await screen.until(lambda state: state["game"]["thinking"] is None)
        game, now = screen.state["game"], game_and_revision(screen.state)
        if game["ending"]:
            await screen.ask("rematch")
            continue
        seat = game["question"]["waiting"][0] if game["question"] else game["mover"]
        phone = next(page for page in phones if page.state["you"]["seats"] == [seat])
        action = {"kind": "accept"}
        if not game["question"]:
            action = (await phone.ask("hint"))["action"]
            await phone.ask("preview", action=action)
        sent = time.perf_counter()
        await phone.ask("act", game=game["id"], revision=game["revision"], action=action)
        others = [page for page in pages if page is not phone]
        arrivals = [
            await page.until(lambda state, now=now: game_and_revision(state) > now)
            for page in others
        ]
        delays.append(1000 * (max(arrivals) - sent))


async def measure(address: str, server: psutil.Process, options: argparse.Namespace) -> bool:
    origin, _, token = address.partition("/#host=")
    async with httpx.AsyncClient(base_url=origin, trust_env=False, timeout=60) as http:
        tables = [await open_table(http, token, number) for number in range(options.games)]
    delays: list[float] = []
    megabytes = 0.0
    gc.disable()  # pauses in this process would be blamed on the server
    server.cpu_percent()
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(options.seconds), asyncio.TaskGroup() as games:
            for pages in tables:
                games.create_task(play(pages, options.think, delays))
            while True:
                megabytes = max(megabytes, server.memory_info().rss / 1e6)
                await asyncio.sleep(0.25)
    percentiles = statistics.quantiles(delays, n=100)
    print(f"{len(tables)} games, {3 * len(tables)} sockets (the limit is {Limits.sockets})")
    print(f"{len(delays):,} moves by people, {len(delays) / options.seconds:.0f} a second")
    print(
        f"from sending a move until every other page has it: median {percentiles[49]:.1f} ms, "
        f"99th percentile {percentiles[98]:.1f} ms, worst {max(delays):.0f} ms"
    )
    print(f"server: {megabytes:.0f} MB at most, {server.cpu_percent():.0f}% of one core")
    return percentiles[98] < TARGET_P99_MS and megabytes < TARGET_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--think", type=float, default=10, help="mean seconds between moves")
    options = parser.parse_args()
    command = [sys.executable, "-m", "tilework", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TILEWORK_HOME": home}
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                met = asyncio.run(measure(server.stdout.readline().strip(), server, options))
            finally:
                server.terminate()
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
