"""What every part of the engine shares: positions, packed moves, bit operations and limits."""
