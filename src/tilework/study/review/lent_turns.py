"""The turns that a computer played in a person's seat, which are not that person's to review."""

from collections import Counter
from collections.abc import Iterable

from tilework.games.events import Reclaimed, Replaced
from tilework.games.log import Entry
from tilework.games.scrabble.events import Exchanged, Passed, Played, TakenBack, TurnLost
from tilework.games.scribble.events import Discarded, Scored, Shuffled, Took
from tilework.study.review.results import TurnReview

_Turn = Played | Exchanged | Passed | TurnLost | Took | Shuffled | Discarded | Scored


def lent_turns(entries: Iterable[Entry]) -> frozenset[int]:
    """Their numbers, counting every player's turns from 1 as a review does."""
    lent_seats: set[int] = set()
    turns: list[bool] = []
    for entry in entries:
        for event in entry.events:
            if isinstance(event, Replaced):
                lent_seats.add(event.seat)
            elif isinstance(event, Reclaimed):
                lent_seats.discard(event.seat)
            elif isinstance(event, TakenBack):
                turns.pop()
            elif isinstance(event, _Turn):
                turns.append(event.seat in lent_seats)
    return frozenset(number for number, is_lent in enumerate(turns, 1) if is_lent)


def lent_notes(turns: Iterable[TurnReview], lent: frozenset[int]) -> tuple[str, ...]:
    counts = Counter(turn.player for turn in turns if turn.number in lent)
    return tuple(
        f"{name}'s summary leaves out {count} turn{'s' * (count != 1)} that a computer played."
        for name, count in counts.items()
    )
