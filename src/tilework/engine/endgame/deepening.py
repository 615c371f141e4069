"""Solves an endgame until the answer is proved or a limit is reached."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from threading import Event

from tilework.engine.core.layout import STALLED_ROUNDS
from tilework.engine.core.limits import SearchLimits, core_count
from tilework.engine.core.position import PASS, EnginePosition, Move
from tilework.engine.endgame.proving import MAX_GAIN as MAX_GAIN
from tilework.engine.endgame.proving import Answer, Proof
from tilework.engine.endgame.team import PackedLine, SolverTeam
from tilework.engine.evaluation.ranking import PreparedPosition
from tilework.engine.facade import COMPILED, Engine
from tilework.errors import BadInput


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

    With no time limit it is always the same, whatever the number of threads.

    Args:
        first: begin the line with this move, to learn what it is worth.
        allows: whether the line may begin with a play.
        seconds: a time limit.
        work: a budget, in plays listed. With no time limit, it has one thread.
        threads: by default, one for each core.
        stop: set it from another thread to get the answer so far at once.
    """
    limits = SearchLimits(seconds, work, stop)
    if threads is not None and threads < 0:
        raise BadInput(f"A search cannot be limited to {threads} threads.")
    prepared = engine.prepare(position)
    if not is_endgame(position):
        raise BadInput("An endgame has two players, both with tiles, and an empty bag.")
    # Where threads stop depends on how they took turns, and uncompiled they would share the GIL.
    is_alone = not COMPILED or (seconds is None and work is not None)
    size = 1 if is_alone else threads or core_count()

    def is_allowed(move: int, score: int) -> bool:
        if allows is None or first is not None or not move:
            return True
        return allows(_unpack(prepared, move, score))

    def search(move: int, own: bytes, theirs: bytes, last_pass: bool) -> Answer:
        with SolverTeam(prepared.board, move, own, theirs, last_pass, size) as team:
            return Proof(team, is_allowed).run(limits, seconds is None and work is None)

    if first is None:
        gain, line, proved = search(0, position.rack, position.unseen, prepared.pass_ends_game)
    else:
        gain, line, proved = _solve_after(first, prepared, engine, search)
    return EndgameResult(gain, tuple(_unpack_line(line, position, engine)), proved)


def _solve_after(
    first: Move,
    prepared: PreparedPosition,
    engine: Engine,
    search: Callable[[int, bytes, bytes, bool], Answer],
) -> Answer:
    packed = prepared.pack(first)
    kept, theirs = prepared.rack.leave(packed), prepared.position.unseen
    own_points, their_points = (sum(engine.tiles.values[c] for c in r) for r in (kept, theirs))
    opening = [(packed, first.score)]
    if not kept:
        return Answer(first.score + 2 * their_points, opening, True)
    if first.kind == PASS and prepared.pass_ends_game:
        return Answer(their_points - own_points, opening, True)
    last_pass = first.kind == PASS and prepared.position.scoreless + 2 >= 2 * STALLED_ROUNDS
    gain, line, proved = search(packed, theirs, kept, last_pass)
    return Answer(first.score - gain, opening + line, proved)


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
            scores=(*position.scores[1:2], sum(position.scores[:1]) + move.score),
        )


def _unpack(prepared: PreparedPosition, move: int, score: int) -> Move:
    unpacked = prepared.unpack(move, score, 0)
    return unpacked._replace(equity=prepared.equity(unpacked))
