"""Finds how the game ends after one move, if the bag holds given tiles in a given order.

A move that empties the bag leaves an endgame, which the solver searches. After any other, the
players must choose without seeing the bag. With one tile left, the opponent tries their replies
against each tile that it could be. With more, or at the first level, both make static moves.
"""

from dataclasses import dataclass, field, replace
from math import ceil, exp
from typing import NamedTuple

from tilework.engine.core.limits import SearchLimits
from tilework.engine.core.position import PLAY, SPREAD_WEIGHT, Move
from tilework.engine.endgame.deepening import MAX_GAIN
from tilework.engine.endgame.draws import possible_draws
from tilework.engine.endgame.negamax import EndgameSolver
from tilework.engine.endgame.playout import BagPlayout, EndgameStart
from tilework.engine.evaluation.ranking import PreparedPosition, RankedMoves
from tilework.engine.facade import Engine

LOAD_WORK = 15_000  # the cost of loading an endgame, in `EndgameSolver.work`
REPLIES = 0, 12, 12, 36  # that the opponent considers, at each level
REPLY_DEPTH = 2
PROOF_LEVEL = 2  # from here on a clear result is only confirmed, which is quicker than valuing it
CLEAR_LEAD = 4

STATIC_LOSS = 4.0  # points that a static move gives away this late in the game
WRONG_PER_DEPTH = 0.7  # the share of unproved values that are wrong is this to the power of depth
SEARCH_ERROR = 10.0  # points, on average, when one is wrong


class Doubt(NamedTuple):
    """How often a longer search finds the other winner, as measured in self-play.

    Attributes:
        ahead, behind: the chance of that, when the mover seems just to win, or just to lose.
        ahead_points, behind_points: the lead that divides that chance by e.
    """

    ahead: float
    ahead_points: float
    behind: float
    behind_points: float

    def chance(self, lead: float) -> float:
        if lead > 0:
            return 1 - self.ahead * exp(-lead / self.ahead_points)
        return self.behind * exp(lead / self.behind_points) if lead else 0.5


NO_DOUBT = Doubt(0, 1, 0, 1)
# A better reply seldom helps the mover, so an apparent win is in more doubt than an apparent loss.
REPLY_DOUBTS = {12: Doubt(0.25, 28, 0.04, 18), 36: Doubt(0.1, 28, 0.03, 18)}
STATIC_REPLY_DOUBT = Doubt(0.5, 28, 0.15, 18)
STATIC_MOVES_DOUBT = Doubt(0.5, 28, 0.5, 28)  # when both sides have made some


class Outcome(NamedTuple):
    """How a game ends, for the player who makes the first move.

    Attributes:
        win: 1, 0.5 or 0 if ``proved``, and otherwise an estimate.
        decided: whether more search cannot change ``win``.
        exact: whether it cannot change ``spread`` either.
    """

    win: float
    spread: float
    proved: bool
    decided: bool
    exact: bool


