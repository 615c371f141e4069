"""The strongest level: it simulates, weighs each draw from the last few tiles, and then solves."""

import time
from dataclasses import dataclass, replace
from itertools import islice
from math import sqrt
from random import Random

from tilework.bots.protocol import Budget
from tilework.bots.scrabble.bridge import action_of, engine_position, permitted
from tilework.engine import (
    COMPILED,
    SPREAD_WORTH,
    Engine,
    Estimate,
    Move,
    Position,
    is_endgame,
    simulate,
    solve,
    weigh_draws,
)
from tilework.games.actions import Action
from tilework.games.scrabble import ScrabbleView
from tilework.words import Lexicon

WEIGHED_BAG = 5  # with more in the bag, too few of the draws could be searched
SHORTLIST_SHARE = 0.3  # of the time, in which simulation picks the moves to weigh

# A short simulation is noisy. This blend of it with equity best predicts a long, deep one.
EQUITY_SAY = 0.2
POINTS_PER_LOG_ODDS = 45  # of winning, in the middle of a game

# How many moves are compared in one second. The number grows with the root of the time.
CANDIDATES = 28
LATE_CANDIDATES = 100  # as the bag runs out, equity says less and trials cost less
SHORTLIST = 14
FEWEST_CANDIDATES = 4
WIDENING_SECONDS = 10  # any more time goes into depth alone


@dataclass(frozen=True)
class Champion:
    lexicon: Lexicon
    max_tier: int | None = None

    def choose(self, view: ScrabbleView, budget: Budget) -> Action:
        engine = Engine.of(self.lexicon, max_tier=self.max_tier)
        return action_of(_Thought(engine, view, self.lexicon, budget).best(), view.tile_set)


class _Thought:
    """The search for one move."""

    def __init__(
        self, engine: Engine, view: ScrabbleView, lexicon: Lexicon, budget: Budget
    ) -> None:
        self._deadline = time.perf_counter() + budget.seconds
        self._engine, self._view, self._lexicon, self._budget = engine, view, lexicon, budget
        self._position = _with_racks_guessed(engine_position(view), budget.random)

    def best(self) -> Move:
        position, budget = self._position, self._budget
        if not COMPILED:
            return self._candidates(1)[0]
        if is_endgame(position):
            return solve(
                self._engine, position, allows=self._allows, seconds=self._left(), stop=budget.stop
            ).move
        if len(position.rack_sizes) > 1 or position.bag_size > WEIGHED_BAG:
            return self._simulated(CANDIDATES, 1, EQUITY_SAY)[0]
        ranked = self._simulated(LATE_CANDIDATES, SHORTLIST_SHARE, 0)
        return weigh_draws(
            self._engine,
            position,
            ranked[: self._scaled(SHORTLIST)],
            seconds=self._left(),
            seed=budget.random.getrandbits(32),
            threads=budget.threads,
            stop=budget.stop,
        )[0].move

    def _simulated(self, candidates: int, share: float, equity_say: float) -> list[Move]:
        """The moves worth comparing, best first, after this share of the time left."""
        moves = self._candidates(self._scaled(candidates))
        if len(moves) == 1:
            return moves
        simulation = simulate(
            self._engine,
            self._position,
            moves,
            seconds=share * self._left(),
            seed=self._budget.random.getrandbits(32),
            threads=self._budget.threads,
            stop=self._budget.stop,
        )
        chance = simulation.estimates[0].win_chance
        point = chance * (1 - chance) / POINTS_PER_LOG_ODDS + SPREAD_WORTH

        def merit(estimate: Estimate) -> float:
            simulated = estimate.win_chance + SPREAD_WORTH * estimate.spread
            return (1 - equity_say) * simulated + equity_say * point * estimate.move.equity

        return [one.move for one in sorted(simulation.estimates, key=merit, reverse=True)]

    def _candidates(self, most: int) -> list[Move]:
        moves = self._engine.moves(self._position)
        return list(islice(permitted(moves, self._view, self._lexicon), most))

    def _allows(self, move: Move) -> bool:
        return any(permitted([move], self._view, self._lexicon))

    def _scaled(self, in_one_second: int) -> int:
        seconds = min(self._budget.seconds, WIDENING_SECONDS)
        return max(FEWEST_CANDIDATES, round(in_one_second * sqrt(seconds)))

    def _left(self) -> float:
        return max(self._deadline - time.perf_counter(), 0.0)


def _with_racks_guessed(position: Position, random: Random) -> Position:
    """With the bag empty, any unseen tiles to spare left with a player. Guess which they were."""
    held = sum(position.rack_sizes)
    if position.bag_size or len(position.unseen) == held:
        return position
    unseen = b"".join(position.known) or bytes(random.sample(position.unseen, held))
    return replace(position, unseen=unseen)
