"""What each trial puts on the other racks before the rest of the unseen tiles are shuffled.

That is the tiles known to be there, and a leave inferred from each opponent's last turn. An
opponent whose last turn is not known gets a leave such as players usually keep.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tilework.engine.core.layout import MAX_PLAYERS
from tilework.engine.core.position import EnginePosition, LastTurn
from tilework.engine.facade import Engine
from tilework.engine.simulation.leave_sampler import LeaveSampler, kept_count

MIN_INFERRED = 32  # an error bar needs this many independent deals, so more may be left blind
MAX_INFERRED = 2048
USUAL_PER_INFERRED = 4  # with no turn to explain, leaves need no search, so more are drawn

# Inference depends on neither seed nor budget, so it is kept for as long as its position is.
_inferred: WeakKeyDictionary[EnginePosition, dict[Hashable, list[bytes]]] = WeakKeyDictionary()


class Deals(NamedTuple):
    """The starts of deals, which trials take in rotation.

    Attributes:
        rows: each has a byte for each opponent, saying how many tiles they are given. Then come
            all the unseen tiles: those given, in order, and the rest.
        period: trials this far apart share an inferred leave. 0 if nothing is inferred.
    """

    rows: bytes
    period: int


def plan_deals(
    engine: Engine,
    position: EnginePosition,
    count: int,
    is_late: Callable[[], bool] = lambda: False,
) -> Deals:
    """Infer about ``count`` sets of leaves, or as many as there are once ``is_late``."""
    known = position.known or (b"",) * len(position.rack_sizes)
    hidden = _without(bytes(sorted(position.unseen)), b"".join(known))
    blind = _row(known, hidden)
    every_turn = (*position.last_turns, *_unseen_turns(position, known))
    turns = [turn for turn in every_turn if _tells_anything(position, turn, known)]
    if not turns or has_one_deal(position):
        return Deals(blind, 0)
    if not position.last_turns:
        count *= USUAL_PER_INFERRED
    count = min(max(count, MIN_INFERRED), MAX_INFERRED)
    cache, key = _inferred.setdefault(position, {}), (engine.vocabulary.key, engine.leaves)
    rows = cache.get(key, [])[:count]
    if len(rows) < count:
        samplers = {turn.opponent: _sampler(engine, position, turn, known) for turn in turns}
        while len(rows) < count and not is_late():
            rows.append(_inferred_row(samplers, known, hidden, len(rows)))
        cache[key] = rows
    padding = [blind] * (MIN_INFERRED - len(rows))
    return Deals(b"".join(rows + padding), len(rows) + len(padding))


def has_one_deal(position: EnginePosition) -> bool:
    """Whether the unseen tiles can lie in only one way, as in an endgame between two."""
    known = position.known or (b"",) * len(position.rack_sizes)
    open_racks = sum(len(own) < size for own, size in zip(known, position.rack_sizes, strict=True))
    letters = set(_without(position.unseen, b"".join(known)))
    return open_racks + position.bag_size <= 1 or len(letters) <= 1


def _unseen_turns(position: EnginePosition, known: Sequence[bytes]) -> list[LastTurn]:
    """An empty turn for each opponent who has scored, but of whose rack nothing is known."""
    seen = {turn.opponent for turn in position.last_turns}
    return [
        LastTurn(opponent)
        for opponent, score in enumerate(position.scores[1:])
        if score and position.bag_size and opponent not in seen and not known[opponent]
    ]


def _tells_anything(position: EnginePosition, turn: LastTurn, known: Sequence[bytes]) -> bool:
    shown = len(known[turn.opponent])
    return kept_count(position, turn) > shown and not (turn.exchanged and shown)


def _sampler(
    engine: Engine, position: EnginePosition, turn: LastTurn, known: Sequence[bytes]
) -> LeaveSampler:
    board = bytearray(position.board)
    for later in position.last_turns:
        for cell in later.cells:
            board[cell] = 0
        if later == turn:
            break
    game = engine.game(position.spec)
    game.board.load(bytes(board))
    return LeaveSampler(game, engine.leaves, position, turn, known[turn.opponent])


def _inferred_row(
    samplers: dict[int, LeaveSampler], known: Sequence[bytes], hidden: bytes, number: int
) -> bytes:
    given = list(known)
    for opponent, sampler in samplers.items():
        leave = sampler.draw(hidden, number * MAX_PLAYERS + opponent)
        given[opponent] += leave
        hidden = _without(hidden, leave)
    return _row(given, hidden)


def _row(given: Sequence[bytes], hidden: bytes) -> bytes:
    return bytes(map(len, given)) + b"".join(given) + hidden


def _without(tiles: bytes, removed: bytes) -> bytes:
    rest = bytearray(tiles)
    for code in removed:
        rest.remove(code)
    return bytes(rest)
