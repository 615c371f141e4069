"""What a series of games says about its players."""

import math
import statistics
from dataclasses import dataclass

Outcome = tuple[tuple[int, ...], tuple[int, ...]]  # scores and winners, by seat


@dataclass(frozen=True)
class SelfplayResult:
    """Figures per player, in the order given. Errors are one standard error.

    Attributes:
        seconds: the time spent playing, once every worker was ready.
        wins: tied winners share a win, and all players share a game that nobody wins.
        win_rate_errors, score_errors: taking the games to be independent.
        deals: as many as the games, unless those are paired.
        paired_win_rate_errors, paired_score_errors: the true errors of paired games, from how
            a player's mean varies between deals. None without pairing, or with only one deal.
    """

    games: int
    seconds: float
    seed: int
    wins: tuple[float, ...]
    win_rate_errors: tuple[float, ...]
    mean_scores: tuple[float, ...]
    score_errors: tuple[float, ...]
    deals: int
    paired_win_rate_errors: tuple[float, ...] | None
    paired_score_errors: tuple[float, ...] | None


def summarise(outcomes: list[Outcome], seconds: float, seed: int, paired: bool) -> SelfplayResult:
    """The players move up one seat after each game."""
    count = len(outcomes[0][0])
    shares: list[list[float]] = [[] for _ in range(count)]
    points: list[list[float]] = [[] for _ in range(count)]
    for number, (scores, winners) in enumerate(outcomes):
        sharing = winners or range(count)
        for seat, score in enumerate(scores):
            player = (seat + number) % count
            shares[player].append((seat in sharing) / len(sharing))
            points[player].append(score)
    has_deals = paired and len(outcomes) > count
    return SelfplayResult(
        games=len(outcomes),
        seconds=round(seconds, 4),
        seed=seed,
        wins=tuple(map(math.fsum, shares)),
        win_rate_errors=tuple(map(_standard_error, shares)),
        mean_scores=tuple(map(statistics.fmean, points)),
        score_errors=tuple(map(_standard_error, points)),
        deals=len(outcomes) // count if paired else len(outcomes),
        paired_win_rate_errors=_paired_errors(shares) if has_deals else None,
        paired_score_errors=_paired_errors(points) if has_deals else None,
    )


def _paired_errors(by_player: list[list[float]]) -> tuple[float, ...]:
    seats = len(by_player)
    starts = range(0, len(by_player[0]), seats)
    by_deal = ([statistics.fmean(own[at : at + seats]) for at in starts] for own in by_player)
    return tuple(map(_standard_error, by_deal))


def _standard_error(values: list[float]) -> float:
    mean = statistics.fmean(values)
    variance = math.fsum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1)
    return math.sqrt(variance / len(values))
