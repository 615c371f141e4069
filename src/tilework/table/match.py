"""The scoreboard kept across rematches."""

from dataclasses import dataclass

from tilework.text import aligned_rows


@dataclass(frozen=True)
class GameResult:
    """The winners need not have the top score, since a leader may resign."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Scoreboard:
    """A row of scores for each finished game. Columns are seats, whatever the playing order."""

    players: tuple[str, ...]
    games: tuple[GameResult, ...]

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return tuple(game.scores for game in self.games)

    @property
    def wins(self) -> tuple[int, ...]:
        winners = [seat for game in self.games for seat in game.winners]
        return tuple(map(winners.count, range(len(self.players))))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[seat] for row in self.rows) for seat in range(len(self.players)))

    def __str__(self) -> str:
        lines = [
            ("Game", *self.players),
            *((str(number), *map(str, row)) for number, row in enumerate(self.rows, 1)),
            ("Total", *map(str, self.totals)),
        ]
        return "\n".join(aligned_rows((column, True) for column in zip(*lines, strict=True)))
