"""A review as JSON. Scripts rely on these fields, so add to them and never rename one."""

from dataclasses import asdict
from typing import Any

from tilework.analysis.results import MoveOption
from tilework.study.review.registry import REVIEWS
from tilework.study.review.results import TurnReview
from tilework.study.review.summary import ReviewResults

Json = dict[str, Any]


def review_data(review: ReviewResults) -> Json:
    return {
        "game": review.game,
        "title": review.title,
        "finished": review.finished,
        "lexicon": review.lexicon,
        "checksum": review.checksum,
        "gentle": review.gentle,
        "players": [_tidy(asdict(summary)) for summary in review.summaries],
        "turns": [_turn(turn) for turn in review.turns],
        "notes": list(review.notes),
        "warnings": list(review.warnings),
    }


def _turn(turn: TurnReview) -> Json:
    return _tidy(
        {
            "turn": turn.number,
            "player": turn.player,
            "seat": turn.seat,
            "position": None,
            "pool": None,
            **REVIEWS[turn.view.game].position(turn.view),
            "rack": turn.rack,
            "move": turn.move or None,
            "score": turn.score,
            **asdict(turn.verdict),
            "reason": turn.reason,
            "win": turn.chance,
            "missed_bingos": turn.missed_bingos,
            "remarks": turn.remarks,
            "options": [_option(option) for option in turn.options],
        }
    )


def _option(option: MoveOption) -> Json:
    fields = vars(option) | {"line": [one.move for one in option.line], "aim": option.aim or None}
    del fields["placed"]
    return _tidy(fields)


def _tidy(fields: Json) -> Json:
    def plain(value: object) -> object:
        if isinstance(value, float):
            return round(value, 4)
        return list(value) if isinstance(value, tuple) else value

    return {name: plain(value) for name, value in fields.items()}
