"""The expert's games, turn by turn."""

from collections.abc import Iterator
from random import Random

from tilework.engine import EXCHANGE, PASS, Engine, EnginePosition
from tilework.engine.core.layout import RACK_SIZE, SIDE


def expert_game(engine: Engine, players: int, seed: float) -> Iterator[EnginePosition]:
    """Each position, until someone goes out or has to pass."""
    random = Random(seed)
    bag = [engine.tiles.codes[face] for face in engine.tiles.full_bag]
    random.shuffle(bag)
    racks = [bytes(bag.pop() for _ in range(RACK_SIZE)) for _ in range(players)]
    board, scores = bytes(SIDE * SIDE), (0,) * players
    while all(racks):
        unseen = bytes(sorted(b"".join(racks[1:]) + bytes(bag)))
        sizes = tuple(map(len, racks[1:]))
        where = EnginePosition(board, racks[0], unseen, len(bag), sizes, scores)
        yield where
        move = engine.best(where)
        if move.kind == PASS:
            return
        drawn = [bag.pop() for _ in range(min(RACK_SIZE - len(move.leave), len(bag)))]
        if move.kind == EXCHANGE:
            bag += move.tiles
            random.shuffle(bag)
        racks = [*racks[1:], move.leave + bytes(drawn)]
        board, scores = where.board_after(move), (*scores[1:], scores[0] + move.score)
