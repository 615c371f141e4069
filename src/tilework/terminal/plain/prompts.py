"""Reading a line, and asking a question."""

import select
import sys
import time
from collections.abc import Sequence

from tilework.terminal.held_keys import REPEAT_GAP
from tilework.text import listed

LONGEST_LINE = 1000
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
_read_ahead: list[str | None] = []  # a line that was read while looking for repeats


class QuitRequested(Exception):
    """The input has ended, or the player has asked to stop."""


def read_line(prompt: str) -> str:
    """The prompt gets a line to itself unless someone is there to type after it."""
    is_typed = sys.stdin.isatty() and sys.stdout.isatty()
    print(prompt, end=" " if is_typed else "\n", flush=True)
    try:
        while (line := _read_typed() if is_typed else _read_limited()) is None:
            print(f"A line cannot be longer than {LONGEST_LINE:,} characters.", flush=True)
    except KeyboardInterrupt:
        line = ""
    if not line:
        if is_typed:
            print()
        raise QuitRequested
    line = line.lstrip("\ufeff").strip()
    if line.lower() == "/quit":
        raise QuitRequested
    return line


def _read_typed() -> str | None:
    """Skips a stream of empty lines, which is Enter held down: each would make a move."""
    while True:
        if (line := _read_ahead.pop() if _read_ahead else _read_limited()) != "\n":
            return line
        repeats = 0
        while not _read_ahead and _has_more_input():
            if (following := _read_limited()) == "\n":
                repeats += 1
            else:
                _read_ahead.append(following)
        if not repeats:
            return line


def _has_more_input() -> bool:
    if sys.platform == "win32":  # its `select` takes only sockets
        import msvcrt

        time.sleep(REPEAT_GAP)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], REPEAT_GAP)[0])


def _read_limited() -> str | None:
    """None for a line past the limit, which is read to its end without being held in memory."""
    line = rest = sys.stdin.readline(LONGEST_LINE + 1)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return line if len(line.removesuffix("\n")) <= LONGEST_LINE else None


def yes_or_no(line: str) -> bool | None:
    """None, after saying what is wanted, for any other answer."""
    if line.lower() not in _ANSWERS:
        print("Please answer y or n.")
    return _ANSWERS.get(line.lower())


def ask(question: str) -> bool:
    while (answer := yes_or_no(read_line(f"{question} (y/n)"))) is None:
        pass
    return answer


def choose(question: str, choices: Sequence[str], escape: str = "") -> str:
    """Ask until a choice is typed. If the prompt offers an `escape`, an empty line gives ""."""
    by_key = {choice.casefold(): choice for choice in choices} | ({"": ""} if escape else {})
    prompt = f"{question} Type {listed(choices, 'or')}{escape}:".lstrip()
    while (key := read_line(prompt).casefold()) not in by_key:
        pass
    return by_key[key]
