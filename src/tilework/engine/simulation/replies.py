"""Samples of what the next player would do after a move."""

from tilework.engine.core.position import EnginePosition, Move
from tilework.engine.facade import Engine, require_compiled
from tilework.engine.simulation.deals import plan_deals
from tilework.engine.simulation.rollouts import Rollouts
from tilework.errors import BadInput


def sample_replies(
    engine: Engine, position: EnginePosition, move: Move, count: int, seed: int = 0
) -> list[Move]:
    """The next player's reply on each of ``count`` deals, which are made as `simulate`'s are.

    Every move gets the same deals. The pass shows what is threatened now. A reply is the best by
    score and leave, and a move that ends the game has none.

    Raises:
        BadInput: the position does not add up, or the move cannot be made.
        TileworkError: the engine is not compiled.
    """
    require_compiled("Simulation")
    if count < 0:
        raise BadInput(f"A simulation cannot have {count} replies.")
    prepared = engine.prepare(position)
    position.check_complete()
    rollouts = Rollouts(engine, prepared, plan_deals(engine, position, count), 1, seed)
    return rollouts.replies(prepared.pack(move), move.score, count)
