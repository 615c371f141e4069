"""The one judge of a Scrabble move, for the champion, hints, the review and the library.

It picks the method that fits the position, and searches for the best move. When figures are
wanted, the same search leaves part of the limit for measuring the best few and the moves made.
"""

from collections.abc import Sequence
from itertools import islice
from math import inf, sqrt

from tilework.analysis.effort import Effort
from tilework.analysis.scrabble import comparison
from tilework.analysis.scrabble.allowance import Allowance
from tilework.analysis.scrabble.analyser import PRE_ENDGAME_BAG, Analyser, Method
from tilework.analysis.scrabble.candidates import candidates, distinct_moves
from tilework.analysis.scrabble.comparison import Comparison, is_same_move
from tilework.engine import (
    MAX_ITEMISED_BAG,
    EndgameResult,
    Move,
    PreEndgameEstimate,
)
from tilework.games.scrabble import ScrabbleView

FINALISTS = 5  # alternatives that get figures
ENDGAME_ALTERNATIVES = 3  # besides the best move and those made

# In rollouts, for an effort that has no limit of its own.
QUICK_WORK, QUICK_ENDGAME_WORK = 480, 1000
# With less than this, so few draws could be searched that simulation is the better guide.
WORK_TO_SEARCH_DRAWS = 4000

# Candidates for each square root of a rollout. Late, equity is a worse guide and trials cost less.
WIDTH, LATE_WIDTH = 0.2, 0.7
FEWEST_CANDIDATES, MOST_CANDIDATES = 8, 300
SELECTION_SHARE = 0.5  # of the limit, when the rest goes to measuring
SHORTLIST_SHARE = 0.3  # of a pre-endgame's limit, in which simulation picks the moves to search
SHORTLIST_WIDTH = 0.13  # moves for each square root of a rollout

_FINAL_SIZE = (MOST_CANDIDATES / LATE_WIDTH) ** 2  # a greater limit would add no candidates
_PROOF_DEPTH = 1e15  # a proof outranks any search without one, however long


def choose_move(analyser: Analyser, effort: Effort) -> Move:
    """The best move. With no time limit, one seed always gives the same one."""
    analyser = analyser.with_racks_guessed(effort.seed)
    allowance = Allowance(effort, quick_work(analyser))
    match _method(analyser, allowance):
        case "equity":
            return next(analyser.ranked())
        case "solver":
            return analyser.solve(allowance.to_solve()).move
        case "simulation":
            moves = _candidates(analyser, allowance)
            if len(moves) == 1:
                return moves[0]
            return analyser.simulate(moves, allowance.to_simulate())[0].move
        case "pre-endgame":
            return _searched_by_draw(analyser, allowance, (), 0)[0].move


def judge_moves(analyser: Analyser, made: Sequence[Move], effort: Effort) -> Comparison:
    """The best few moves and those ``made``, the first of which is marked as played."""
    allowance = Allowance(effort, quick_work(analyser))
    match _method(analyser, allowance):
        case "equity":
            moves = [*made, *islice(distinct_moves(analyser, made), FINALISTS)]
            return Comparison(comparison.by_equity(analyser, moves, made), inf)
        case "solver":
            return _compared_by_solver(analyser, allowance, made)
        case "simulation":
            return _compared_by_simulation(analyser, allowance, made)
        case "pre-endgame":
            return _compared_by_draw(analyser, allowance, made)


def compare_moves(analyser: Analyser, moves: Sequence[Move], effort: Effort) -> Comparison:
    """These moves and no others, each with an equal share of the limit."""
    allowance = Allowance(effort, quick_work(analyser))
    match _method(analyser, allowance):
        case "equity":
            return Comparison(comparison.by_equity(analyser, moves, ()), inf)
        case "solver":
            shares = (1 / (len(moves) - done) for done in range(len(moves)))
            solutions = {
                move: analyser.solve(allowance.to_solve(share), move)
                for move, share in zip(moves, shares, strict=True)
            }
            best = max(solutions.values(), key=lambda solution: solution.spread_gain)
            compared = comparison.by_solver(analyser, solutions, best, moves)
            is_sure = all(solution.proved for solution in solutions.values())
            return Comparison(compared, inf if is_sure else _depth(allowance))
        case "simulation":
            estimates = analyser.simulate(moves, allowance.to_simulate(), adaptive=False)
            return Comparison(
                comparison.by_simulation(analyser, estimates, ()), estimates[0].trials
            )
        case "pre-endgame":
            rough = analyser.simulate(moves, allowance.to_simulate(SHORTLIST_SHARE), adaptive=False)
            searched = analyser.search_draws(rough, allowance.to_solve(), len(moves), moves)
            if not all(one.draws for one in searched):
                return Comparison(comparison.by_simulation(analyser, rough, ()), 1)
            is_final = all(one.is_final for one in searched)
            compared = comparison.by_draw(analyser, searched, ())
            return Comparison(compared, inf if is_final else _depth(allowance))


