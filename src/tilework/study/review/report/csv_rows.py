"""Many reviews as a spreadsheet: a row for each player of each game."""

import csv
import io
from collections.abc import Sequence
from typing import get_args

from tilework.study.review.results import Grade
from tilework.study.review.summary import PlayerSummary, ReviewResults
from tilework.text import clean

_FORMULA_STARTS = tuple("=+-@＝＋－＠")

Row = dict[str, object]


def player_rows(source: str, review: ReviewResults) -> list[Row]:
    return [_row(source, review, summary) for summary in review.summaries]


def csv_text(rows: Sequence[Row], with_headings: bool = True) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if with_headings:
        writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue()


def _row(source: str, review: ReviewResults, summary: PlayerSummary) -> Row:
    others = [other for other in review.summaries if other is not summary]
    return {
        "source": source,
        "game": review.game,
        "player": summary.name,
        "opponents": "; ".join(other.name for other in others),
        "score": summary.score,
        "spread": summary.score - max(other.score for other in others) if others else None,
        "finished": review.finished,
        "turns": sum(summary.grades.values()),
        **{grade: summary.grades.get(grade, 0) for grade in get_args(Grade)},
        "win_loss_per_turn": None if summary.win_loss is None else round(summary.win_loss, 4),
        "loss_per_turn": None if summary.loss is None else round(summary.loss, 2),
        "bingos": summary.bingos,
        "missed_bingos": summary.missed_bingos,
        "lexicon": review.lexicon,
        "gentle": review.gentle,
    }


def _cell(value: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    if not isinstance(value, str):
        return value
    text = clean(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
