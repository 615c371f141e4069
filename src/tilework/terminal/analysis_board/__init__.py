"""The analysis board: any Scrabble position, its moves and their variations."""
