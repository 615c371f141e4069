"""The analysis board in plain mode."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tilework.bots import DEFAULT_SECONDS
from tilework.errors import TileworkError
from tilework.study.analysis_board import AnalysisBoard, BoardStatus, commands
from tilework.study.analysis_board.export import save_picture
from tilework.study.analysis_board.wording import details, variation
from tilework.study.review.report.wording import aligned, option_columns
from tilework.terminal.plain.prompts import QuitRequested, read_line
from tilework.terminal.plain.text import BOARD_KEY, help_lines, unseen_line

_REPORTS = (
    ("/show PLACE", "a move's endgame line, or the result of each draw"),
    ("/board, /moves, /unseen", "show the board, the list, or the tiles out of sight"),
    ("/picture FILE.svg", "save the position as a picture"),
    ("/quit", ""),
)
_POLL_SECONDS = 0.2


def analyse(board: AnalysisBoard) -> None:
    print("Analysis board. Nothing here is saved. Type /help for help.")
    print(*_position(status := board.status()), *_moves(status), sep="\n")
    with suppress(QuitRequested):
        while True:
            if line := read_line("Analysis:"):
                try:
                    print(*_answer(board, line), sep="\n")
                except TileworkError as error:
                    print(error)


def _answer(board: AnalysisBoard, line: str) -> list[str]:
    before = board.status()
    name, _, rest = line.partition(" ")
    match name.lower(), rest.strip():
        case "/help" | "help" | "?", "":
            return [*help_lines([*commands.HELP, *_REPORTS]), BOARD_KEY]
        case "/board", "":
            return list(_position(before))
        case "/moves", "":
            return list(_moves(before))
        case "/unseen", "":
            return [unseen_line(before.unseen, before.position.bag_size, before.tile_set)]
        case "/cgp", "":
            return [before.cgp]
        case "/show", place:
            return details(before, commands.place_in_list(before, place or "1"))
        case "/picture", file:
            return [save_picture(before, Path(file))]
    commands.run(board, line, DEFAULT_SECONDS)
    _finish_search(board)
    after = board.status()
    has_moved = (after.position, after.turn, after.depth) != (
        before.position,
        before.turn,
        before.depth,
    )
    return [*(_position(after) if has_moved else ()), *_moves(after)]


def _finish_search(board: AnalysisBoard) -> None:
    """Ctrl-C stops it, and keeps the results so far."""
    while board.is_searching:
        try:
            board.wait(_POLL_SECONDS)
        except KeyboardInterrupt:
            board.stop()


def _position(status: BoardStatus) -> Iterator[str]:
    yield f"\n{status.position.board}\n"
    for index, seat in enumerate(status.seats):
        rack = f"rack {status.tile_set.write(seat.rack)}" if seat.rack else "rack not given"
        yield f"{seat.name}: {seat.score}, {rack}{', to play' * (index == status.turn)}."
    yield f"Bag: {status.position.bag_size}. {variation(status)}".strip()


def _moves(status: BoardStatus) -> Iterator[str]:
    if status.options:
        heading, *rows = aligned(option_columns(status.options, "scrabble"))
        yield f"      {heading}".rstrip()
        for place, (row, option) in enumerate(zip(rows, status.options, strict=True)):
            mark, played = "*" if status.chosen[place] else " ", "  played" * option.played
            yield f"{place + 1:3} {mark} {row}{played}".rstrip()
        yield "* marks the moves that /simulate compares."
        if status.options[0].line or status.options[0].draws:
            yield from details(status, 0)
    yield from status.notes
