"""Importing a word list in another process, since it would hold the GIL for seconds at a time."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from tilework.errors import TileworkError
from tilework.web.protocol.word_lists import ImportedJson, ImportRefusedJson
from tilework.words import import_lexicon
from tilework.words.importing.options import AmbiguousList

_POLL_SECONDS = 0.1
_NICENESS = 10

Outcome = ImportedJson | ImportRefusedJson


def import_in_process(
    path: Path, options: dict[str, Any], checkpoint: Callable[[], None]
) -> Outcome:
    """``options`` are `import_lexicon`'s. The process is ended if ``checkpoint`` raises."""
    spawn = multiprocessing.get_context("spawn")  # forking a process with threads can hang
    receiver, sender = spawn.Pipe(duplex=False)
    process = spawn.Process(target=_answer, args=(path, options, sender), daemon=True)
    with receiver:
        with sender:
            process.start()
        try:
            while not receiver.poll(_POLL_SECONDS):
                checkpoint()
            outcome: Outcome = receiver.recv()
        except (EOFError, BrokenPipeError) as error:
            raise TileworkError("The import stopped early, perhaps for lack of memory.") from error
        finally:
            process.kill()
            process.join()
    return outcome


def _answer(path: Path, options: dict[str, Any], sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server handles Ctrl-C
    if sys.platform != "win32":
        os.nice(_NICENESS)
    sender.send(_import(path, options))


def _import(path: Path, options: dict[str, Any]) -> Outcome:
    try:
        report = import_lexicon(path, **options)
    except AmbiguousList as error:
        # The page always shows its control for the tiles.
        choices = [choice for choice in error.choices if choice.option != "tiles"]
        return {"refusal": error.cause, "choices": choices}
    except TileworkError as error:
        return {"refusal": str(error), "choices": []}
    return {"name": report.lexicon.name, "report": report.lines()}
