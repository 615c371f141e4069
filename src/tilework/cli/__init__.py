"""The ``tilework`` command. Each subcommand imports what it needs only when it is run."""

import gc
import re
import sys

import typer

from tilework.cli.app import app
from tilework.cli.streams import OutputError, prepare_streams
from tilework.errors import TileworkError
from tilework.text import clean

BAD_INPUT = 2
INTERRUPTED = 130


def main() -> None:
    gc.set_threshold(20_000)  # by default, garbage collection takes an eighth of start-up
    prepare_streams()
    try:
        try:
            status = run(sys.argv[1:])
        finally:  # Typer's shell completion leaves by `sys.exit`
            sys.stdout.flush()
    except OutputError as error:
        # A broken pipe means that the reader, such as `head`, has all that it wants.
        status = 0 if error.is_broken_pipe else _report_error(str(error))
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. Bad input gets one line on standard error."""
    try:
        status = app(arguments, prog_name="tilework", standalone_mode=False)
    except TileworkError as error:
        return _report_error(str(error))
    except typer.TyperException as error:
        return _report_error(_in_plain_words(error.format_message()))
    except OSError as error:  # from a library's own files, such as a shell's completion script
        place = f" for {error.filename}" if error.filename else ""
        return _report_error(f"The system reported an error{place}: {error.strerror or error}.")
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