def quick_work(analyser: Analyser) -> int:
    """The rollouts for a first look: about 20 ms, or ten times that with one or two in the bag."""
    if analyser.method == "pre-endgame" and analyser.position.bag_size <= MAX_ITEMISED_BAG:
        return WORK_TO_SEARCH_DRAWS
    return QUICK_ENDGAME_WORK if analyser.method == "solver" else QUICK_WORK


def time_needed(view: ScrabbleView) -> float:
    """Against the usual turn's. Searching each draw is slow, and those turns decide games."""
    if len(view.active) != 2 or not 0 < view.bag_size <= PRE_ENDGAME_BAG:
        return 1
    return 10 if view.bag_size <= MAX_ITEMISED_BAG else 4


def _method(analyser: Analyser, allowance: Allowance) -> Method:
    is_too_short = analyser.method == "pre-endgame" and allowance.size < WORK_TO_SEARCH_DRAWS
    return "simulation" if is_too_short else analyser.method


def _depth(allowance: Allowance) -> float:
    return 1 if allowance.is_stopped else 1 + allowance.size


def _candidates(analyser: Analyser, allowance: Allowance, made: Sequence[Move] = ()) -> list[Move]:
    is_late = analyser.position.bag_size <= PRE_ENDGAME_BAG
    count = round((LATE_WIDTH if is_late else WIDTH) * sqrt(allowance.size))
    return candidates(analyser, min(max(count, FEWEST_CANDIDATES), MOST_CANDIDATES), made)


def _compared_by_simulation(
    analyser: Analyser, allowance: Allowance, made: Sequence[Move]
) -> Comparison:
    """The finalists get equal trials on fresh deals.

    Figures from the search that picked them would suffer from selection bias, and a poor move
    would have too few trials to be graded.
    """
    moves = _candidates(analyser, allowance, made)
    if len(moves) > FINALISTS:
        raced = analyser.simulate(moves, allowance.to_simulate(SELECTION_SHARE))
        moves = [one.move for one in raced[:FINALISTS]]
    moves = [*made, *moves]
    estimates = analyser.simulate(moves, allowance.to_simulate(), adaptive=False)
    return Comparison(comparison.by_simulation(analyser, estimates, made), estimates[0].trials)


def _searched_by_draw(
    analyser: Analyser, allowance: Allowance, made: Sequence[Move], finalists: int
) -> list[PreEndgameEstimate]:
    """Simulation picks a shortlist, and each move on it is searched against each draw."""
    moves = [*_candidates(analyser, allowance, made), *made]
    raced = analyser.simulate(moves, allowance.to_simulate(SHORTLIST_SHARE))
    size = max(round(SHORTLIST_WIDTH * sqrt(allowance.size)), FINALISTS + len(made))
    may_wait = analyser.position.bag_size == 1  # simulation's static replies misjudge this pass
    shortlist = [
        one
        for rank, one in enumerate(raced)
        if rank < size or one.move in made or (may_wait and not one.move.tiles)
    ]
    return analyser.search_draws(shortlist, allowance.to_solve(), finalists, made)


def _compared_by_draw(analyser: Analyser, allowance: Allowance, made: Sequence[Move]) -> Comparison:
    estimates = _searched_by_draw(analyser, allowance, made, FINALISTS)
    shown = [one for rank, one in enumerate(estimates) if rank < FINALISTS or one.move in made]
    if not all(one.draws for one in shown):  # a limit came before the first draw was done
        rough = analyser.simulate([one.move for one in shown], Effort(work=0), adaptive=False)
        return Comparison(comparison.by_simulation(analyser, rough, made), 1)
    depth = 2 if allowance.is_stopped else allowance.size
    is_final = all(one.is_final for one in shown) and allowance.size >= _FINAL_SIZE
    return Comparison(comparison.by_draw(analyser, shown, made), inf if is_final else depth)


def _compared_by_solver(
    analyser: Analyser, allowance: Allowance, made: Sequence[Move]
) -> Comparison:
    """The moves made and the best move are solved first, and the rest share what is left."""
    solutions: dict[Move, EndgameResult] = {
        move: analyser.solve(allowance.to_solve(0.25), move) for move in made
    }
    best = analyser.solve(allowance.to_solve(0.6))
    same = next((move for move in made if is_same_move(analyser, move, best.move)), None)
    if best.proved or not same:
        solutions[same or best.move] = best
    others = list(islice(distinct_moves(analyser, solutions), ENDGAME_ALTERNATIVES))
    for done, move in enumerate(others):
        solutions[move] = analyser.solve(allowance.to_solve(1 / (len(others) - done)), move)
    compared = comparison.by_solver(analyser, solutions, best, made)
    is_sure = best.proved and all(solutions[move].proved for move in made)
    if is_sure and all(solution.proved for solution in solutions.values()):
        return Comparison(compared, inf)
    return Comparison(compared, _depth(allowance) + _PROOF_DEPTH * is_sure)
