"""The standard streams, made safe to use when they are closed, full or in a narrow encoding."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class OutputError(Exception):
    """Standard output cannot be written.

    Not an `OSError` or a `TileworkError`, which a command may catch before carrying on.
    """

    def __init__(self, error: OSError) -> None:
        is_closed_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
        cause = "its pipe is closed" if is_closed_pipe else str(error.strerror).lower()
        super().__init__(f"Cannot write to standard output: {cause}.")
        self.is_broken_pipe = isinstance(error, BrokenPipeError)


class _Output(io.RawIOBase):
    """Discards everything after a failure, so that Python's flush at exit does not fail again."""

    def __init__(self, descriptor: int, *, is_essential: bool) -> None:
        self._descriptor = descriptor
        self._is_essential = is_essential
        self._has_failed = False

    def fileno(self) -> int:
        return self._descriptor

    def writable(self) -> bool:
        return True

    def write(self, data: "ReadableBuffer") -> int:
        if not self._has_failed:
            try:
                return os.write(self._descriptor, data)
            except OSError as error:
                self._has_failed = True
                if self._is_essential:
                    raise OutputError(error) from error
        return memoryview(data).nbytes


def prepare_streams() -> None:
    """After this, a failure of standard output raises `OutputError`, once.

    A failure of standard error is ignored, since there is nowhere to report it.
    """
    # Python gives None for a stream that is closed.
    sys.stdin = sys.stdin or open(_null_descriptor(), closefd=False)  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _set_encoding(stream)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # outside Windows, Python would not end a line at CR
    if sys.stdout is sys.__stdout__:  # a program that calls us may have put its own there
        sys.stdout = _guarded(sys.__stdout__, is_essential=True)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _guarded(sys.__stderr__, is_essential=False)


def _set_encoding(stream: io.TextIOWrapper) -> None:
    # Windows gives files and pipes a code page, in which Polish tiles would be written as blanks.
    wants_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    # A name that the encoding lacks must not stop a game.
    stream.reconfigure(encoding="utf-8" if wants_utf8 else None, errors="replace")


def _guarded(stream: io.TextIOWrapper | None, *, is_essential: bool) -> TextIO:
    if stream and stream.isatty():
        return stream
    output = _Output(stream.fileno() if stream else _null_descriptor(), is_essential=is_essential)
    return io.TextIOWrapper(
        io.BufferedWriter(output),
        stream.encoding if stream else "utf-8",
        "replace",
        line_buffering=not stream or stream.line_buffering or stream.write_through,
    )


def _null_descriptor() -> int:
    """Stands for a closed one: it reads as empty, and cannot be written."""
    return os.open(os.devnull, os.O_RDONLY)
