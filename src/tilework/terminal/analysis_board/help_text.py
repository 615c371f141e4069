"""The analysis board's help."""

from tilework.study.analysis_board import commands
from tilework.terminal.screens.reading import ReadingDialog, typing_help

_OWN_COMMANDS = (
    ("/show [PLACE]", "a move's whole endgame line, or the result of each draw"),
    ("/picture FILE.svg", "save the position as a picture"),
)
_KEYS = """
Set up a position or paste a CGP line, then give a rack to list its moves. Nothing here is saved.

# The position
Tab\tPlace tiles with the cursor, or stop. A click on a square starts too. Arrows move, Space \
turns, letters lay tiles, Shift lays a blank, and Delete and Backspace lift.
Ctrl-R\tSet the rack of the player on turn.
Ctrl-D\tFill it at random.
Click\tOn a rack or a score, changes it. On a name, gives that player the turn.
Ctrl-Z\tUndo.

# The moves
Up, Down\tPick a move, to see it on the board. Down from the last lists more. A * marks the one \
that was played.
Space\tTick it, or clear its tick.
Ctrl-S\tSimulate the ticked moves, or stop.
Ctrl-F\tFind the best of all moves. With the bag empty, solve.
Enter\tPlay the picked move, and go on from there.
Left, Right\tStep back and forward along the variation.

F10\tThe menu: these again, and copying or saving the position.
Esc\tClear the line; then leave.
"""


def board_help() -> ReadingDialog:
    return typing_help("The analysis board", [*commands.HELP, *_OWN_COMMANDS], _KEYS)
