import os
import re
import subprocess
import sys

import pytest

from tests.commands import tilework
from tilework.games.catalogue import GAMES
from tilework.games.players import LEVELS, VOCABULARIES
from tilework.terminal.themes import theme_names
from tilework.words import languages


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("rev", "review"),
        ("play scr", "scrabble scribble"),
        ("play scrabble --rules t", "tournament"),
        ("play scribble --rules t", ""),
        ("play scribble --rules l", "listing"),
        ("resume --theme te", "teletext"),
        ("best - --level c", "casual club champion"),
    ],
)
def test_the_shell_is_offered_commands_and_values(typed, offered):
    asking = {
        "_TILEWORK_COMPLETE": "complete_bash",
        "COMP_WORDS": f"tilework {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    command = [sys.executable, "-m", "tilework"]
    output = subprocess.check_output(command, env=os.environ | asking, text=True)
    assert output.split() == offered.split()


@pytest.mark.parametrize(
    ("command", "names"),
    [("play", [*GAMES, *LEVELS, *VOCABULARIES, *theme_names()]), ("lexicon import", languages())],
)
def test_help_names_every_choice(command, names):
    words = re.findall(r"\w+", tilework(*command.split(), "--help").out)
    assert set(map(str.lower, names)) <= set(words)
