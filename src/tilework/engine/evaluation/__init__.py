"""Static evaluation: a move's equity, from its score, its leave and the board it leaves."""
