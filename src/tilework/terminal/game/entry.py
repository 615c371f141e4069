"""A move as it is entered, with its score or the reason that it would be refused."""

from abc import ABC, abstractmethod

from rich.style import Style

from tilework.games.actions import Action
from tilework.games.view import Preview
from tilework.terminal.game.panels import sum_of
from tilework.terminal.game.prompt import Command
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import BOLD, Line, Place, Span, paragraph, width_of
from tilework.text import counted

LONGEST_LINE = 34

_CARET = Style(reverse=True)


class Entry(ABC):
    """How one game turns keys and drags into a move."""

    def follow(self) -> None:  # noqa: B027 (only a move laid on a board has to)
        """Keep up with a change in the game."""

    def drag_over(self, target: Place) -> None:  # noqa: B027
        """Show where a tile would land."""

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def set_out(self, action: Action) -> None:
        """Enter a whole move, ready for Enter."""

    @abstractmethod
    def guidance(self) -> str:
        """What to tell the player on turn before they have begun."""

    @abstractmethod
    def lines(self, width: int) -> list[Line]:
        """The move so far and what it would do; nothing if none has been begun."""

    @abstractmethod
    def word_in_mind(self) -> str:
        """The word that the player would most likely look up now."""

    @abstractmethod
    def commands(self) -> list[Command]: ...

    @abstractmethod
    def take_key(self, key: str, character: str) -> bool:
        """Take a key as part of a move, if it is one."""

    @abstractmethod
    def drag(self, source: Place, target: Place) -> None: ...


def typed_line(text: str, palette: Palette) -> Line:
    return [Span("› ", palette.accent), Span(text, BOLD), Span(" ", _CARET)]


def verdict(lead: Line, preview: Preview | str, width: int, palette: Palette) -> list[Line]:
    """What is typed, then a preview or some advice, on the same line as far as they fit."""
    if isinstance(preview, str):
        return _run_on(lead, [(preview, palette.muted)], width)
    terms = []
    if preview.score is not None:
        is_good = preview.legal and not preview.warning
        score = f"{preview.summary} for {counted(preview.score, 'point')}"
        terms.append((score, palette.good if is_good else BOLD))
        if len(preview.parts) > 1:
            terms.append((sum_of(preview.parts), palette.muted))
    if problem := preview.problem or preview.warning:
        terms.append((problem, palette.bad))
    return _run_on(lead, terms, width)


def _run_on(lead: Line, terms: list[tuple[str, Style]], width: int) -> list[Line]:
    lines = [list(lead)] if lead else []
    for text, style in terms:
        span = Span(f"  {text}", style)
        if lines and width_of([*lines[-1], span]) <= width:
            lines[-1].append(span)
        else:
            lines += paragraph(text, width, style)
    return lines
