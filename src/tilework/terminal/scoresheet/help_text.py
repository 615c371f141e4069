"""The scoresheet's help."""

from tilework.scoresheet import commands
from tilework.terminal.screens.reading import ReadingDialog, typing_help

_OWN_COMMANDS = (
    ("/export FILE.gcg", "save the game as a GCG file"),
    ("/review, /analyse", "open the review, or the analysis board"),
)
_KEYS = """
Type each turn and press Enter. Every entry is saved at once. You can also paste many lines.

Click\tOn a square, fills in its name: once for across, twice for down.
Up, Down\tChoose a turn and see its board. So does a click on its row.
Enter\tCorrect the chosen turn.
Ctrl-N\tInsert a turn in front of it.
Delete\tRemove it.
Ctrl-Z, Y\tUndo; redo.
Ctrl-P\tStart or stop the clock.
F2\tChallenge the last play.
F3\tEnd the game.
Ctrl-R\tReview the game.
Ctrl-T\tOpen the chosen turn on the analysis board.
Esc\tClear the line; then go to the end of the sheet; then the menu.

# Marks on the sheet
✗\tThis cannot have happened. It is kept until you correct it.
!\tThis is odd, but may be what happened.
12(14)\tThe score was written as 12, and the play is worth 14.
"""


def sheet_help() -> ReadingDialog:
    return typing_help("Keeping score", [*commands.HELP, *_OWN_COMMANDS], _KEYS)
