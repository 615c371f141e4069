"""The moves listed for one position of an analysis, with whatever has been found about them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, islice
from math import inf
from threading import Event

from tilework.analysis.effort import Effort
from tilework.analysis.results import MoveOption
from tilework.analysis.scrabble import Analyser, Move, judge
from tilework.analysis.scrabble.candidates import distinct_moves
from tilework.analysis.scrabble.comparison import is_same_move
from tilework.errors import BadInput
from tilework.games.actions import Action

FIRST_LISTED, FIRST_CHOSEN = 12, 5
MOST_LISTED = 200
_FIRST_ROUND_SECONDS = 0.1


class MoveList:
    """Moves that have been searched come first, best first, and then the rest by equity.

    A search runs on another thread, so each change puts new values in place of the old.

    Attributes:
        chosen: the moves that a simulation compares.
        added: the name of the move that the user added last.
        has_more: whether `extend` could list another.
    """

    def __init__(self, analyser: Analyser, made: Action | None = None) -> None:
        self.analyser = analyser
        self._made = None if made is None else analyser.move_of(made)
        self._listed: dict[Move, MoveOption] = {}
        self._searched: dict[Move, MoveOption] = {}
        self._latest_stop: Event | None = None
        self._own: list[Move] = [self._made] if self._made else []
        self.added, self.has_more = "", True
        self._add(self._own)
        self.extend(FIRST_LISTED)
        self.chosen = frozenset([*islice(self.rows, FIRST_CHOSEN), *self._own])

    @property
    def rows(self) -> dict[Move, MoveOption]:
        searched, listed = self._searched, self._listed
        rest = sorted(listed.items(), key=lambda row: -(row[1].equity or 0))
        return searched | {move: option for move, option in rest if move not in searched}

    def extend(self, count: int) -> None:
        """List at least this many."""
        wanted = min(count, MOST_LISTED) - len(self._listed)
        self._add(islice(distinct_moves(self.analyser, self._listed), max(wanted, 0)))
        following = next(distinct_moves(self.analyser, self._listed), None)
        self.has_more = following is not None and len(self._listed) < MOST_LISTED

    def add(self, action: Action) -> Move:
        """It is chosen too."""
        move = self._as_listed(self.analyser.move_of(action))
        if move not in self._listed and len(self._listed) >= 2 * MOST_LISTED:
            raise BadInput(f"A list can have at most {2 * MOST_LISTED} moves.")
        self._add([move])
        self._own = list(dict.fromkeys([*self._own, move]))
        self.chosen |= {move}
        self.added = self._listed[move].move
        return move

    def search(
        self, seconds: float, threads: int | None, is_open: bool, stop: Event
    ) -> Iterator[bool]:
        """Compare the chosen moves; or if ``is_open``, find the best and compare the user's own.

        Each round is twice as long as the last and takes its place, so that figures come at once.
        """
        moves = list(self._own) if is_open else [move for move in self.rows if move in self.chosen]
        compare, depth, left = judge.judge_moves if is_open else judge.compare_moves, 0.0, seconds
        self._latest_stop = stop  # an earlier search may still be ending, and must not report
        for seed in count():
            length = _FIRST_ROUND_SECONDS * 2**seed
            length = left if left < 3 * length else length
            found = compare(self.analyser, moves, Effort(length, threads, stop, seed))
            if found.depth >= depth and self._latest_stop is stop:
                depth = found.depth
                options = {self._as_listed(one.move): one.option for one in found.moves}
                self._add(options)
                self._searched = {move: self._marked(move, one) for move, one in options.items()}
                yield True
            left -= length
            if left <= 0 or depth == inf or stop.is_set():
                return

    def _add(self, moves: Iterable[Move]) -> None:
        new = {move: self._marked(move, self.analyser.option(move)) for move in moves}
        self._listed = self._listed | new

    def _marked(self, move: Move, option: MoveOption) -> MoveOption:
        equity = round(self.analyser.equity(move), 1)  # which the solver leaves out
        return replace(option, played=move == self._made, equity=equity)

    def _as_listed(self, move: Move) -> Move:
        return next((one for one in self._listed if is_same_move(self.analyser, one, move)), move)
