"""Answers go to standard output. Progress goes to standard error, and only on a terminal."""

import json
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def print_wrapped(text: str, indent: str = "  ", hang: str = "") -> None:
    """A value too long for the line stays whole, so that it can be copied."""
    wrapper = textwrap.TextWrapper(79, indent, indent + hang, break_long_words=False)
    print(wrapper.fill(text))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Columns under a heading row, with numbers aligned to the right.

    It is plain text of any width, so a pipe gets what a terminal shows, a line for each row.
    """
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, show_header=False, pad_edge=False)
    cells = []
    # One tall cell for each column is three times quicker to draw than one for each value.
    for column in zip(*rows, strict=True):
        table.add_column(
            justify="right" if isinstance(column[-1], int | float) else "left", no_wrap=True
        )
        values = (f"{value:.1f}" if isinstance(value, float) else str(value) for value in column)
        cells.append(Text("\n".join(values)))  # as Text, a name is never read as markup
    table.add_row(*cells)
    for line in Console(width=sys.maxsize, force_terminal=False).render_lines(table, pad=False):
        print("".join(segment.text for segment in line).rstrip())
    sys.stdout.flush()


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
