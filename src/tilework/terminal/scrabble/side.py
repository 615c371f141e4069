"""Beside the board: scores and clocks, and the tiles not yet seen."""

from itertools import groupby

from tilework.games.scrabble import ScrabbleView
from tilework.table import Snapshot
from tilework.terminal.game.panels import heading, player_name
from tilework.terminal.palette import Palette
from tilework.terminal.widgets.canvas import BOLD, PLAIN, Line, Span, flowed, width_of
from tilework.text import counted
from tilework.words import BLANK

_SHORT_OF_TIME_MS = 60_000
_WIDTH_FOR_EVERYTHING = 36


def scores(snapshot: Snapshot, width: int, palette: Palette) -> list[Line]:
    view: ScrabbleView = snapshot.view
    lines = []
    # At the end the racks are laid open, and where room is short they take the clocks' place.
    shows_clocks = not view.finished or width >= _WIDTH_FOR_EVERYTHING
    for seat in view.order:
        details: Line = []
        if view.open_racks and not snapshot.paused:
            rack = view.open_racks[seat]
            gap = " " if any(len(tile) > 1 for tile in rack) else ""
            details.append(Span(f" {gap.join(rack):7}", palette.muted))
        if snapshot.clocks and shows_clocks:
            left = snapshot.clocks[seat]
            style = (
                palette.bad
                if left < _SHORT_OF_TIME_MS
                else PLAIN
                if seat == snapshot.running
                else palette.muted
            )
            details.append(Span(f" {clock(left):>6}", style))
        details.append(Span(f"{view.scores[seat]:>5}", BOLD))
        lines.append(player_name(view, seat, width - width_of(details), palette) + details)
    return lines


def clock(milliseconds: int) -> str:
    """Rounded away from zero, so that 0:00 means that the time has gone."""
    minutes, seconds = divmod(-(-abs(milliseconds) // 1000), 60)
    return f"{'-' if milliseconds < 0 else ''}{minutes}:{seconds:02}"


def unseen(view: ScrabbleView, width: int, palette: Palette) -> list[Line]:
    """The bag and the hidden racks together."""
    tiles, vowels = view.unseen, view.tile_set.vowels
    note = f"{len(tiles)} unseen, {counted(sum(tile in vowels for tile in tiles), 'vowel')}"
    groups = (
        [
            Span(
                " ".join(run) if len(tile) > 1 else "".join(run),
                PLAIN if stands_out else palette.muted,
            )
        ]
        for tile, run in groupby(tiles)
        for stands_out in [tile == BLANK or tile in vowels]
    )
    return [
        heading(f"Bag {view.bag_size}", width, palette, note if tiles else ""),
        *flowed(groups, width),
    ]
