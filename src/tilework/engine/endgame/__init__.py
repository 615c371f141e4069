"""The end of a two-player game: the endgame solver, and the pre-endgame search built on it."""
