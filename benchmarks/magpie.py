"""Talks to MAGPIE, the C engine that Tilework is measured beside.

MAGPIE_DIR holds ``magpie`` and its ``data/``, with the word list installed as TWL_ENABLE.
"""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

SETTINGS = (
    "set -lex TWL_ENABLE -wmp true -threads 1"
    " -mode sync -savesettings false -hr false -shwithmoves false"
)


class Magpie:
    def __init__(self, process: subprocess.Popen) -> None:
        self.process = process

    def ask(self, *commands: str) -> tuple[str, float]:
        """Its answer, and the seconds that took."""
        start = time.perf_counter()
        print(*commands, "endofanswer", sep="\n", file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            if "endofanswer" in line:  # its complaint about that word follows the answer
                return "".join(lines), time.perf_counter() - start
            lines.append(line)
        raise SystemExit("MAGPIE stopped before it answered.")


@contextmanager
def magpie() -> Iterator[Magpie]:
    """MAGPIE on one thread, with its word maps but without its faster rack table (-rit)."""
    if "MAGPIE_DIR" not in os.environ:
        raise SystemExit("Set MAGPIE_DIR to the folder that holds magpie and its data.")
    with subprocess.Popen(
        ["./magpie", *SETTINGS.split()],
        cwd=os.environ["MAGPIE_DIR"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        yield Magpie(process)
