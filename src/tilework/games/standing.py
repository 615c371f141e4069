# TRANSITIONAL: tilework.games.public_state.with_item
from tilework.games.public_state import with_item

__all__ = ["with_item"]
