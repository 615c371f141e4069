"""Finds the best move in a time limit, by simulation, pre-endgame search or the endgame solver."""

import time
from dataclasses import replace
from itertools import islice
from math import sqrt
from random import Random

from tilework.analysis.effort import Effort
from tilework.analysis.scrabble.analyser import Analyser
from tilework.engine import SPREAD_WEIGHT, EnginePosition, Estimate, Move, search_pre_endgame

# A short simulation is noisy. Giving static equity this weight best predicts a long, deep one.
EQUITY_WEIGHT = 0.2
POINTS_PER_LOG_ODDS = 45  # of winning, in the middle of a game
SHORTLIST_SHARE = 0.3  # of a pre-endgame's time, in which simulation picks the moves to search

# How many moves are compared in one second. The number grows with the square root of the time.
CANDIDATES = 28
LATE_CANDIDATES = 100  # as the bag runs out, equity is a worse guide and trials cost less
SHORTLIST = 14
FEWEST_CANDIDATES = 4
WIDENING_SECONDS = 10  # time beyond this buys more trials, and no more candidates


def search_best_move(analyser: Analyser, effort: Effort, random: Random) -> Move:
    """``random`` gives the seeds. Any racks that it has to guess stay in ``analyser``."""
    seconds = effort.seconds or 0
    deadline = time.perf_counter() + seconds
    analyser.position = _with_racks_guessed(analyser.position, random)

    def share_of_rest(share: float) -> Effort:
        left = max(deadline - time.perf_counter(), 0.0)
        return replace(effort, seconds=share * left, seed=random.getrandbits(32))

    def scaled(in_one_second: int) -> int:
        return max(FEWEST_CANDIDATES, round(in_one_second * sqrt(min(seconds, WIDENING_SECONDS))))

    def simulated(candidates: int, share: float, equity_weight: float) -> list[Move]:
        moves = list(islice(analyser.ranked(), scaled(candidates)))
        if len(moves) == 1:
            return moves
        return _blended(analyser.simulate(moves, share_of_rest(share)), equity_weight)

    match analyser.method:
        case "equity":
            return next(analyser.ranked())
        case "solver":
            return analyser.solve(share_of_rest(1)).move
        case "simulation":
            return simulated(CANDIDATES, 1, EQUITY_WEIGHT)[0]
        case "pre-endgame":
            shortlist = simulated(LATE_CANDIDATES, SHORTLIST_SHARE, 0)[: scaled(SHORTLIST)]
            rest = share_of_rest(1)
            return search_pre_endgame(
                analyser.engine,
                analyser.position,
                shortlist,
                seconds=rest.seconds,
                seed=rest.seed,
                threads=rest.threads,
                stop=rest.stop,
            )[0].move


def _blended(estimates: tuple[Estimate, ...], equity_weight: float) -> list[Move]:
    """Best first, by a weighted mean of the simulated win chance and static equity."""
    chance = estimates[0].win_chance
    wins_per_point = chance * (1 - chance) / POINTS_PER_LOG_ODDS + SPREAD_WEIGHT

    def value(one: Estimate) -> float:
        simulated = one.win_chance + SPREAD_WEIGHT * one.spread
        return (1 - equity_weight) * simulated + equity_weight * wins_per_point * one.move.equity

    return [one.move for one in sorted(estimates, key=value, reverse=True)]


def _with_racks_guessed(position: EnginePosition, random: Random) -> EnginePosition:
    """With the bag empty, any spare unseen tiles went with a player who left. Guess which."""
    held = sum(position.rack_sizes)
    if position.bag_size or len(position.unseen) == held:
        return position
    unseen = b"".join(position.known) or bytes(random.sample(position.unseen, held))
    return replace(position, unseen=unseen)
