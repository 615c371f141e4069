"""Reading a line, and asking a question."""

import sys
from collections.abc import Sequence

from tilework.text import listed

LONGEST_LINE = 1000
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


class QuitRequested(Exception):
    """The input has ended, or the player has asked to stop."""


def read_line(prompt: str) -> str:
    """The prompt gets a line to itself unless someone is there to type after it."""
    is_typed = sys.stdin.isatty() and sys.stdout.isatty()
    print(prompt, end=" " if is_typed else "\n", flush=True)
    try:
        while (line := _read_limited()) is None:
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
