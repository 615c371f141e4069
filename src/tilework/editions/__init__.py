"""The 1980s editions, each written once for the terminal and the browser.

An edition draws a `Status` on a `TextScreen` and passes keys to a `Session`. It decides nothing.
"""

from tilework.editions.console import BACKSPACE, ENTER, TAP, Environment
from tilework.editions.controller import NewGameSettings
from tilework.editions.machine import Machine
from tilework.editions.registry import EDITIONS, find_edition, resumable_games, start
