# TRANSITIONAL: Reviewer.play_on(number, ...) and TurnReview.has_whole_rack (delete this file)
from typing import Any

from tilework.store import Store
from tilework.study.review import ReviewedGame, Reviewer, TurnReview
from tilework.table import Table


def has_whole_rack(turn: TurnReview) -> bool:
    return turn.has_whole_rack


def play_on(
    game: ReviewedGame, turn: TurnReview, level: str, store: Store, seed: int | None = None
) -> Table[Any]:
    return Reviewer(game).play_on(turn.number, level, store, seed)
