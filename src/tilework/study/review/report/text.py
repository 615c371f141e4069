"""A review as plain text, for a terminal, a pipe or a screen reader."""

import textwrap
from collections.abc import Iterator

from tilework.study.review.registry import REVIEWS
from tilework.study.review.report import wording
from tilework.study.review.results import TurnReview
from tilework.study.review.summary import ReviewResults

WIDTH = 79
_INDENT = " " * 4
_BARS = "▁▂▃▄▅▆▇█"
_OPTIONS_FOR_A_SOUND_MOVE = 2


def review_text(review: ReviewResults, with_turns: bool = True) -> str:
    """The turns come first, so that the summary is what stays on the screen."""
    turns = map(_turn, review.turns if with_turns else ())
    notes = [line for note in review.notes for line in _wrapped(note)]
    notes += [line for warning in review.warnings for line in _wrapped(f"Warning: {warning}")]
    ending = _wrapped(wording.basis(review)), notes
    return _joined([_heading(review), *turns, _graph(review), *_summaries(review), *ending])


def summary_text(review: ReviewResults) -> str:
    """The graph and each player's summary, short enough to redraw while the review deepens."""
    return _joined([_graph(review), *_summaries(review)])


def _joined(blocks: list[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _heading(review: ReviewResults) -> list[str]:
    scores = ", ".join(f"{one.name} {one.score}" for one in review.summaries)
    return [*_wrapped(review.title), scores if review.finished else f"{scores} (unfinished)"]


def _turn(turn: TurnReview) -> list[str]:
    pool = REVIEWS[turn.view.game].position(turn.view).get("pool")
    held = f" (holding {turn.rack}{f', pool {pool}' if pool else ''})" if turn.rack else ""
    lines = [f"{turn.number:>2}. {wording.heading(turn)}{held}"]
    grade = wording.GRADE_NAMES[turn.grade]
    if cost := wording.cost(turn):
        grade += f" ({cost})"
    lines += _wrapped(
        turn.reason if turn.grade == "ungraded" else f"{grade}. {turn.reason}", _INDENT
    )
    lines += _table(turn)
    for line in wording.lines(turn):
        moves = ", ".join(f"{wording.move_name(one.move)} {one.score}" for one in line.moves)
        lines += _wrapped(f"{line.title}: {moves}.", _INDENT)
    further = [*wording.asides(turn), *wording.annotations(turn)]
    return lines + [line for text in further for line in _wrapped(text, _INDENT)]


def _table(turn: TurnReview) -> list[str]:
    if len(turn.options) < 2:
        return []
    is_sound = turn.grade in ("best", "close", "unsure")
    headings, *rows = wording.aligned(wording.columns(turn))
    return [f"{_INDENT}{headings}".rstrip()] + [
        f"  {'>' if option.played else ' '} {row}".rstrip()
        for place, (option, row) in enumerate(zip(turn.options, rows, strict=True))
        if option.played or not is_sound or place < _OPTIONS_FOR_A_SOUND_MOVE
    ]


def _graph(review: ReviewResults) -> list[str]:
    lines = []
    for seat, points in review.curves:
        bars = "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for _, chance in points)
        lines += _wrapped(f"{review.players[seat].name}'s chance of winning, turn by turn: {bars}")
    return lines


def _summaries(review: ReviewResults) -> Iterator[list[str]]:
    """None for a bare position, in which nobody has moved."""
    for summary in review.summaries if any(turn.move for turn in review.turns) else ():
        lines = [f"{summary.name}: {summary.score}"]
        lines += _wrapped(wording.record_line(summary, review.game), _INDENT)
        if summary.best_turn:
            best = review.turns[summary.best_turn - 1]
            lines.append(f"{_INDENT}Best play: {best.move} for {best.score}, turn {best.number}.")
        for number in summary.chances:
            turn = review.turns[number - 1]
            missed = f"Turn {number}, {wording.move_name(turn.move)}: {turn.reason}"
            lines += _wrapped(missed, _INDENT, hang="  ")
        yield lines


def _wrapped(text: str, indent: str = "", hang: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + hang)
