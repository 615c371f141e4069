"""What changes as the bag runs out: how far a rollout looks, and how far equity can be trusted."""

from tilework.engine.core.position import EnginePosition
from tilework.engine.simulation.standings import EquityError

FULL_ROLLOUT_BAG = 7  # with no more than this in the bag, every trial runs to the end of the game
LOW_BAG = 14
UNLIMITED_PLIES = 10_000
DEEP_PLIES = 4
# Deeper trials are truer, but noisier and slower. For each size of bag, the rollouts they need.
ROLLOUTS_TO_DEEPEN = (LOW_BAG, 4000), (28, 20_000)


def usual_plies(position: EnginePosition, rollouts: float, for_figures: bool = False) -> int:
    """For a budget of about this many rollouts: at least up to the mover's next turn.

    Figures go deep whenever the bag is low, since an error bar shows noise but not bias.
    """
    if position.bag_size <= FULL_ROLLOUT_BAG:
        return UNLIMITED_PLIES
    is_deep = for_figures and position.bag_size <= LOW_BAG
    is_deep |= any(position.bag_size <= bag and rollouts >= n for bag, n in ROLLOUTS_TO_DEEPEN)
    return DEEP_PLIES if is_deep else len(position.scores)


def equity_error(position: EnginePosition) -> EquityError:
    """Late, a move can decide the game whatever it scores."""
    if position.bag_size <= FULL_ROLLOUT_BAG:
        return EquityError(10.0, 0.06)
    return EquityError(5.0, 0.02) if position.bag_size <= LOW_BAG else EquityError(3.0, 0.0)
