"""Many reviews as a spreadsheet: a row for each player of each game."""

import csv
import io
from collections.abc import Iterable

from tilework.study.review.results import Grade
from tilework.study.review.summary import ReviewResults
from tilework.text import clean

_GRADES: tuple[Grade, ...] = ("best", "close", "small", "medium", "large", "ungraded")
HEADINGS = (
    *("source", "game", "player", "opponents", "score", "spread", "finished", "turns"),
    *_GRADES,
    *("win_loss_per_turn", "loss_per_turn", "bingos", "missed_bingos", "lexicon", "gentle"),
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")

Row = tuple[object, ...]


def trend_rows(source: str, review: ReviewResults) -> list[Row]:
    rows: list[Row] = []
    for summary in review.summaries:
        others = [other for other in review.summaries if other is not summary]
        rows.append(
            (
                source,
                review.game,
                summary.name,
                "; ".join(other.name for other in others),
                summary.score,
                summary.score - max(other.score for other in others) if others else None,
                review.finished,
                sum(summary.grades.values()),
                *(summary.grades.get(grade, 0) for grade in _GRADES),
                None if summary.win_loss is None else round(summary.win_loss, 4),
                None if summary.loss is None else round(summary.loss, 2),
                summary.bingos,
                summary.missed_bingos,
                review.lexicon,
                review.gentle,
            )
        )
    return rows


def csv_text(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    if not isinstance(value, str):
        return value
    text = clean(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
