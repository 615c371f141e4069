"""The ``tilework`` command. Each subcommand imports what it needs only when it is run."""

import gc
import io
import os
import re
import sys

import typer

from tilework.cli.app import app
from tilework.errors import TileworkError
from tilework.text import clean

BAD_INPUT = 2
INTERRUPTED = 130


def main() -> None:
    gc.set_threshold(20_000)  # by default, garbage collection takes an eighth of start-up
    _replace_unencodable_text()
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python's own flush at exit would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. Bad input gets one line on standard error."""
    try:
        status = app(arguments, prog_name="tilework", standalone_mode=False)
    except TileworkError as error:
        return _report_error(str(error))
    except typer.TyperException as error:
        return _report_error(_in_plain_words(error.format_message()))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    return status if isinstance(status, int) else 0


def _in_plain_words(message: str) -> str:
    """Typer passes on its validator's wording, which is written for programmers."""
    if not (found := re.fullmatch(r"Invalid value for '(.+?)': (.+)", message, re.DOTALL)):
        return message
    flag, fault = found.groups()
    if wanted := re.match(r"Input should be ([^,]+)", fault):
        return f"{flag} must be {wanted[1].replace('valid integer', 'whole number')}."
    return f"{flag}: {fault.removeprefix('Value error, ')}"


def _report_error(sentence: str) -> int:
    print(clean(sentence), file=sys.stderr)
    return BAD_INPUT


def _replace_unencodable_text() -> None:
    """A name that the terminal's encoding lacks must not stop a game."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
