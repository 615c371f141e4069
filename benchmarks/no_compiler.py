"""How long a player waits when Tilework was installed with no C compiler.

python -m benchmarks.no_compiler [--level casual] [--games 3] [--house-words]

It copies the package without its compiled modules, and plays each game in each front against one
computer, which moves first. Every game is a new process with an empty cache and data folder.

first: from the launch until the computer's first move is shown; the slowest of the games.
reply: from the player's move until their next turn. The browser's includes a deliberate 0.7 s.
hint: from asking until it is shown.

The browser is played through its socket, so loading and drawing the page are not counted.
With `casual`, it fails above 5 s for a first move, or 1 s for a reply.
"""

import argparse
import asyncio
import compileall
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

import tilework
from benchmarks.responsiveness import MY_TURN, App
from benchmarks.serving import Host, p99, serving

MAX_FIRST_SECONDS, MAX_REPLY_SECONDS = 5.0, 1.0
MOST_HINT_STEPS = 5
HOUSE_WORDS = ("allow", "ZORBLE"), ("ban", "CAT")


@dataclass
class Waits:
    """In seconds."""

    first: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)


def typed(hint: str) -> str | None:
    """The plain-mode move that a step of a hint names, if it is the last."""
    if found := re.search(r"Play (.+) for \d|Make (\w+)\.|Take (\w)[,.]", hint):
        return found[found.lastindex]
    if found := re.search(r"Exchange (\D+)\.", hint):
        return "-" + "".join(re.findall("[A-Z?]", found[1]))
    if found := re.search(r"Discard (\w)[,.]", hint):
        return f"-{found[1]}"
    endings = {"Take a joker": "*", "Discard a joker": "-*", "is pass": "pass", "Shuffle the": ""}
    return next((move for words, move in endings.items() if words in hint), None)


def start(game: str, level: str, seed: int, *more: str) -> App:
    return App("play", game, "--players", f"bot:{level},Ann", "--seed", str(seed), *more)


def play_plain(game: str, level: str, seed: int, waits: Waits) -> None:
    app = start(game, level, seed, "--plain")
    waits.first.append(app.wait_for("Ann>")[1])
    while True:
        for step in range(MOST_HINT_STEPS):
            app.send("/hint\r")
            hint, seconds = app.wait_for(r"(?s).*Ann>")
            if not step:
                waits.hints.append(seconds)
            if (move := typed(hint)) is not None:
                break
        app.send(f"{move}\r")
        shown, seconds = app.wait_for("Ann>|Game over")
        if shown == "Game over":
            break
        waits.replies.append(seconds)
    app.wait_for(r"\(y/n\)")
    app.quit("n\r")


def play_app(game: str, level: str, seed: int, waits: Waits) -> None:
    app = start(game, level, seed)
    waits.first.append(app.wait_for(MY_TURN)[1])
    while True:
        app.send("?" * MOST_HINT_STEPS)
        waits.hints.append(app.wait_for("Hint:")[1])
        if (seconds := app.enter_move()) is None:
            break
        waits.replies.append(seconds)
    app.quit()


def play_browser(game: str, level: str, _seed: int, waits: Waits) -> None:
    def is_my_turn(state: Any, after: int = 0) -> bool:
        game = state["game"]
        return game and game["revision"] > after and (game["ending"] or game["mover"] == 1)

    async def play(host: Host) -> None:
        page = await host.open_room(game, [{"level": level}, {"name": "Ann"}], phones=False)
        waits.first.append(await page.until(is_my_turn) - launched)
        while not (now := page.state["game"])["ending"]:
            asked = time.perf_counter()
            action = (await page.ask("hint"))["action"]
            sent = time.perf_counter()
            waits.hints.append(sent - asked)
            await page.ask("act", game=now["id"], revision=now["revision"], action=action)
            waits.replies.append(
                await page.until(partial(is_my_turn, after=now["revision"])) - sent
            )
        await page.close()

    launched = time.perf_counter()
    with serving(home=os.environ["TILEWORK_HOME"]) as (address, _):
        asyncio.run(play(Host(address)))


def install_uncompiled(folder: Path) -> None:
    """Make this process's children run a copy with bytecode, as pip leaves it, and no engine."""
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(tilework.__file__).parent, folder / "tilework", ignore=compiled)
    compileall.compile_dir(folder, quiet=1)
    os.environ.update(PYTHONPATH=str(folder), TERM="xterm-256color", COLORTERM="truecolor")
    check = "from tilework.engine import COMPILED; assert not COMPILED"
    subprocess.run([sys.executable, "-c", check], check=True)


def spread(seconds: list[float]) -> str:
    return f"{len(seconds):7} {median(seconds):6.2f} {p99(seconds):5.2f} {max(seconds):5.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--level", default="casual")
    parser.add_argument("--games", type=int, default=3, help="of each kind, in each front")
    parser.add_argument("--house-words", action="store_true", help="allow one, and ban another")
    arguments = parser.parse_args()
    fronts, misses = {"plain": play_plain, "app": play_app, "browser": play_browser}, []
    with tempfile.TemporaryDirectory() as folder:
        install_uncompiled(Path(folder, "installed"))
        print(f"{'seconds':17} first  replies median   99% worst    hints median   99% worst")
        for game, front in product(("scrabble", "scribble"), fronts):
            waits = Waits()
            for seed in range(1, arguments.games + 1):
                os.environ["TILEWORK_HOME"] = tempfile.mkdtemp(dir=folder)
                for change in HOUSE_WORDS if arguments.house_words else ():
                    command = [sys.executable, "-m", "tilework", "lexicon", *change]
                    subprocess.run(command, check=True, capture_output=True)
                fronts[front](game, arguments.level, seed, waits)
            name, first = f"{game}, {front}", max(waits.first)
            print(f"{name:17} {first:5.2f}", spread(waits.replies), spread(waits.hints), sep="  ")
            if first > MAX_FIRST_SECONDS or max(waits.replies) > MAX_REPLY_SECONDS:
                misses.append(name)
    if misses and arguments.level == "casual":
        raise SystemExit(f"Over target: {'; '.join(misses)}.")


if __name__ == "__main__":
    main()