@dataclass
class FirstMove:
    """A move in a position, and what has been worked out about the opponent's replies to it."""

    prepared: PreparedPosition
    move: Move
    replies: dict[tuple[bytes, int], "FirstMove"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.packed = self.prepared.pack(self.move)
        position = self.prepared.position
        used = len(position.rack) - len(self.move.leave) if self.move.kind == PLAY else 0
        self.drawn = min(used, position.bag_size)
        self.empties_bag = self.drawn == position.bag_size
        goes_on = self.move.kind == PLAY or not (self.move.tiles or self.prepared.pass_ends_game)
        self.leaves_last_tile = goes_on and position.bag_size - self.drawn == 1


def depth_at(level: int) -> int:
    return max(3, 2 + 3 * level)


def search_doubt(depth: int) -> Doubt:
    upset = WRONG_PER_DEPTH**depth / 2
    return Doubt(upset, SEARCH_ERROR, upset, SEARCH_ERROR)


class DrawSearch:
    """One thread's own game and solver. A search raises `LimitReached` when a limit is."""

    def __init__(self, engine: Engine, start: PreparedPosition, limits: SearchLimits, share: int):
        """This is one of ``share`` searches that divide the limit on work between them."""
        self._engine = engine
        self._playout = BagPlayout(engine.game(start.position.spec))
        self._solver = EndgameSolver(start.board.empty_copy())
        self._limits, self._share = limits, share
        self._solver.poll = lambda _: self._check_limits()
        self._loads = 0

    @property
    def work(self) -> int:
        return self._solver.work + LOAD_WORK * self._loads

    def outcome(
        self, first: FirstMove, bag: bytes, rack: bytes, level: int, earlier: Outcome | None = None
    ) -> Outcome:
        """The mover draws from the end of ``bag``, and the opponent holds ``rack``.

        Given an ``earlier`` outcome that it agrees with, it keeps that spread.
        """
        replies = REPLIES[min(level, len(REPLIES) - 1)]
        if not (replies and first.leaves_last_tile):
            to_confirm = earlier if level >= PROOF_LEVEL else None
            return self._searched(first, bag, rack, depth_at(level), to_confirm)
        own_rack = first.move.leave + bag[1:]
        if (rack, replies) not in first.replies:
            first.replies[rack, replies] = self._reply(first, own_rack + bag[:1], rack, replies)
        theirs = self._searched(first.replies[rack, replies], bag[:1], own_rack, depth_at(level))
        is_final = theirs.exact and replies == REPLIES[-1]
        win = REPLY_DOUBTS[replies].chance(-theirs.spread)
        return Outcome(win, -theirs.spread, False, is_final, is_final)

    def _check_limits(self) -> None:
        self._limits.check(self.work * self._share)

    def _reply(self, first: FirstMove, unseen: bytes, rack: bytes, count: int) -> FirstMove:
        """The opponent's choice with one in the bag. Half the plays are dropped after each draw."""
        before = first.prepared.position
        position = replace(
            before,
            board=before.board_after(first.move),
            rack=rack,
            unseen=unseen,
            bag_size=1,
            rack_sizes=(len(unseen) - 1,),
            scores=(before.scores[1], before.scores[0] + first.move.score),
            scoreless=0 if first.move.kind == PLAY else before.scoreless + 1,
            may_exchange=False,
            known=(),
        )
        prepared = self._engine.prepare(position)
        ranked = RankedMoves(prepared, None)
        moves = [move for move in ranked[:count] if move.kind == PLAY]
        if prepared.pass_ends_game or not moves:
            moves.append(prepared.unpack(0, 0, 0))
        totals = [(0.0, FirstMove(prepared, move)) for move in moves]
        for bag, other_rack, ways in possible_draws(unseen, 1, seed=0):
            self._check_limits()
            for index, (total, reply) in enumerate(totals):
                outcome = self._searched(reply, bag, other_rack, REPLY_DEPTH)
                totals[index] = total + ways * (outcome.win + SPREAD_WEIGHT * outcome.spread), reply
            totals.sort(key=lambda each: -each[0])
            del totals[max(ceil(len(totals) / 2), 3) :]
        return totals[0][1]

    def _searched(
        self, first: FirstMove, bag: bytes, rack: bytes, depth: int, earlier: Outcome | None = None
    ) -> Outcome:
        self._loads += 1
        start = self._playout.play(first.prepared, first.packed, first.move.score, bag, rack)
        lead, proved, exact = float(start.lead), True, True
        if start.sign:
            self._solver.load(self._playout.game.board, 0, *start.racks, False)
            may_confirm = earlier and not any(start.static_moves) and not earlier.decided
            if earlier and may_confirm and (proof := self._confirmed(start, earlier, depth)):
                lead, proved, exact = earlier.spread, proof == "proved", False
            else:
                gain, proved = self._solver.search(-MAX_GAIN, MAX_GAIN, depth)
                lead, exact = lead + start.sign * gain, proved
        own_moves, their_moves = start.static_moves
        if their_moves:
            lead += STATIC_LOSS * (own_moves - their_moves)
            doubt = STATIC_MOVES_DOUBT if own_moves else STATIC_REPLY_DOUBT
            return Outcome(doubt.chance(lead), lead, False, exact, exact)
        win = (NO_DOUBT if proved else search_doubt(depth)).chance(lead)
        return Outcome(win, lead, proved, proved, exact)

    def _confirmed(self, start: EndgameStart, earlier: Outcome, depth: int) -> str | None:
        """Whether a null-window search finds the same winner: ``proved``, ``found`` or None."""
        if abs(earlier.spread) < CLEAR_LEAD:
            return None
        tying_gain = -start.sign * start.lead
        mover_wins = start.sign * earlier.spread > 0
        alpha = tying_gain if mover_wins else tying_gain - 1
        gain, proved = self._solver.search(alpha, alpha + 1, depth)
        if (gain > alpha) != mover_wins:
            return None
        return "proved" if proved else "found"
