"""Answers go to standard output. Progress goes to standard error, and only on a terminal."""

import json
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache

from tilework.text import aligned_rows


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def print_wrapped(text: str, indent: str = "  ", hang: str = "") -> None:
    """A value too long for the line stays whole, so that it can be copied."""
    wrapper = textwrap.TextWrapper(79, indent, indent + hang, break_long_words=False)
    print(wrapper.fill(text))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Columns under a heading row, with numbers aligned to the right."""

    def text(value: object) -> str:
        return f"{value:.1f}" if isinstance(value, float) else str(value)

    lines = aligned_rows(
        (list(map(text, column)), isinstance(column[-1], int | float))
        for column in zip(*rows, strict=True)
    )
    print("\n".join(map(str.rstrip, lines)), flush=True)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the fraction done. Nothing is drawn until it is called."""
    if not sys.stderr.isatty():
        yield lambda fraction: None
        return
    with ExitStack() as stack:
        update = cache(lambda: stack.enter_context(_drawn_bar(description)))
        yield lambda fraction: update()(fraction)


@contextmanager
def working(description: str) -> Iterator[None]:
    """A spinner, for work that cannot tell how far along it is."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console

    with Console(stderr=True).status(description):
        yield


@contextmanager
def _drawn_bar(description: str) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(description, total=1)
        yield lambda fraction: progress.update(task, completed=fraction)
