"""The real server in a process of its own, and pages that talk to it over loopback."""

import asyncio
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
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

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

    async def send(self, kind: str, **fields: Any) -> None:
        await self._socket.send(json.dumps({"type": kind, "id": str(next(self._ids))} | fields))

    async def ask(self, kind: str, **fields: Any) -> Any:
        await self.send(kind, **fields)
        reply = await self._replies.get()
        assert reply.get("ok"), reply
        return reply["result"]

    async def until(self, is_wanted: Any) -> float:
        """Returns the time at which the wanted state arrived."""
        while not is_wanted(self.state):
            self._changed.clear()
            await self._changed.wait()
        return self.arrived

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self._socket.close()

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


class Host:
    """The host's browser, given the address that the server printed."""

    def __init__(self, address: str) -> None:
        origin, _, self._token = address.partition("/#host=")
        self.http = httpx.AsyncClient(base_url=origin, trust_env=False, timeout=60)

    async def enter(self, room: str, token: str) -> Page:
        address = f"ws://127.0.0.1:{self.http.base_url.port}/ws"
        socket = await connect(address, proxy=None, ping_interval=None, max_size=None)
        await socket.send(json.dumps({"type": "hello", "room": room, "token": token}))
        page = Page(socket)
        await page.until(lambda state: "room" in state)
        return page

    async def join(self, screen: Page) -> dict[str, str]:
        """A new guest's room and token."""
        joined = await self.http.post("/api/join", json={"code": screen.state["invite"]["code"]})
        return joined.json()

    async def open_room(self, game: str, players: list[dict[str, str]], phones: bool) -> Page:
        body = {"settings": {"game": game}, "players": players, "phones": phones}
        return await self._enter_new("/api/rooms", body)

    async def resume(self, game_id: str) -> Page:
        return await self._enter_new(f"/api/games/{game_id}/open", None)

    async def open_table(self, game: str, computers: int = 0) -> list[Page]:
        """A table's screen and two phones, with the game begun."""
        pages = [await self.open_room(game, [{"level": "casual"}] * computers, phones=True)]
        for name in ("Ann", "Bob"):
            pages.append(await self.enter(**await self.join(pages[0])))
            await pages[-1].ask("sit", name=name)
        await pages[0].ask("start")
        return pages

    async def _enter_new(self, route: str, body: object) -> Page:
        headers = {"Authorization": f"Bearer {self._token}"}
        made = await self.http.post(route, json=body, headers=headers)
        return await self.enter(made.json()["room"], self._token)


@contextmanager
def serving(python: str = sys.executable, home: str = "") -> Iterator[tuple[str, psutil.Process]]:
    """The address and process of ``tilework serve``, by default with no saved games."""
    command = [python, "-m", "tilework", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"TILEWORK_HOME": home or empty}
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                yield server.stdout.readline().strip(), server
            finally:
                server.terminate()


def game_and_revision(state: Any) -> tuple[int, int]:
    return (int(state["game"]["id"]), state["game"]["revision"]) if state["game"] else (0, 0)


@dataclass
class Delays:
    """In milliseconds. A move's lasts from sending it until every other page has it."""

    hints: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)


async def play(pages: list[Page], think: float, delays: Delays) -> None:
    """For ever: each person takes a hint, previews it and plays it. A rematch follows a game."""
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
            asked = time.perf_counter()
            try:
                action = (await phone.ask("hint"))["action"]
            finally:  # one that is still unanswered when the run ends must count too
                delays.hints.append(1000 * (time.perf_counter() - asked))
            await phone.ask("preview", action=action)
        sent = time.perf_counter()
        await phone.ask("act", game=game["id"], revision=game["revision"], action=action)
        others = [page for page in pages if page is not phone]
        arrivals = [
            await page.until(lambda state, now=now: game_and_revision(state) > now)
            for page in others
        ]
        delays.moves.append(1000 * (max(arrivals) - sent))


async def run_for(seconds: float, server: psutil.Process, jobs: list[Coroutine]) -> float:
    """Returns the most memory that the server held meanwhile, in megabytes."""
    megabytes = 0.0
    gc.disable()  # pauses in this process would be blamed on the server
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for job in jobs:
                tasks.create_task(job)
            while True:
                megabytes = max(megabytes, server.memory_info().rss / 1e6)
                await asyncio.sleep(0.1)
    return megabytes


def summary(delays: list[float]) -> str:
    if len(delays) < 2:
        return "too few to summarise"
    median = statistics.median(delays)
    return (
        f"median {median:.1f} ms, 99th percentile {p99(delays):.1f} ms, worst {max(delays):.0f} ms"
    )


def p99(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=100, method="inclusive")[98]
