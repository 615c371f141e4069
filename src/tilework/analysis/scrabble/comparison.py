"""Compares the moves that a player made with the best alternatives, with error bars."""

import time
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from math import hypot, inf, tanh
from typing import NamedTuple

from tilework.analysis.effort import Effort
from tilework.analysis.results import MoveOption
from tilework.analysis.scrabble.analyser import Analyser
from tilework.analysis.scrabble.sampling import error_bar
from tilework.engine import EndgameResult, Move

FINALISTS = 5  # alternatives that get figures
CANDIDATES = 20  # alternatives that the first round of simulation picks them from
FIRST_ROUND_SHARE = 0.4  # of the time
ENDGAME_ALTERNATIVES = 3  # besides the best move and those made
EQUITY_MARGIN = 3.0  # points: equity ignores the board, so it cannot rank moves closer than this
UNPROVED_MARGIN = 5.0  # points by which a longer endgame search may well change a value

# A quick comparison has these sizes in place of a time limit.
QUICK_CANDIDATES = 10
QUICK_TRIALS = 20  # for each move, in each of the two rounds
QUICK_ENDGAME_WORK = 300_000  # for each move

_PROOF_DEPTH = 10**6  # a proof outranks any search without one, however long


class ComparedMove(NamedTuple):
    """A move, with the error bars on its gap from the best.

    Attributes:
        margin, point_margin: the whole 95% error bar, in win chance and in points.
        reducible_margin: the part of ``margin`` that a longer search would remove.
    """

    move: Move
    option: MoveOption
    margin: float = 0.0
    point_margin: float = 0.0
    reducible_margin: float = 0.0


class Comparison(NamedTuple):
    """Moves, best first. A greater ``depth`` is more reliable; infinity cannot be improved on."""

    moves: list[ComparedMove]
    depth: float


def compare_moves(analyser: Analyser, made: Sequence[Move], effort: Effort) -> Comparison:
    """The first of ``made`` is marked as played. With no time limit it is quick and repeatable."""
    if analyser.method == "equity":
        return _by_equity(analyser, made)
    if analyser.method == "solver":
        return _by_solver(analyser, made, effort)
    return _by_simulation(analyser, made, effort)


def is_same_move(analyser: Analyser, move: Move, other: Move) -> bool:
    """On an empty board a word is the same play across and down."""
    tiles, others = analyser.placed(move), set(analyser.placed(other))
    if not tiles or not others:
        return not tiles and not others and move.leave == other.leave
    turned = {(column, row, tile) for row, column, tile in tiles}
    return others == set(tiles) or (others == turned and analyser.view.board.is_empty)


def final_result(spread: float) -> float:
    """1 for a win, 0.5 for a tie and 0 for a loss."""
    return ((spread > 0) + (spread >= 0)) / 2


def win_chance(option: MoveOption) -> float | None:
    """The option's own, or for an unproved endgame an estimate from its final spread."""
    if option.win is not None or option.spread is None:
        return option.win
    if not option.leave:  # going out ends the game, so the spread is exact
        return final_result(option.spread)
    return (1 + tanh(option.spread / UNPROVED_MARGIN / 2)) / 2


def _alternatives(analyser: Analyser, made: Collection[Move], count: int) -> list[Move]:
    """The best few by equity: not those made, nor one that only moves a blank for no gain."""

    def spelling(move: Move) -> Hashable:
        return move.leave, tuple((*at, tile.upper()) for *at, tile in analyser.placed(move))

    scores = {spelling(move): move.score for move in made}
    found: list[Move] = []
    for move in analyser.ranked():
        is_made = any(is_same_move(analyser, move, other) for other in made)
        if not is_made and move.score > scores.get(spelling(move), -1):
            scores[spelling(move)] = move.score
            found.append(move)
            if len(found) == count:
                break
    return found


def _by_equity(analyser: Analyser, made: Sequence[Move]) -> Comparison:
    moves = [*made, *_alternatives(analyser, made, FINALISTS)]
    moves.sort(key=analyser.equity, reverse=True)
    return Comparison(
        [ComparedMove(m, analyser.option(m, m in made[:1]), 0, EQUITY_MARGIN) for m in moves], inf
    )


