"""Computer players and hints for every game."""

from tilework.bots.protocol import DEFAULT_SECONDS, Bot, Budget, Hint
from tilework.bots.registry import (
    LEVEL_HELP,
    hint,
    is_hint_ready,
    is_ready,
    legal_moves,
    make_bot,
    prepare,
    prepare_hint,
)
