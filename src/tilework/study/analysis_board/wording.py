"""Puts an analysis into words, so that every front says the same."""

from tilework.study.analysis_board.board import BoardStatus
from tilework.study.review.report.draw_table import option_draws
from tilework.study.review.report.wording import certainty, move_name


def variation(status: BoardStatus) -> str:
    if not status.line:
        return ""
    played, later = (
        ", ".join(map(move_name, moves))
        for moves in (status.line[: status.depth], status.line[status.depth :])
    )
    return " ".join(filter(None, [played and f"After {played}.", later and f"Next: {later}."]))


def details(status: BoardStatus, place: int) -> list[str]:
    """The endgame that follows an option, or the result of each draw."""
    option, view = status.options[place], status.view
    assert view is not None
    if option.line:
        moves = ", ".join(f"{move_name(one.move)} {one.score}" for one in option.line)
        return [f"The line ({certainty(option)}): {moves}."]
    if table := option_draws(option, view):
        return [f"{table.title}:", *(f"{g.title}: {', '.join(g.draws)}" for g in table.groups)]
    return ["Only a move that has been searched with two or fewer in the bag has more to show."]
