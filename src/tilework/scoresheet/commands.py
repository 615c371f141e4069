"""What can be typed at a scoresheet. Every front passes its lines through here."""

import re

from tilework.errors import BadInput
from tilework.games.scrabble.notation import parse_challenge
from tilework.scoresheet.edits import seat_named
from tilework.scoresheet.keeper import Said, Scorekeeper
from tilework.scoresheet.lines import Typed, read_ruling
from tilework.text import quoted

HELP = (
    ("8G CAT", "play across from row 8, column G; G8 CAT is down"),
    ("8G CaT", "in mixed case, a small letter is a blank"),
    ("ACEINST 8G ANTICS", "with the rack, or the part of it that you know; ? is a blank"),
    ("8G CAT 12", "with the score as written, right or wrong; then the total, if you wish"),
    ("-UUV, -3, pass", "exchange these tiles, or this many; pass"),
    ("challenge [WORD...]", "have the word list judge the last play"),
    ("off, bonus 5, lost", "a challenge as it was decided: play off, points, or a lost turn"),
    ("# text", "a note on the last turn; it can also end a turn's line"),
    ("end [TILES/TILES]", "count the tiles left, in the players' order"),
    ("stop", "end the game with the scores as they stand"),
    ("fine NAME POINTS", "a fine for time"),
    ("/edit N LINE", "correct turn N; a challenge to it stays, unless the line ends: stands"),
    ("/insert N LINE", "put a turn in front of turn N"),
    ("/remove N", "take turn N out; /remove end takes the ending out"),
    ("/note N TEXT", "change or clear a note"),
    ("/undo, /redo", "take back the last change of any kind"),
    ("/check WORD...", "ask the word judge; /check on checks every play, until /check off"),
    ("/clock [MINUTES]", "start or stop the clock; or set each player's time"),
    ("/players Ann,Bo", "change the names"),
)
_SWITCHES = {"on": True, "off": False}


def run(keeper: Scorekeeper, line: str) -> Said:
    """Raises a `TileworkError` that names the cause, and then nothing has changed."""
    line = line.strip()
    with keeper.lock:
        return _command(keeper, line[1:]) if line.startswith("/") else _entry(keeper, line)


def _entry(keeper: Scorekeeper, line: str) -> Said:
    typed, last = Typed.of(line, keeper.sheet.players), len(keeper.sheet.turns)
    if typed.is_turn:  # tried first, since a rack may spell END or OFF
        return keeper.put(line)
    if ruling := read_ruling(typed):
        return keeper.rule(ruling)
    if challenge := parse_challenge(typed.text):
        return keeper.challenge(challenge.words)
    first, *rest = typed.text.split() or [""]
    match [first.lower(), *rest]:
        case [""] if typed.note and last:
            return keeper.set_note(last, typed.note, adding=True)
        case [""]:
            raise BadInput("A note goes after a turn." if typed.note else "Type a turn first.")
        case ["end", *racks]:
            return keeper.end(" ".join(racks).split("/"))
        case ["stop"]:
            return keeper.stop()
        case ["fine", *name, points] if name and re.fullmatch("-?[0-9]{1,4}", points):
            return keeper.fine(seat_named(keeper.sheet, " ".join(name)), int(points))
        case ["fine", *_]:
            raise BadInput(f"Give a name and the points, as in: fine {keeper.sheet.players[0]} 10")
    return keeper.put(line)


def _command(keeper: Scorekeeper, text: str) -> Said:
    name, _, rest = (part.strip() for part in text.partition(" "))
    match name.lower():
        case "edit" | "insert":
            number, line = _numbered(rest, f"/{name} 3 8G CAT", needs_more=True)
            is_edit = name.lower() == "edit"
            return keeper.put(line, number, replacing=is_edit, keeps_ruling=is_edit)
        case "remove" | "delete" if rest.lower() == "end":
            return keeper.reopen()
        case "remove" | "delete":
            return keeper.remove(_numbered(rest, f"/{name} 3", needs_more=False)[0])
        case "note":
            return keeper.set_note(*_numbered(rest, "/note 3 Missed the hook", needs_more=None))
        case "undo" if not rest:
            return keeper.undo()
        case "redo" if not rest:
            return keeper.redo()
        case "check" if rest.lower() in _SWITCHES:
            return keeper.set_checking(_SWITCHES[rest.lower()])
        case "check" | "judge":
            return [*keeper.words().notes, keeper.judge([rest]).text]
        case "clock" if rest:
            return keeper.set_clock(rest)
        case "clock":
            return keeper.run_clock(keeper.status().running is None)
        case "players":
            return keeper.rename(rest.split(","))
        case "end" | "stop" | "fine" | "challenge" | "pass":
            return _entry(keeper, text)
    raise BadInput(f"There is no command {quoted('/' + text)}; /help lists them.")


def _numbered(text: str, example: str, needs_more: bool | None) -> tuple[int, str]:
    """A turn's number and the rest. With ``needs_more`` None, there may be a rest or not."""
    found = re.fullmatch(r"([0-9]{1,4})\.?(?:\s+(.*))?", text, re.DOTALL)
    if not found or needs_more not in (None, bool(found[2])):
        raise BadInput(f"Give the turn's number, as in: {example}")
    return int(found[1]), found[2] or ""
