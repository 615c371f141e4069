"""The public facts from which the engine infers the other racks: each opponent's last turn."""

from collections.abc import Iterable

from tilework.board_spec import RACK_SIZE, SIZE
from tilework.engine import LastTurn
from tilework.errors import Refused
from tilework.games.scrabble import Placed, ScrabbleView
from tilework.games.scrabble.scoring import lay_out


def last_turns(view: ScrabbleView) -> tuple[LastTurn, ...]:
    """The opponents' plays and exchanges since the seat on turn last moved, newest first."""
    opponents = view.after(view.turn)[:-1]
    if not view.history:
        return _from_board(view, len(opponents) - 1)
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


def _from_board(view: ScrabbleView, previous: int) -> tuple[LastTurn, ...]:
    """A view of a record has no history, but it marks the latest play."""
    if not 0 < len(view.last_play) <= RACK_SIZE or view.stall.scoreless or view.left:
        return ()
    tiles = tuple(Placed(*square, view.board[square]) for square in view.last_play)
    try:
        score = lay_out(view.board.without(tiles), tiles, view.tile_set).score
    except Refused:  # a faulty record's play, which says nothing about a rack
        return ()
    return (LastTurn(previous, _cells(view.last_play), score),)


def _cells(squares: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    return tuple(row * SIZE + column for row, column in squares)
