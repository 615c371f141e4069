"""Move generation: listing every move, or finding only the best."""
