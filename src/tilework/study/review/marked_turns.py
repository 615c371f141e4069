"""The turns that are not a person's own: a computer played them, or they followed a hint."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tilework.games.events import Hinted, Reclaimed, Replaced
from tilework.games.log import Entry
from tilework.games.scrabble.events import Exchanged, Passed, Played, TakenBack, TurnLost
from tilework.games.scribble.events import Abandoned, Discarded, Scored, Shuffled, Took
from tilework.study.review.results import TurnReview, Verdict

_Turn = Played | Exchanged | Passed | TurnLost | Took | Shuffled | Discarded | Scored


class _Marks(NamedTuple):
    is_lent: bool
    is_hinted: bool


def lent_turns(entries: Iterable[Entry]) -> frozenset[int]:
    """Their numbers, counting every player's turns from 1 as a review does."""
    return frozenset(number for number, turn in enumerate(_marks(entries), 1) if turn.is_lent)


def hinted_turns(entries: Iterable[Entry]) -> frozenset[int]:
    return frozenset(number for number, turn in enumerate(_marks(entries), 1) if turn.is_hinted)


def lent_notes(turns: Iterable[TurnReview], lent: frozenset[int]) -> tuple[str, ...]:
    counts = Counter(turn.player for turn in turns if turn.number in lent)
    return tuple(
        f"{name}'s summary leaves out {count} turn{'s' * (count != 1)} that a computer played."
        for name, count in counts.items()
    )


def excused(turn: TurnReview) -> TurnReview:
    """A hint has less time than a review, and may know fewer words. Its miss is nobody's fault."""
    if not turn.verdict.is_miss:
        return turn
    reason = f"This followed a hint, so it is not graded. The review differs: {turn.reason}"
    return replace(turn, verdict=Verdict(), reason=reason, missed_bingos=())


def _marks(entries: Iterable[Entry]) -> list[_Marks]:
    lent_seats: set[int] = set()
    hinted_seat: int | None = None  # a Scribble word is scored only once the others accept it
    turns: list[_Marks] = []
    for entry in entries:
        for event in entry.events:
            if isinstance(event, Replaced):
                lent_seats.add(event.seat)
            elif isinstance(event, Reclaimed):
                lent_seats.discard(event.seat)
            elif isinstance(event, Hinted):
                hinted_seat = event.seat
            elif isinstance(event, Abandoned):
                hinted_seat = None
            elif isinstance(event, TakenBack):
                turns.pop()
            elif isinstance(event, _Turn):
                turns.append(_Marks(event.seat in lent_seats, event.seat == hinted_seat))
                hinted_seat = None
    return turns
