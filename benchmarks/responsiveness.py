"""How long the terminal app keeps a player waiting, measured on a pseudo-terminal.

python benchmarks/responsiveness.py [--turns N]

It fails if a first screen takes over 1 s once cached, if any computer up to expert takes over
0.3 s from the player's Enter to the player's next turn, or if the app grows to 250 MB.
It needs a system with pseudo-terminals, such as Linux or macOS.
"""

import argparse
import os
import pty
import re
import select
import sqlite3
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import closing
from pathlib import Path
from statistics import median

MAX_START_SECONDS, MAX_REPLY_SECONDS, MAX_MEGABYTES = 1.0, 0.3, 250
LEVELS = ("beginner", "easy", "casual", "club", "expert")
LAUNCHES = 3
MY_TURN = "Ann to play|hand is full"
_ESCAPE_CODE = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")


class App:
    """``tilework`` at 80×24. Nothing of it is imported here, so its memory is its own."""

    def __init__(self, *arguments: str) -> None:
        self._terminal, child = pty.openpty()
        termios.tcsetwinsize(child, (24, 80))
        self._output = b""
        self._sent_at = time.perf_counter()
        command = [sys.executable, "-m", "tilework", *arguments]
        self._process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child)
        os.close(child)

    def send(self, keys: str) -> None:
        """Waits first for the screen to settle, as a player would."""
        while self._read(0.05):
            pass
        self._output, self._sent_at = b"", time.perf_counter()
        os.write(self._terminal, keys.encode())

    def wait_for(self, pattern: str) -> tuple[str, float]:
        """What was shown, and how many seconds after the last keys or the launch."""
        while not (shown := re.search(pattern, self._text())):
            if not self._read(120):
                self._process.kill()
                raise SystemExit(f"{pattern!r} never appeared, after: {self._text()[-2000:]}")
        return shown[0], time.perf_counter() - self._sent_at

    def enter_move(self) -> float | None:
        """Play the move that is ready. Returns the seconds until the next turn, if there is one."""
        self.send("\r")
        shown, seconds = self.wait_for(f"{MY_TURN}|Game over|Cancel")
        if shown == "Cancel":
            self.send("y")
            shown, seconds = self.wait_for(f"{MY_TURN}|Game over")
        return None if shown == "Game over" else seconds

    def quit(self, keys: str = "\x03") -> float:
        """Returns the most megabytes that it ever held."""
        self.send(keys)
        while self._read(10):
            pass
        _, status, usage = os.wait4(self._process.pid, 0)
        self._process.returncode = status
        os.close(self._terminal)
        if status:
            raise SystemExit(f"It did not end cleanly: {self._text()[-2000:]}")
        return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)

    def _text(self) -> str:
        return _ESCAPE_CODE.sub(b"", self._output).decode(errors="replace")

    def _read(self, seconds: float) -> bool:
        try:
            is_ready = select.select([self._terminal], [], [], seconds)[0]
            more = os.read(self._terminal, 1 << 16) if is_ready else b""
        except OSError:  # how Linux reports that the other end has closed
            return False
        self._output += more
        return bool(more)


def launch(sign: str, *arguments: str) -> tuple[float, float]:
    app = App(*arguments)
    return app.wait_for(sign)[1], app.quit()


def replies(game: str, level: str, turns: int) -> tuple[list[float], float]:
    """Ann follows the hints, but not on her first turn, so that none warms the computer up."""
    app = App("play", game, "--players", f"Ann,bot:{level}", "--seed", "1")
    app.wait_for(MY_TURN)
    app.send("pass" if game == "scrabble" else "\x1b[C")
    seconds = []
    for _ in range(turns):
        if (taken := app.enter_move()) is None:
            break
        seconds.append(taken)
        app.send("?" * 5)
        app.wait_for("Hint:")
    return seconds, app.quit()


def copy_the_last_save(home: str, total: int) -> None:
    with closing(sqlite3.connect(Path(home, "games.sqlite3"))) as database, database:
        last, count = database.execute("SELECT MAX(id), COUNT(*) FROM games").fetchone()
        for _ in range(total - count):
            copy = database.execute(
                "INSERT INTO games (setup, summary, finished, revision, played, clocks) "
                "SELECT setup, summary, finished, revision, played, clocks FROM games WHERE id = ?",
                (last,),
            ).lastrowid
            database.execute(
                "INSERT INTO entries SELECT ?, revision, seat, action, events, clocks, command, at "
                "FROM entries WHERE game = ?",
                (copy, last),
            )


def measure_starts(home: str) -> list[str]:
    def row(name: str, sign: str, *arguments: str) -> list[str]:
        seconds, sizes = zip(*(launch(sign, *arguments) for _ in range(LAUNCHES)), strict=True)
        return report(name, list(seconds), max(sizes), MAX_START_SECONDS)

    misses = []
    for game in ("scribble", "scrabble"):
        misses += row(f"play {game}", MY_TURN, "play", game, "--players", "Ann,bot")
    for saves in (10, 10_000):
        copy_the_last_save(home, saves)
        misses += row(f"home, {saves:,} saves", "Quit")
        misses += row(f"resume, {saves:,} saves", MY_TURN, "resume")
    return misses


def report(name: str, seconds: list[float], megabytes: float, limit: float) -> list[str]:
    """Prints a row, and returns its name if it missed a target."""
    times = f"{median(seconds):9.2f} {max(seconds):9.2f}"
    print(f"{name:24} {len(seconds):5} {times} {megabytes:5.0f}", flush=True)
    return [name] if max(seconds) > limit or megabytes >= MAX_MEGABYTES else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--turns", type=int, default=12, help="the most to play at each level")
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TILEWORK_HOME=home, TERM="xterm-256color", COLORTERM="truecolor")
        # The first launch fills every cache, Python's own included.
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(home, "bytecode"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        print(f"{'':24} {'times':>5} {'median s':>9} {'worst s':>9} {'MB':>5}")
        app = App("play", "scrabble", "--players", "bot:casual,bot:club,bot:expert,Ann")
        seconds = app.wait_for(MY_TURN)[1]
        misses = report("first ever, 3 computers", [seconds], app.quit(), float("inf"))
        launch(MY_TURN, "play", "scribble", "--players", "Ann,bot")
        launch("Quit")
        misses += measure_starts(home)
        for game in ("scrabble", "scribble"):
            for level in LEVELS:
                measured = replies(game, level, turns)
                misses += report(f"reply, {game} {level}", *measured, MAX_REPLY_SECONDS)
    if misses:
        raise SystemExit(f"Over target: {'; '.join(misses)}.")


if __name__ == "__main__":
    main()
