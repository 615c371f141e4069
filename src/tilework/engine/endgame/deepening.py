"""Solves an endgame by iterative deepening, until the answer is proved or a limit is reached."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from threading import Event

from tilework.engine.core.layout import POINT, STALLED_ROUNDS
from tilework.engine.core.limits import LimitReached, SearchLimits
from tilework.engine.core.position import PASS, EnginePosition, Move
from tilework.engine.endgame.negamax import EndgameSolver
from tilework.engine.evaluation.ranking import PreparedPosition
from tilework.engine.facade import Engine
from tilework.errors import BadInput

MAX_GAIN = 20_000  # more than any endgame can yield

PackedLine = list[tuple[int, int]]  # packed moves, with their scores


@dataclass(frozen=True)
class EndgameResult:
    """The best play found for both sides.

    Attributes:
        spread_gain: the mover's points less the opponent's along the line, racks counted.
        line: the moves in turn, to the end of the game. Two passes stand for any number.
        proved: whether neither side can do better.
    """

    spread_gain: int
    line: tuple[Move, ...]
    proved: bool

    @property
    def move(self) -> Move:
        return self.line[0]


def is_endgame(position: EnginePosition) -> bool:
    """Whether `solve` takes it: two players with tiles, and none unseen but the opponent's."""
    theirs = len(position.unseen)
    return bool(position.rack and theirs and not position.bag_size) and (
        position.rack_sizes == (theirs,)
    )


def solve(
    engine: Engine,
    position: EnginePosition,
    *,
    first: Move | None = None,
    allows: Callable[[Move], bool] | None = None,
    seconds: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    stop: Event | None = None,
) -> EndgameResult:
    """Search for the largest gain in spread. With no limit, the answer is proved.

    Args:
        first: begin the line with this move, to learn what it is worth.
        allows: whether the line may begin with a play.
        seconds: a time limit.
        work: a budget, in plays listed. With no time limit, the answer is always the same.
        threads: the most that it may use.
        stop: set it from another thread to get the answer so far at once.
    """
    limits = SearchLimits(seconds, work, stop)
    if threads is not None and threads < 0:
        raise BadInput(f"A search cannot be limited to {threads} threads.")
    prepared = engine.prepare(position)
    if not is_endgame(position):
        raise BadInput("An endgame has two players, both with tiles, and an empty bag.")
    solver = EndgameSolver(prepared.board.empty_copy())
    if first is None:
        solver.load(prepared.board, 0, position.rack, position.unseen, prepared.pass_ends_game)

        def is_allowed(move: int, score: int) -> bool:
            return allows is None or not move or allows(_unpack(prepared, move, score))

        gain, line, proved = _deepen(solver, limits, is_allowed)
    else:
        gain, line, proved = _solve_after(first, prepared, engine, solver, limits)
    return EndgameResult(gain, tuple(_unpack_line(line, position, engine)), proved)


def _solve_after(
    first: Move,
    prepared: PreparedPosition,
    engine: Engine,
    solver: EndgameSolver,
    limits: SearchLimits,
) -> tuple[int, PackedLine, bool]:
    packed = prepared.pack(first)
    kept, theirs = prepared.rack.leave(packed), prepared.position.unseen
    own_points, their_points = (sum(engine.tiles.values[c] for c in r) for r in (kept, theirs))
    opening = [(packed, first.score)]
    if not kept:
        return first.score + 2 * their_points, opening, True
    if first.kind == PASS and prepared.pass_ends_game:
        return their_points - own_points, opening, True
    last_pass = first.kind == PASS and prepared.position.scoreless + 2 >= 2 * STALLED_ROUNDS
    solver.load(prepared.board, packed, theirs, kept, last_pass)
    gain, line, proved = _deepen(solver, limits, lambda move, score: True)
    return first.score - gain, opening + line, proved


def _deepen(
    solver: EndgameSolver, limits: SearchLimits, is_allowed: Callable[[int, int], bool]
) -> tuple[int, PackedLine, bool]:
    """Depth 0 follows a single line, and is never interrupted, so there is always an answer."""
    answer: tuple[int, PackedLine, bool] = 0, [], False
    for depth in _depths():
        try:
            while True:
                _, proved = solver.search(-MAX_GAIN, MAX_GAIN, depth)
                gain, line = solver.best_line()
                if is_allowed(*line[0]):
                    break
                solver.exclude(line[0][0])
            answer = gain, line, proved
            if proved:
                break
            solver.poll = limits.check
            limits.check(solver.work)
        except LimitReached:
            # The previous best move is searched first, so a partial result is no worse.
            gain, line = solver.best_line()
            if line and is_allowed(*line[0]):
                answer = gain, line, False
            break
    return answer


def _depths() -> Iterator[int]:
    """The steps grow, because one more level adds little to the cost of a deep search."""
    depth = 0
    while True:
        yield depth
        depth += 1 + depth // 3


def _unpack_line(line: PackedLine, position: EnginePosition, engine: Engine) -> Iterator[Move]:
    for packed, score in line:
        move = _unpack(engine.prepare(position), packed, score)
        yield move
        position = replace(
            position,
            board=position.board_after(move),
            rack=position.unseen,
            unseen=move.leave,
            rack_sizes=(len(move.leave),),
            scores=position.scores[::-1],
        )


def _unpack(prepared: PreparedPosition, move: int, score: int) -> Move:
    return prepared.unpack(move, score, score * POINT + prepared.rack.leave_value(move))
