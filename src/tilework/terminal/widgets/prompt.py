"""Key commands, and prompts: questions asked under the board, so that it stays in view."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events

from tilework.terminal.base import Press
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import BOLD, Line, Span, flowed, paragraph, width_of

_KEY_NAMES = {"escape": "Esc", "delete": "Del", "left": "←"}


class Command(NamedTuple):
    """`keys` are key names or characters with spaces between; the first is the one shown."""

    keys: str
    label: str
    press: Press

    @property
    def shown_key(self) -> str:
        key = self.keys.split()[0]
        return _KEY_NAMES.get(key, key.title().replace("Ctrl+", "^"))


@dataclass(frozen=True)
class Prompt:
    """While one is up, its answers take the place of the game's own keys.

    `detail` is shown whole, or not at all if there is no room.
    """

    text: str
    answers: Sequence[Command]
    detail: str = ""


def command_for(commands: Iterable[Command], event: events.Key) -> Command | None:
    pressed = {event.key, (event.character or "").lower()}
    return next((command for command in commands if pressed & set(command.keys.split())), None)


def draw_prompt(prompt: Prompt, width: int, rows: int, palette: Palette) -> list[Line]:
    chips = (
        [
            Span(f" {answer.shown_key} ", palette.latest[0], answer.press),
            Span(f" {answer.label} ", palette.chip, answer.press),
        ]
        for answer in prompt.answers
    )
    answers = flowed(chips, width, gap=2)
    lines = [*paragraph(prompt.text, width, BOLD, max(rows - len(answers), 1)), *answers]
    detail = paragraph(prompt.detail, width, palette.muted)
    return lines + detail if len(lines) + len(detail) <= rows else lines


def key_labels(commands: Sequence[Command], palette: Palette) -> list[Line]:
    """One for each command that has a label."""
    return [
        [
            Span(command.shown_key, palette.accent, command.press),
            Span(f" {command.label}", palette.muted, command.press),
        ]
        for command in commands
        if command.label
    ]


def draw_keys(commands: Sequence[Command], width: int, palette: Palette) -> Line:
    """As many of the labelled commands as fit, and always the last."""
    groups = key_labels(commands, palette)
    while len(groups) > 1 and sum(width_of(group) + 2 for group in groups) - 2 > width:
        del groups[-2]
    return flowed(groups, width, gap=2)[0]
