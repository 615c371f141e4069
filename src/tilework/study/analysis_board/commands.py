"""What can be typed at an analysis board. Every front passes its lines through here."""

import re

from tilework.board_spec import RACK_SIZE
from tilework.errors import BadInput
from tilework.games.scrabble import Placed
from tilework.games.scrabble.notation import parse_coordinate
from tilework.study.analysis_board.board import SEARCH_SECONDS, AnalysisBoard, BoardStatus
from tilework.text import listed, quoted
from tilework.words import fold

HELP = (
    ("/rack [NAME:] TILES", "set a rack, by default that of the player on turn; ? is a blank"),
    ("/deal", f"fill that rack to {RACK_SIZE} at random"),
    ("/place 8G CAT", "put tiles anywhere; in mixed case a small letter is a blank"),
    ("/lift 8G [COUNT]", "take tiles off, across; G8 is down"),
    ("/scores 120 98", "set the scores, in the players' order"),
    ("/turn NAME", "say who is to play"),
    ("/cgp LINE", "load a position; alone, show this one"),
    ("/clear", "start again from an empty board"),
    ("8G CAT, -UV, pass", "add a move of your own to the list"),
    ("/moves COUNT", "list more moves"),
    ("/choose 1 2 5", "pick the moves to simulate, by their place in the list"),
    ("/simulate [SECONDS]", "compare the chosen moves"),
    ("/best, /solve [SECONDS]", "search every move; solve an endgame"),
    ("/play PLACE|MOVE", "step down a variation"),
    ("/back, /forward", "step along it"),
    ("/undo", "take back the last change"),
)
LONGEST_SEARCH = 3600
_CGP = re.compile(r"(?:cgp )?(?:[^\s/]+/){10}")


def run(
    board: AnalysisBoard, line: str, seconds: float = SEARCH_SECONDS, longest: int = LONGEST_SEARCH
) -> None:
    """A search has ``seconds``, or may ask for up to ``longest``. Errors are `TileworkError`s."""
    line = line.strip()
    if not line.startswith("/"):
        (board.load if _CGP.search(line) else board.add)(line)
        return
    name, _, rest = (part.strip() for part in line[1:].partition(" "))
    name = name.lower()
    if not (_edit(board, name, rest) or _study(board, name, rest, seconds, longest)):
        raise BadInput(f"There is no command {quoted(line)}; /help lists them.")


def place_in_list(status: BoardStatus, text: str) -> int:
    """The index of the option with this number."""
    if not 1 <= _number(text) <= len(status.options):
        raise BadInput(f"There is no move {text} in the list, which has {len(status.options)}.")
    return int(text) - 1


def _edit(board: AnalysisBoard, name: str, rest: str) -> bool:
    match name, rest.split():
        case "rack", _:
            player, _, rack = rest.rpartition(":")
            status = board.status()
            board.set_rack(_seat(status, player) if player else status.turn, rack)
        case "deal", []:
            board.deal()
        case "place", [square, word]:
            tile_set = board.status().tile_set
            tiles = tile_set.split(fold(word.upper() if word.islower() else word, tile_set))
            board.place(_along(square, tiles))
        case "lift", [square, *count] if len(count) < 2:
            board.place(_along(square, ("",) * _number("".join(count) or "1")))
        case "scores", scores:
            board.set_scores([_number(score.strip(","), signed=True) for score in scores])
        case "turn", [_, *_]:
            board.set_turn(_seat(board.status(), rest))
        case "cgp", [_, *_]:
            board.load(rest)
        case "clear", []:
            board.clear()
        case "undo", []:
            board.undo()
        case _:
            return False
    return True


def _study(board: AnalysisBoard, name: str, rest: str, seconds: float, longest: int) -> bool:
    searches = {"simulate": board.simulate, "best": board.find_best, "solve": board.solve}
    match name, rest.replace(",", " ").split():
        case "moves", [count]:
            board.list_moves(_number(count))
        case "choose", places:
            status = board.status()
            board.choose([_listed_move(status, place) for place in places])
        case _, [] | [_] if name in searches:
            searches[name](_seconds(rest, longest) if rest else seconds)
        case "stop", []:
            board.stop()
        case "play", [_, *_]:
            board.play(_listed_move(board.status(), rest) if rest.isdecimal() else rest)
        case "back" | "forward", []:
            board.go_to(board.status().depth + (1 if name == "forward" else -1))
        case _:
            for usage, _ in HELP:
                if f"/{name}" in re.findall(r"/\w+", usage):
                    raise BadInput(f"Type it like this: {usage}")
            return False
    return True


def _along(square: str, tiles: tuple[str, ...]) -> list[Placed]:
    row, column, across = parse_coordinate(square)
    return [
        Placed(row + step * (not across), column + step * across, tile)
        for step, tile in enumerate(tiles)
    ]


def _seat(status: BoardStatus, name: str) -> int:
    """By name, or by place in the list of players."""
    for index, seat in enumerate(status.seats):
        if name.strip().casefold() in (seat.name.casefold(), str(index + 1)):
            return index
    names = listed((seat.name for seat in status.seats), "or")
    raise BadInput(f"There is no player {quoted(name)}; choose {names}.")


def _listed_move(status: BoardStatus, place: str) -> str:
    return status.options[place_in_list(status, place)].move


def _number(text: str, signed: bool = False) -> int:
    if not re.fullmatch("-?[0-9]{1,4}" if signed else "[0-9]{1,4}", text):
        raise BadInput(f"{quoted(text)} is not a whole number of up to four digits.")
    return int(text)


def _seconds(text: str, longest: int) -> float:
    if not re.fullmatch(r"[0-9]{0,4}\.?[0-9]{1,4}", text) or not 0 < float(text) <= longest:
        raise BadInput(f"A search takes seconds, above 0 and up to {longest:,}.")
    return float(text)