def _by_simulation(analyser: Analyser, made: Sequence[Move], effort: Effort) -> Comparison:
    """One round picks the finalists, and a second gives them equal trials on fresh deals.

    Figures from the first round would suffer from selection bias, and a poor move would have too
    few trials to be graded.
    """

    def limits(moves: list[Move], share: float, seed: int) -> Effort:
        if effort.seconds is None:
            return Effort(threads=effort.threads, seed=seed, work=QUICK_TRIALS * len(moves))
        return replace(effort, seconds=effort.seconds * share, seed=seed)

    moves = _alternatives(
        analyser, made, QUICK_CANDIDATES if effort.seconds is None else CANDIDATES
    )
    if len(moves) > FINALISTS:
        first = analyser.simulate(moves, limits(moves, FIRST_ROUND_SHARE, 2 * effort.seed))
        # Equity is the better guide if the round was cut short. Its best move is always a finalist.
        if min(one.trials for one in first) >= QUICK_TRIALS:
            moves = list(dict.fromkeys([moves[0], *(one.move for one in first)]))
    moves = [*made, *moves[:FINALISTS]]
    second = limits(moves, 1 - FIRST_ROUND_SHARE, 2 * effort.seed + 1)
    estimates = analyser.simulate(moves, second, adaptive=False)
    compared = []
    for one in estimates:
        option = replace(
            analyser.option(one.move, one.move in made[:1]),
            win=one.win_chance,
            margin=error_bar(one.win_error, one.trials),
            spread=round(one.spread, 1),
            trials=one.trials,
        )
        errors = one.gap_error, hypot(one.spread_error, estimates[0].spread_error)
        margin, point_margin = (error_bar(error, one.trials) for error in errors)
        compared.append(ComparedMove(one.move, option, margin, point_margin, margin))
    return Comparison(compared, min(one.trials for one in estimates))


def _by_solver(analyser: Analyser, made: Sequence[Move], effort: Effort) -> Comparison:
    """The moves made and the best move are solved first, and the rest share the time left."""
    began = time.perf_counter()

    def solve(first: Move | None, share: float) -> EndgameResult:
        if effort.seconds is None:
            return analyser.solve(Effort(work=QUICK_ENDGAME_WORK), first)
        left = max(began + effort.seconds - time.perf_counter(), 0.01)
        return analyser.solve(replace(effort, seconds=left * share), first)

    solutions = {move: solve(move, 0.3) for move in made}
    best = solve(None, 0.8)
    same = next((move for move in made if is_same_move(analyser, move, best.move)), None)
    if best.proved or not same:
        solutions[same or best.move] = best
    others = _alternatives(analyser, solutions, ENDGAME_ALTERNATIVES)
    for done, move in enumerate(others):
        solutions[move] = solve(move, 1 / (len(others) - done))

    # An unproved value may be too high, so it cannot put a move above one proved to be the best.
    upper_bound = best.spread_gain if best.proved else inf
    is_sure = best.proved and all(solutions[move].proved for move in made)
    compared = [
        _solved(analyser, move, solution, move in made[:1], is_sure)
        for move, solution in sorted(solutions.items(), key=lambda item: -item[1].spread_gain)
        if solution.spread_gain <= upper_bound or move in made
    ]
    if is_sure and all(solution.proved for solution in solutions.values()):
        return Comparison(compared, inf)
    spent = 0 if effort.seconds is None else time.perf_counter() - began
    return Comparison(compared, 1 + spent + _PROOF_DEPTH * is_sure)


def _solved(
    analyser: Analyser, move: Move, solution: EndgameResult, played: bool, is_sure: bool
) -> ComparedMove:
    own, theirs = analyser.position.scores
    spread, proved = own - theirs + solution.spread_gain, is_sure and solution.proved
    option = replace(
        analyser.option(move, played),
        equity=None,
        win=final_result(spread) if proved else None,
        margin=0.0 if proved else None,
        spread=spread,
        line=analyser.line(solution.line),
        proved=proved,
    )
    return ComparedMove(move, option, point_margin=0 if is_sure else UNPROVED_MARGIN)
