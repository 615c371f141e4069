"""The public facts from which the engine infers the other racks: each opponent's last turn."""

from collections.abc import Iterable

from tilework.board_spec import SIZE
from tilework.engine import LastTurn
from tilework.games.scrabble import ScrabbleView


def last_turns(view: ScrabbleView) -> tuple[LastTurn, ...]:
    """The opponents' plays and exchanges since the seat on turn last moved, newest first."""
    opponents = view.after(view.turn)[:-1]
    found: list[LastTurn] = []
    waiting = set(opponents)
    is_withdrawn = False
    for turn in reversed(view.history):
        if turn.kind == "withdrawn":
            is_withdrawn = True
        elif turn.kind == "play" and is_withdrawn:
            is_withdrawn = False
        elif turn.kind in ("play", "exchange"):
            if turn.seat not in waiting:
                break
            waiting.remove(turn.seat)
            count = turn.message.fields["count"] if turn.kind == "exchange" else 0
            assert isinstance(count, int)
            opponent = opponents.index(turn.seat)
            found.append(LastTurn(opponent, _cells(turn.squares), turn.score, count))
    return tuple(found)


def _cells(squares: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    return tuple(row * SIZE + column for row, column in squares)
