"""The static evaluation: how many more turns a seat should need to reach the target score.

Each word on the shortlist is a route, with a length in turns and a chance of success. The seat
will follow the shortest route that succeeds, so the estimate is the expected minimum.
"""

from typing import NamedTuple

from tilework.analysis.scribble.letters import HandBits, Letters, with_letters
from tilework.analysis.scribble.model import PlayerModel, TargetWord
from tilework.analysis.scribble.odds import GAP_WEIGHT
from tilework.analysis.scribble.turns import JOKER_WORTH
from tilework.games.scribble.options import FULL_HAND, JOKER

# The turns lost if every route fails: a fixed part, a part for each gap, and a further part for
# each gap when the hand is too full to take other letters while it waits.
SETBACK = 1.0
SETBACK_PER_GAP = 0.8
SETBACK_WHEN_FULL = 1.0
_NO_ROUTE_TURNS = 20.0
_NEGLIGIBLE = 1e-3

# The possible outcomes for one seat: turns to the target, their chance, and the next word made.
Forecast = list[tuple[float, float, str]]


class Forecaster(NamedTuple):
    """Forecasts from one shortlist, for the position it was made in and those a move away."""

    model: PlayerModel
    targets: list[TargetWord]
    need: int

    def forecast(self, hand: HandBits, pool: Letters, unseen: int) -> Forecast:
        """From the seat's next turn, by when ``unseen`` new letters will have come up."""
        routes, fallback, surest = self._routes(hand, pool, unseen)
        finishes = []
        undecided = 1.0
        counted = set()
        all_taken: dict[int, float] = {}
        for turns, missing, gaps, arrives, stays, word in routes:
            if turns >= fallback or undecided < _NEGLIGIBLE:
                break
            if missing in counted:
                continue
            counted.add(missing)
            # Routes with the same gaps wait on the same draws, so they are not independent.
            before = all_taken.get(gaps, 1.0)
            after = all_taken[gaps] = before * (1 - stays)
            fails = (1 - arrives * (1 - after)) / (1 - arrives * (1 - before))
            finishes.append((turns, undecided * (1 - fails), word))
            undecided *= fails
        finishes.append((fallback, undecided, surest))
        return finishes

    def _routes(
        self, hand: HandBits, pool: Letters, unseen: int
    ) -> tuple[list[tuple[float, int, int, float, float, str]], float, str]:
        """The routes, shortest first, and the turns and likeliest word should they all fail.

        A route is its turns, the letters missing, the gaps among them, the chance that the gaps
        are filled, the chance that the rest stay in the pool, and its word.
        """
        table, odds = self.model.turn_table, self.model.odds
        penalty, need = self.model.options.penalty, self.need
        held, jokers, size = hand
        lacking, absent = ~held, ~with_letters(held, pool)
        # Only a player alone can count on a joker staying in the pool.
        wild = jokers + (pool.count(JOKER) if odds.seats == 1 else 0)
        fallback = table.turns(need) + _NO_ROUTE_TURNS - table.worth(held) - JOKER_WORTH * jokers
        surest = ""
        routes = []
        for letters, length, points, word in self.targets:
            missing, gaps = letters & lacking, letters & absent
            takes = missing.bit_count() - jokers
            if wild:
                gaps, forgone = odds.use_jokers(missing, gaps, wild)
                points -= forgone
            head_start = 0.0
            if takes < 0:
                head_start, takes = -takes * JOKER_WORTH, 0
            left = size + takes - length
            discards = size + takes - FULL_HAND if size + takes > FULL_HAND else 0
            turns: float = takes + 1 + discards
            points -= penalty * (left - discards)
            if points <= 0:
                continue
            if points < need:
                if left:
                    head_start += table.worth(held & ~letters) * (left - discards) / left
                turns += table.turns(need - points, head_start)
            if turns >= fallback:
                continue
            delayed = turns
            if takes:
                count = gaps.bit_count()
                per_gap = SETBACK_PER_GAP + SETBACK_WHEN_FULL * (size + takes >= FULL_HAND)
                delayed += (SETBACK + count * per_gap) * GAP_WEIGHT[takes]
                arrives = odds.fill_chance(gaps, takes, unseen) if gaps else 1.0
                routes.append((turns, missing, gaps, arrives, odds.staying[takes - count], word))
            if delayed < fallback:
                fallback, surest = delayed, word
        routes.sort()
        return routes, fallback, surest
