"""Drawing tiles to see who plays first."""

from collections.abc import Callable, Sequence

from tilework.games.events import OrderSet

DrawTiles = Callable[[int], Sequence[str]]


def draw_nearest(seats: int, draw: DrawTiles, alphabet: Sequence[str]) -> OrderSet:
    """The tile earliest in ``alphabet`` starts, and play goes round from there."""
    rounds = []
    tied = list(range(seats))
    while len(tied) > 1:
        drawn = tuple(zip(tied, draw(len(tied)), strict=True))
        rounds.append(drawn)
        best = min((tile for _, tile in drawn), key=alphabet.index)
        tied = [seat for seat, tile in drawn if tile == best]
    return OrderSet(tuple((tied[0] + step) % seats for step in range(seats)), tuple(rounds))


def draw_latest(seats: int, draw: DrawTiles, alphabet: Sequence[str]) -> OrderSet:
    """Every seat is placed, the tile latest in ``alphabet`` first. Any tie redraws all."""
    rounds = []
    while True:
        tiles = draw(seats)
        rounds.append(tuple(enumerate(tiles)))
        if len(set(tiles)) == seats:
            placed = sorted(rounds[-1], key=lambda pair: alphabet.index(pair[1]), reverse=True)
            return OrderSet(tuple(seat for seat, _ in placed), tuple(rounds))
