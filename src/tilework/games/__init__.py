"""The rules of each game: plain Python with no input, output, clock or randomness of its own."""
