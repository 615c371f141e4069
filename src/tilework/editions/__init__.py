"""The 1980s editions, each written once for both fronts. They show a `Table` and decide nothing."""

from tilework.editions.console import BACKSPACE, ENTER, TAP, Environment
from tilework.editions.controller import NewGameSettings
from tilework.editions.machine import Machine
from tilework.editions.registry import EDITIONS, can_show, find_edition, start

__all__ = [
    "BACKSPACE",
    "EDITIONS",
    "ENTER",
    "TAP",
    "Environment",
    "Machine",
    "NewGameSettings",
    "Plan",
    "can_show",
    "find_edition",
    "start",
]

Plan = NewGameSettings  # TRANSITIONAL: tilework.editions.NewGameSettings
