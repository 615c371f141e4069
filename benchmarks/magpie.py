"""Talks to MAGPIE, the C engine that Tilework is measured beside.

MAGPIE_DIR holds ``magpie`` and its ``data/``, with the word list installed as TWL_ENABLE, and
that list's word maps and rack table. MAGPIE makes the table with ``convert klvwmp2rit TWL_ENABLE``.
"""

import ctypes
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SETTINGS = (
    "set -lex TWL_ENABLE -wmp true -rit true -threads 1"
    " -mode sync -savesettings false -hr false -shwithmoves false"
)
RACK_TABLE = "data/lexica/TWL_ENABLE.rit"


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

    def cpu_time(self) -> float:
        """The processor seconds that it has used so far, like `time.process_time`."""
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock)):
            raise SystemExit("MAGPIE's processor time cannot be read.")
        return time.clock_gettime(clock.value)


@contextmanager
def magpie() -> Iterator[Magpie]:
    """MAGPIE on one thread, at its fastest setting, with its files already loaded (2 GB)."""
    if "MAGPIE_DIR" not in os.environ:
        raise SystemExit("Set MAGPIE_DIR to the folder that holds magpie and its data.")
    folder = Path(os.environ["MAGPIE_DIR"])
    if not (folder / RACK_TABLE).exists():
        raise SystemExit(f"MAGPIE's rack table is missing: {folder / RACK_TABLE}")
    with subprocess.Popen(
        ["./magpie", *SETTINGS.split()],
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        peer = Magpie(process)
        peer.ask()
        yield peer
